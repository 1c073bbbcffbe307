"""Who is behind a request for a table's link: a member, a guest with a chair, or an onlooker."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.cache import patch_cache_control

from clubs.base.access import membership_in
from clubs.base.refusals import Refused
from clubs.models import Player, Role, User
from clubs.ui.visits import refusal_page
from leagues.online.models import GUESTS, Chair, OnlineTable, id_signed_by
from leagues.online.services.tables import table_behind
from leagues.online.services.turns import Caller

GUEST_COOKIE, GUEST_COOKIE_SECONDS = "chair", 7 * 24 * 3600


@dataclass(frozen=True)
class Visitor:
    request: HttpRequest
    table: OnlineTable
    chairs: list[Chair]
    chair: Chair | None
    # The chair is a guest's, and this browser has its key.
    has_key: bool
    # These are set only for somebody with access to the club.
    user: User | None
    player: Player | None
    role: Role | None

    @property
    def is_scorekeeper(self) -> bool:
        return self.caller.is_scorekeeper

    @property
    def caller(self) -> Caller:
        own = self.chair.player if self.chair else self.player
        player_id = (own.merged_into_id or own.id) if own else None
        guest_chair = self.chair.id if self.chair and self.has_key else None
        return Caller(player_id, self.user.id if self.user else None, self.role, guest_chair)

    @property
    def is_host(self) -> bool:
        """Tell whether they may start games and set the call's link."""
        return self.is_scorekeeper or (self.chair is not None and self.chair.plan != "leave")


def visitor_of(request: HttpRequest, code: str) -> Visitor:
    table = table_behind(code)
    chairs = list(table.chairs.select_related("player"))
    user = request.user if isinstance(request.user, User) else None
    membership = membership_in(user, table.club_id)
    role = Role.OWNER if user and user.is_superuser else membership and Role(membership.role)
    if not (role and role.includes(Role.MEMBER)):
        user = membership = role = None
    player = membership.player if membership else None
    guest = id_signed_by(GUESTS, request.COOKIES.get(GUEST_COOKIE, ""))
    own = [c for c in chairs if player and player.id in (c.player_id, c.player.merged_into_id)]
    own += [chair for chair in chairs if chair.is_guest and chair.id == guest]
    chair = next(iter(own), None)
    has_key = chair is not None and chair.id == guest
    return Visitor(request, table, chairs, chair, has_key, user, player, role)


def by_link(view: Callable[[Visitor], HttpResponse]) -> Callable[..., HttpResponse]:
    @wraps(view)
    def page(request: HttpRequest, code: str) -> HttpResponse:
        try:
            response = view(visitor_of(request, code))
        except Refused as refusal:
            return refusal_page(request, refusal, is_outsider=not request.user.is_authenticated)
        patch_cache_control(response, private=True, no_cache=True)
        return response

    return page


def path_of(table: OnlineTable) -> str:
    return reverse("web:online_table", args=[table.code])


def to_table(chair: Chair) -> HttpResponse:
    """A guest's browser gets the chair's key, for this table's addresses only."""
    path = path_of(chair.table)
    response = redirect(path)
    if chair.is_guest:
        response.set_cookie(
            GUEST_COOKIE,
            chair.key,
            GUEST_COOKIE_SECONDS,
            path=path,
            secure=settings.SESSION_COOKIE_SECURE,
            httponly=True,
            samesite="Lax",
        )
    return response

"""How a page under /clubs/<club>/ gets its club, checks the role and shows a refusal."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import wraps
from typing import Any
from uuid import UUID

from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.db import transaction
from django.forms import BaseForm
from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.middleware.csrf import get_token
from django.shortcuts import render
from django.urls import reverse
from django.utils import timezone
from django.utils.cache import patch_cache_control
from django.utils.translation import gettext as _

from clubs.base.access import absent, require_role
from clubs.base.forms import refusal_html, show_refusal
from clubs.base.prepared import Given, Prepared
from clubs.base.refusals import NotFound, Refused
from clubs.base.screens import least_role
from clubs.models import Club, Membership, Player, Role, User
from clubs.ui.updates import wants_update

View = Callable[..., HttpResponseBase]
_MEMBERSHIP = Prepared(
    Membership.objects.filter(
        user=Given("user"), club=Given("club"), club__suspended=False
    ).select_related("club", "player")
)


@dataclass(frozen=True)
class Visit:
    """A signed-in user on one of a club's pages."""

    request: HttpRequest
    user: User
    club: Club
    role: Role
    player: Player | None

    @property
    def is_screen(self) -> bool:
        return self.role == Role.SCREEN

    @property
    def is_scorekeeper(self) -> bool:
        return self.role.includes(Role.SCOREKEEPER)

    @property
    def is_treasurer(self) -> bool:
        return self.role.includes(Role.TREASURER)

    @property
    def is_owner(self) -> bool:
        return self.role.includes(Role.OWNER)

    def render(self, template: str, context: dict[str, Any], status: int = 200) -> HttpResponse:
        """`section` in the context marks a menu item: home, table, season, evenings or money."""
        # A screen gets a page as the public would: without a menu, or links that it cannot open.
        context = {"visit": None if self.is_screen else self, "club": self.club, **context}
        return render(self.request, template, context, status=status)

    def menu(self) -> list[dict[str, str]]:
        items = [
            ("home", "web:home", _("Club")),
            ("table", "web:table", _("Table")),
            ("season", "web:leaderboard", _("Season")),
            ("evenings", "web:evenings", _("Evenings")),
            ("money", "web:money", _("Money")),
        ]
        return [
            {"section": section, "url": reverse(name, args=[self.club.pk]), "label": label}
            for section, name, label in items
        ]


def club_page(role: Role = Role.MEMBER) -> Callable[[View], View]:
    """Turns `view(visit, **others)` into a view for a path with `<uuid:club>`.

    It runs in the club's time zone. A refusal that it lets through becomes an error page.
    """

    def decorate(view: View) -> View:
        @wraps(view)
        def page(request: HttpRequest, club: UUID, **others: Any) -> HttpResponseBase:
            if not request.user.is_authenticated:
                return redirect_to_login(request.get_full_path())
            # The outbox posts with this cookie. A follower has it from its page.
            if not wants_update(request) or "CSRF_COOKIE" not in request.META:
                get_token(request)
            try:
                visit = _visit(request, request.user, club)
                require_role(visit.role, least_role(request, role))
                with timezone.override(visit.club.zone):
                    response = view(visit, **others)
            except Refused as refusal:
                return refusal_page(request, refusal)
            patch_cache_control(response, private=True, no_cache=True)
            return response

        return page

    return decorate


def _visit(request: HttpRequest, user: User, club_id: UUID) -> Visit:
    if membership := _MEMBERSHIP.find(user=user.pk, club=club_id):
        role = Role.OWNER if user.is_superuser else Role(membership.role)
        return Visit(request, user, membership.club, role, membership.player)
    if user.is_superuser and (club := Club.objects.filter(id=club_id).first()):
        return Visit(request, user, club, Role.OWNER, None)
    raise absent()


def refusal_page(
    request: HttpRequest, refusal: Refused, *, is_outsider: bool = False
) -> HttpResponse:
    """An outsider, who came by a tournament's card or link, has no club to go back to."""
    if isinstance(refusal, NotFound) and refusal.detail == absent().detail:
        return render(request, "404.html", status=404)
    context = {
        "heading": _("That did not work"),
        "advice": refusal.detail,
        "is_outsider": is_outsider,
    }
    response = render(request, "ui/mishap.html", context, status=refusal.status)
    if refusal.retry_after:
        response["Retry-After"] = refusal.retry_after
    return response


@contextmanager
def refusals_on(form: BaseForm) -> Iterator[None]:
    """Run the block in one transaction. A refusal rolls it back and appears on the form."""
    try:
        with transaction.atomic():
            yield
    except Refused as refusal:
        show_refusal(form, refusal)


@contextmanager
def refusals_as_messages(request: HttpRequest) -> Iterator[None]:
    """Show a refusal as a message, for a button that has no form to show it on."""
    try:
        with transaction.atomic():
            yield
    except Refused as refusal:
        messages.error(request, refusal_html(refusal))


def id_in(text: str | None) -> UUID | None:
    """Read an id from a query or a button. Any other text gives None, which finds nothing."""
    try:
        return UUID(text or "")
    except ValueError:
        return None

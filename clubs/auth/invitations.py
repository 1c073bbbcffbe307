"""Services for getting into a club by a link."""

import hashlib
import secrets
from datetime import timedelta
from uuid import UUID

from django.db import transaction
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext as _

from clubs.auth import join_requests
from clubs.auth.devices import user_agent_of
from clubs.auth.limits import Limit, address_of
from clubs.base.access import clubs_of, membership_in, require, require_same_club
from clubs.base.refusals import Invalid, NotFound, save_checked
from clubs.base.repeats import store_once
from clubs.models import Club, Invitation, JoinRequest, Membership, Role, User
from clubs.names import MAX_NAME, printable, tidy

VALID_FOR = timedelta(days=30)
# For so long a phone whose answer was lost may send the same join again.
REPEATS_FOR = timedelta(minutes=10)


def digest_of(code: str) -> str:
    return hashlib.sha256(code.encode(errors="replace")).hexdigest()


@transaction.atomic
def invite(user: User | None, invitation: Invitation) -> Invitation:
    """A link serves a whole table until it expires or is revoked, unless it `works_once`."""
    require(user, invitation.club_id, Role.OWNER)
    require_same_club(invitation.club_id, player=invitation.player)
    if invitation.asks_who and invitation.works_once:
        detail = _("Only a link for several members or scorekeepers can ask who it is.")
        raise Invalid("invalid", detail, "asks_who")
    invitation.code = secrets.token_urlsafe(32)
    invitation.digest = digest_of(invitation.code)
    invitation.expires_at = timezone.now() + VALID_FOR
    save_checked(invitation)
    if user:
        invitation.known_to.add(user)
    return invitation


def join_path(code: str) -> str:
    return f"/join/{code}/"


def revoke_invitation(user: User | None, invitation: Invitation) -> None:
    """Devices that have joined by it stay until they are revoked themselves."""
    require(user, invitation.club_id, Role.OWNER)
    invitation.revoked_at = invitation.revoked_at or timezone.now()
    invitation.save(update_fields=["revoked_at"])


def open_invitation(request: HttpRequest, code: str) -> Invitation:
    """A good code always opens: it cannot be guessed, and one bad phone must not bar the pub."""
    links = Invitation.objects.open().filter(club__suspended=False)
    if invitation := links.filter(digest=digest_of(code)).first():
        return invitation
    limit = Limit(f"codes from {address_of(request)}", 20)
    limit.check()
    limit.count()
    if _used(code).exists():
        raise _used_up()
    detail = _("This invitation is not valid, or no longer. Ask the club's owner for a new one.")
    raise NotFound("invalid_invitation", detail, "code")


def club_joined_by(user: User | None, code: str) -> Club | None:
    """Find the user's club behind a used link, which people open again as their way in."""
    if user is None:
        return None
    links = Invitation.objects.filter(digest=digest_of(code))
    confirmed = links.filter(asks_who=True, membership__user=user)
    joined_by = Q(invitations__in=_used(code).filter(known_to=user)) | Q(invitations__in=confirmed)
    return clubs_of(user).filter(joined_by).first()


def changes_nothing_for(user: User | None, invitation: Invitation) -> bool:
    """An owner may try a link out, and a player may scan somebody else's, without any effect."""
    if user and user.is_superuser:
        return True
    held = membership_in(user, invitation.club_id)
    if held is None:
        return False
    is_for_another = held.player_id and invitation.player_id not in (None, held.player_id)
    gives_role = not Role(held.role).includes(Role(invitation.role))
    gives_player = (invitation.player_id or invitation.asks_who) and not held.player_id
    return bool(held.role == Role.OWNER or is_for_another or not (gives_role or gives_player))


def join(
    request: HttpRequest,
    code: str,
    user: User | None = None,
    name: str = "",
    sending: str = "",
    player: UUID | None = None,
) -> Membership | JoinRequest:
    """Let a signed-in user in, or else make a user of this device, whose holder is `name`.

    A link that `asks_who` takes a `player` or a name, and lets nobody in by itself.
    `sending` is a secret that the device chose. With it a double tap joins once.
    """
    fingerprint = sending and digest_of(f"{code} {sending}{player or ''}")
    name = tidy(printable(name))[:MAX_NAME]
    return store_once(
        lambda: _joined_just_now(fingerprint),
        lambda: _join(request, open_invitation(request, code), user, name, player, fingerprint),
        # A wrong code has to stay counted.
        atomic=False,
    )[0]


def _join(
    request: HttpRequest,
    invitation: Invitation,
    user: User | None,
    name: str,
    player: UUID | None,
    fingerprint: str,
) -> Membership | JoinRequest:
    if player and not invitation.asks_who:
        raise Invalid("invalid", _("This link does not ask who you are."), "player")
    limit = Limit(f"joins by {invitation.id}", 200)
    limit.check()
    with transaction.atomic():
        limit.count()
        arrival = {
            "club": invitation.club,
            "invitation": invitation,
            "device": user_agent_of(request),
            # A repeat signs its sender in, which must never open an account that existed before.
            "fingerprint": "" if user else fingerprint,
        }
        user = user or User.objects.create_user(
            User.new_device_name(), first_name="" if invitation.asks_who else name
        )
        is_news = not changes_nothing_for(user, invitation)
        if is_news and invitation.asks_who:
            return join_requests.ask(JoinRequest(user=user, name=name, **arrival), player)
        invitation.known_to.add(user)
        membership = membership_in(user, invitation.club_id) or Membership(
            user=user, role=invitation.role, **arrival
        )
        if is_news:
            _use(invitation)
            membership.role = max(membership.role, invitation.role, key=Role.values.index)
            membership.player = membership.player or invitation.player
            membership.save()
    return membership


def _joined_just_now(fingerprint: str) -> Membership | JoinRequest | None:
    if not fingerprint:
        return None
    recent = Q(fingerprint=fingerprint, created_at__gt=timezone.now() - REPEATS_FOR)
    return Membership.objects.filter(recent).first() or JoinRequest.objects.filter(recent).first()


def _use(invitation: Invitation) -> None:
    """Use up a link that works once. Of two phones that join at once, only one gets through."""
    unused = Invitation.objects.open().filter(pk=invitation.pk)
    if invitation.works_once and not unused.update(used_at=timezone.now()):
        raise _used_up()


def _used(code: str) -> QuerySet[Invitation]:
    return Invitation.objects.filter(digest=digest_of(code), used_at__isnull=False)


def _used_up() -> NotFound:
    detail = _(
        "This link works once, and has been used. If that was not you, tell the club's owner. "
        "For a second device, get a code under “Your devices” on the first."
    )
    return NotFound("invalid_invitation", detail, "code")

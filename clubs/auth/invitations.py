"""Services for getting into a club, and for being put out again."""

import hashlib
import secrets
from datetime import timedelta

from django.db import transaction
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext as _

from clubs.auth.limits import Limit, address_of
from clubs.base.access import membership_in, require, require_same_club
from clubs.base.locks import lock_club
from clubs.base.refusals import Conflict, NotFound, save_checked
from clubs.models import Invitation, Membership, Role, User

VALID_FOR = timedelta(days=30)


def digest_of(code: str) -> str:
    return hashlib.sha256(code.encode(errors="replace")).hexdigest()


def invite(user: User | None, invitation: Invitation) -> Invitation:
    """One link serves a whole table, until it expires or is revoked."""
    require(user, invitation.club_id, Role.OWNER)
    require_same_club(invitation.club_id, player=invitation.player)
    invitation.code = secrets.token_urlsafe(32)
    invitation.digest = digest_of(invitation.code)
    invitation.expires_at = timezone.now() + VALID_FOR
    save_checked(invitation)
    return invitation


def join_url(request: HttpRequest, code: str) -> str:
    return request.build_absolute_uri(f"/join/{code}/")


def revoke_invitation(user: User | None, invitation: Invitation) -> None:
    """Devices that have joined by it stay until they are revoked themselves."""
    require(user, invitation.club_id, Role.OWNER)
    invitation.revoked_at = invitation.revoked_at or timezone.now()
    invitation.save(update_fields=["revoked_at"])


def open_invitation(request: HttpRequest, code: str) -> Invitation:
    """A good code always opens: it cannot be guessed, and one bad phone must not bar the pub."""
    invitation = Invitation.objects.filter(digest=digest_of(code)).first()
    if invitation and invitation.is_open:
        return invitation
    limit = Limit(f"codes from {address_of(request)}", 20)
    limit.check()
    limit.count()
    detail = _("This invitation is not valid, or no longer. Ask the club's owner for a new one.")
    raise NotFound("invalid_invitation", detail, "code")


def join(request: HttpRequest, code: str, user: User | None = None) -> Membership:
    """Lets a signed-in user in, or else makes a user of this device."""
    invitation = open_invitation(request, code)
    limit = Limit(f"joins by {invitation.id}", 200)
    limit.check()
    with transaction.atomic():
        limit.count()
        user = user or User.objects.create_user(_device_name())
        membership = membership_in(user, invitation.club_id) or Membership(
            club=invitation.club,
            user=user,
            role=invitation.role,
            invitation=invitation,
            device=_printable(request.headers.get("User-Agent", ""))[:100],
        )
        if not Role(membership.role).includes(Role(invitation.role)):
            membership.role = invitation.role
        membership.player = invitation.player or membership.player
        membership.save()
    return membership


@transaction.atomic
def save_membership(user: User | None, membership: Membership) -> Membership:
    require(user, membership.club_id, Role.OWNER)
    require_same_club(membership.club_id, player=membership.player)
    if membership.role != Role.OWNER:
        _keep_an_owner(user, membership)
    save_checked(membership)
    return membership


@transaction.atomic
def revoke_membership(user: User | None, membership: Membership, *, forget: bool = False) -> None:
    """Ends a user's or device's access. With `forget`, the log stops showing the user's name."""
    require(user, membership.club_id, Role.OWNER)
    _keep_an_owner(user, membership)
    leaver = membership.user
    membership.delete()
    if leaver.is_superuser or leaver.memberships.exists():
        return
    if forget:
        leaver.username, leaver.first_name, leaver.last_name = _device_name(), "", ""
        leaver.email = ""
        leaver.set_unusable_password()
    # Such a user was only ever this device: its tokens and sessions end with it.
    if not leaver.has_usable_password():
        leaver.is_active = False
        leaver.save()


def _keep_an_owner(user: User | None, leaving: Membership) -> None:
    if user is None or user.is_superuser:
        return
    lock_club(leaving.club_id)
    owners = Membership.objects.filter(club=leaving.club_id, role=Role.OWNER)
    if [owner.id for owner in owners] == [leaving.id]:
        raise Conflict("last_owner", _("Make somebody else an owner first."))


def _device_name() -> str:
    return f"device-{secrets.token_hex(6)}"


def _printable(text: str) -> str:
    return "".join(filter(str.isprintable, text))

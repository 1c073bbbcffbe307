"""Services for getting into a club by a link."""

import hashlib
import secrets
from datetime import timedelta

from django.db import transaction
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext as _

from clubs.auth.limits import Limit, address_of
from clubs.auth.memberships import revoke_membership as revoke_membership
from clubs.auth.memberships import save_membership as save_membership
from clubs.base.access import membership_in, require, require_same_club
from clubs.base.refusals import NotFound, save_checked
from clubs.models import Invitation, Membership, Role, User
from clubs.names import MAX_NAME, tidy

VALID_FOR = timedelta(days=30)


def digest_of(code: str) -> str:
    return hashlib.sha256(code.encode(errors="replace")).hexdigest()


@transaction.atomic
def invite(user: User | None, invitation: Invitation) -> Invitation:
    """One link serves a whole table, until it expires or is revoked."""
    require(user, invitation.club_id, Role.OWNER)
    require_same_club(invitation.club_id, player=invitation.player)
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
    detail = _("This invitation is not valid, or no longer. Ask the club's owner for a new one.")
    raise NotFound("invalid_invitation", detail, "code")


def changes_nothing_for(user: User | None, invitation: Invitation) -> bool:
    """True for an owner who tries a link out, and for a player who scans somebody else's."""
    if user and user.is_superuser:
        return True
    held = membership_in(user, invitation.club_id)
    if held is None:
        return False
    is_for_another = held.player_id and invitation.player_id not in (None, held.player_id)
    gives_role = not Role(held.role).includes(Role(invitation.role))
    gives_player = invitation.player_id and not held.player_id
    return bool(held.role == Role.OWNER or is_for_another or not (gives_role or gives_player))


def join(request: HttpRequest, code: str, user: User | None = None, name: str = "") -> Membership:
    """Lets a signed-in user in, or else makes a user of this device, whose holder is `name`."""
    invitation = open_invitation(request, code)
    limit = Limit(f"joins by {invitation.id}", 200)
    limit.check()
    with transaction.atomic():
        limit.count()
        user = user or User.objects.create_user(
            User.new_device_name(), first_name=tidy(_printable(name))[:MAX_NAME]
        )
        invitation.known_to.add(user)
        membership = membership_in(user, invitation.club_id) or Membership(
            club=invitation.club,
            user=user,
            role=invitation.role,
            invitation=invitation,
            device=_printable(request.headers.get("User-Agent", ""))[:100],
        )
        if not changes_nothing_for(user, invitation):
            membership.role = max(membership.role, invitation.role, key=Role.values.index)
            membership.player = membership.player or invitation.player
            membership.save()
    return membership


def _printable(text: str) -> str:
    return "".join(filter(str.isprintable, text))

"""Passing a club on to a new owner.

An install's founder is its superuser, and so an owner of every club, whatever the roles say.
"""

from django.db import transaction
from django.utils.translation import gettext as _

from clubs.auth.memberships import (
    revoke_membership,
    runs_only_this_club,
    save_membership,
    set_superuser,
)
from clubs.base.access import membership_in, require
from clubs.base.locks import lock_club
from clubs.base.refusals import Conflict, Invalid
from clubs.models import Membership, Role, User

KEPT_ROLES = [(role.value, role.label) for role in (Role.MEMBER, Role.SCOREKEEPER, Role.TREASURER)]


@transaction.atomic
def hand_over(user: User, successor: Membership, keeps: str | None) -> Membership:
    """Make the successor an owner. The user keeps this role, or leaves the club."""
    lock_club(successor.club_id)
    user.refresh_from_db()
    require(user, successor.club_id, Role.OWNER)
    heir = successor.user
    if heir == user or successor.role == Role.SCREEN or not heir.is_active:
        raise Invalid("invalid", _("Choose another person of the club."), "successor")
    successor.role = Role.OWNER
    save_membership(user, successor)
    if runs_only_this_club(user):
        if not heir.has_usable_password():
            detail = _(
                "%(name)s needs a password first, so that a lost phone locks nobody out. "
                "It is chosen under “Account and language”."
            )
            raise Conflict("no_password", detail % {"name": successor.name}, "successor")
        set_superuser(heir, True)
        set_superuser(user, False)
    own = membership_in(user, successor.club_id)
    if keeps:
        own = own or Membership(club_id=successor.club_id, user=user)
        own.role = keeps
        save_membership(heir, own)
    elif own:
        revoke_membership(heir, own)
    return successor

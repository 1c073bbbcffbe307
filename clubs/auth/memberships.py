"""Changing what a user or device may do in a club, and putting it out."""

from django.conf import settings
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from clubs.auth.personal import erase_personal, hand_over_personal
from clubs.auth.screens import end_screen, screens_set_up_by
from clubs.base.access import membership_in, require, require_same_club
from clubs.base.locks import lock_club
from clubs.base.refusals import Conflict, save_checked
from clubs.models import Club, Invitation, Membership, Role, User


@transaction.atomic
def save_membership(user: User | None, membership: Membership) -> Membership:
    """Whoever loses a role must not get it back by an old link, so such links close."""
    require(user, membership.club_id, Role.OWNER)
    require_same_club(membership.club_id, player=membership.player)
    if membership.role != Role.OWNER:
        _keep_an_owner(user, membership)
        was_owner = Membership.objects.filter(pk=membership.pk, role=Role.OWNER)
        if loses_the_site(user, membership) and was_owner.exists():
            set_superuser(membership.user, False)
    if membership.role == Role.SCREEN:
        membership.player = None
        erase_personal(membership.user, club=membership.club_id)
        _end_screens(membership)
    save_checked(membership)
    higher = [role for role in Role if not Role(membership.role).includes(role)]
    links_known_to(membership).filter(role__in=higher).update(revoked_at=timezone.now())
    return membership


@transaction.atomic
def revoke_membership(user: User | None, membership: Membership, *, forget: bool = False) -> None:
    """Ends a user's or device's access. With `forget`, the log stops showing the user's name.

    A phone that comes back looks like a new one, so the links that it knows close too.
    """
    require(user, membership.club_id, Role.OWNER)
    _keep_an_owner(user, membership)
    leaver = membership.user
    if loses_the_site(user, membership):
        set_superuser(leaver, False)
    links_known_to(membership).update(revoked_at=timezone.now())
    membership.delete()
    _end_screens(membership)
    erase_personal(leaver, club=membership.club_id)
    if leaver.is_superuser or leaver.memberships.exists():
        return
    if forget:
        forget_user(leaver)
    # Such a user was only ever this device: its tokens and sessions end with it.
    elif not leaver.has_usable_password():
        leaver.is_active, leaver.first_name = False, ""
        leaver.save()


def runs_only_this_club(user: User) -> bool:
    """Where the install is one club, the rights over it go with owning that club."""
    return user.is_superuser and not settings.HOSTING and Club.objects.count() == 1


def loses_the_site(user: User | None, membership: Membership) -> bool:
    """Tell whether a superuser's rights end. Nobody gains them, or any owner could take over."""
    return user not in (None, membership.user) and runs_only_this_club(membership.user)


def set_superuser(user: User, runs_the_site: bool) -> None:
    user.is_superuser = user.is_staff = runs_the_site
    user.save(update_fields=["is_superuser", "is_staff"])


def forget_user(user: User) -> None:
    """The row stays, because logs name it as their author."""
    user.username, user.is_active = User.new_device_name(), False
    user.first_name = user.last_name = user.email = ""
    user.set_unusable_password()
    user.save()
    erase_personal(user)


@transaction.atomic
def leave(membership: Membership) -> None:
    _keep_an_owner(membership.user, membership)
    membership.delete()
    _end_screens(membership)
    erase_personal(membership.user, club=membership.club_id)


@transaction.atomic
def bring_clubs(device: User, account: User) -> None:
    """Moves a device's clubs to the account of its holder, who has proved to hold both."""
    for held in device.memberships.order_by("club"):
        lock_club(held.club_id)
        own = membership_in(account, held.club_id) or Membership(
            club_id=held.club_id, user=account, role=held.role, device=held.device
        )
        own.role = max(own.role, held.role, key=Role.values.index)
        own.player_id = own.player_id or held.player_id
        own.save()
        hand_over_personal(device, account, held.club_id)
    Membership.objects.filter(set_up_by=device).update(set_up_by=account)
    for link in Invitation.objects.filter(known_to=device):
        link.known_to.add(account)
    # Its memberships stay, so that the logs go on showing the player's name.
    forget_user(device)


def warning_before_revoking(user: User, membership: Membership) -> str:
    if loses_the_site(user, membership):
        warning = _(
            "Take this account’s access away? It set up this site, and loses those rights too."
        )
    elif membership.user.is_superuser:
        warning = _(
            "Take this account off the list? It runs this site, and so it keeps its access. "
            "Only its holder can give that up, under “Hand the club over”."
        )
    elif membership.user == user:
        warning = _("This is you. You will be out of the club until somebody invites you again.")
    elif membership.user.has_usable_password():
        warning = _("Take this account’s access away, on all its devices?")
    else:
        warning = _("Take this device’s access away?")
    if links_known_to(membership).exists():
        warning += " " + _(
            "The links that it made or joined by close too. Devices that came by them stay."
        )
    if screens_set_up_by(membership.user, membership.club_id).exists():
        warning += " " + _("The TVs that it set up are signed out too.")
    return warning


def links_known_to(membership: Membership) -> QuerySet[Invitation]:
    """Return the open links that would let this user back in. A superuser needs none."""
    links = Invitation.objects.open().filter(club=membership.club_id, known_to=membership.user_id)
    return links.none() if membership.user.is_superuser else links


def is_last_owner(membership: Membership) -> bool:
    owners = Membership.objects.filter(
        club=membership.club_id, role=Role.OWNER, user__is_active=True
    )
    return [owner.id for owner in owners] == [membership.id]


def _end_screens(leaving: Membership) -> None:
    """End the TVs that a leaver set up, who could otherwise go on watching."""
    for screen in screens_set_up_by(leaving.user, leaving.club_id):
        end_screen(screen)


def _keep_an_owner(user: User | None, leaving: Membership) -> None:
    if user is None or user.is_superuser:
        return
    lock_club(leaving.club_id)
    if is_last_owner(leaving):
        raise Conflict("last_owner", _("Make somebody else an owner first."))

"""A link for the group chat asks "Who are you?", and an owner confirms each answer."""

from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from clubs.auth.memberships import forget_user
from clubs.base.access import absent, membership_in, require
from clubs.base.locks import lock_club
from clubs.base.refusals import Conflict, Invalid
from clubs.models import Invitation, JoinRequest, Membership, Player, Role, User
from clubs.names import name_key
from clubs.people.services import players_of, save_player

MOST_WAITING = 100


def offered_players(invitation: Invitation) -> QuerySet[Player]:
    """Anybody with the link reads these names, so guests and former members are left out."""
    members = players_of(invitation.club_id).filter(active=True, guest=False)
    return members if invitation.asks_who else members.none()


def ask(waiting: JoinRequest, player: UUID | None) -> JoinRequest:
    """A second answer replaces the first, so that a tap on the first confirms nobody."""
    lock_club(waiting.club_id)
    if player:
        waiting.player = offered_players(waiting.invitation).filter(pk=player).first()
        waiting.name = ""
    if not (waiting.player or name_key(waiting.name)):
        raise Invalid("required", _("Tap your name, or type it."), "player")
    others = JoinRequest.objects.filter(club=waiting.club_id)
    others.filter(user=waiting.user).delete()
    if others.count() >= MOST_WAITING:
        detail = _("%(most)d phones are waiting already. Ask the club's owner to look at them.")
        raise Conflict("too_many_waiting", detail % {"most": MOST_WAITING})
    waiting.save()
    return waiting


def player_meant(waiting: JoinRequest) -> Player | None:
    """Find the player who was tapped or typed. Confirming adds one if there is none."""
    if waiting.player:
        return waiting.player.merged_into or waiting.player
    players = players_of(waiting.club_id).filter(anonymised_at=None)
    key = name_key(waiting.name)
    return next((p for p in players if key in map(name_key, [p.name, *p.nicknames])), None)


@transaction.atomic
def confirm(user: User | None, waiting: JoinRequest) -> Membership:
    _take_off_the_list(user, waiting)
    club_id, role = waiting.club_id, waiting.invitation.role
    membership = membership_in(waiting.user, club_id) or Membership(
        club_id=club_id,
        user=waiting.user,
        role=role,
        invitation=waiting.invitation,
        device=waiting.device,
        fingerprint=waiting.fingerprint,
    )
    membership.role = max(membership.role, role, key=Role.values.index)
    membership.player = player_meant(waiting) or save_player(
        user, Player(club_id=club_id, name=waiting.name)
    )
    membership.save()
    waiting.invitation.known_to.add(waiting.user)
    return membership


@transaction.atomic
def decline(user: User | None, waiting: JoinRequest) -> None:
    _take_off_the_list(user, waiting)
    stranger = waiting.user
    if stranger.is_device and not (stranger.memberships.all() or stranger.join_requests.all()):
        forget_user(stranger)


def _take_off_the_list(user: User | None, waiting: JoinRequest) -> None:
    require(user, waiting.club_id, Role.OWNER)
    lock_club(waiting.club_id)
    if not JoinRequest.objects.filter(pk=waiting.pk).delete()[0]:
        raise absent()

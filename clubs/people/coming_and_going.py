"""Adding many players at once, and letting one go."""

from collections.abc import Sequence

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from clubs.auth.memberships import revoke_membership
from clubs.base.access import require
from clubs.base.locks import lock_club
from clubs.base.refusals import Refused, TooLarge
from clubs.models import Club, Invitation, JoinRequest, Player, Role, User
from clubs.names import name_key
from clubs.people.services import players_by_key, save_player

MOST_AT_ONCE = 100


def new_among(club: Club, names: Sequence[str]) -> tuple[list[str], list[Player]]:
    """Part names into those that are new, and the players that the others mean."""
    if len(names) > MOST_AT_ONCE:
        detail = _("Add at most %(most)d names at once.") % {"most": MOST_AT_ONCE}
        raise TooLarge("too_many_rows", detail, "names")
    known = players_by_key(club.pk)
    keyed = {name_key(name): name for name in names}
    new = [name for key, name in keyed.items() if key not in known]
    return new, [known[key] for key in keyed if key in known]


@transaction.atomic
def add_players(
    user: User | None, club: Club, names: Sequence[str], *, guest: bool = False
) -> list[Player]:
    """Add all who are new, or none. Names that the club knows are skipped."""
    require(user, club.pk, Role.SCOREKEEPER)
    lock_club(club.pk)
    added = []
    for name in new_among(club, names)[0]:
        try:
            added.append(save_player(user, Player(club=club, name=name, guest=guest)))
        except Refused as refusal:
            raise type(refusal)(refusal.code, f"{name[:80]}: {refusal.detail}", "names") from None
    return added


@transaction.atomic
def let_go(user: User | None, player: Player) -> Player:
    """End the membership and shut the player's phones out. Games and debts stay."""
    require(user, player.club_id, Role.OWNER)
    lock_club(player.club_id)
    player.refresh_from_db()
    player.active = False
    save_player(user, player)
    Invitation.objects.open().filter(player=player).update(revoked_at=timezone.now())
    JoinRequest.objects.filter(player=player).delete()
    # The user's own access goes last, because it gives the right to end the others.
    for membership in sorted(player.memberships.all(), key=lambda each: each.user == user):
        revoke_membership(user, membership)
    return player

"""Who may sit at a table."""

from collections.abc import Collection, Iterable
from typing import Any
from uuid import UUID

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils.translation import gettext as _

from clubs.base.access import absent
from clubs.base.locks import lock_club
from clubs.base.refusals import AgainstTheRules, Conflict
from clubs.models import Player
from clubs.people.services import merged_ids
from games.models import Game, Seat


def locked_merged_ids(club_id: UUID, entrants: Collection[str] = ()) -> dict[UUID, UUID]:
    """Locks the club, so that nobody is merged between the check of the seats and the commit."""
    lock_club(club_id)
    return merged_ids(club_id, entrants)


def check_seats(known: dict[UUID, UUID], players: Iterable[str], attr: str) -> None:
    """Every player is the club's (`known` is its `merged_ids`), and no person sits twice."""
    ids = {UUID(player) for player in players}
    if not ids <= known.keys():
        raise absent(attr)
    if len({known[player] for player in ids}) < len(ids):
        detail = _("Two of these players were merged and are one person. Seat only one.")
        raise AgainstTheRules("seated_twice", detail, attr)


def games_of(player: UUID) -> Any:
    """Return a subquery of the ids of a player's games, under any spelling."""
    spellings = Player.with_entrants.filter(Q(id=player) | Q(merged_into=player))
    return Seat.with_tournaments.filter(player__in=spellings).values("game")


def refuse_merging_opponents(*, kept: Player, merged: Player, **signal: Any) -> None:
    games = Game.with_tournaments.filter(id__in=games_of(kept.id))
    shared = games.filter(id__in=games_of(merged.id))
    if game := shared.exclude(status=Game.Status.VOID).first():
        detail = _("These two sat in the same game (%(game)s), so they are two people.")
        raise Conflict("played_together", detail % {"game": game}, "into")


def played_by(games: QuerySet[Game], player: UUID) -> QuerySet[Game]:
    """Narrow games to a player's. Each is looked at by itself, so a first page reads only a few."""
    spellings = Player.with_entrants.filter(Q(id=player) | Q(merged_into=player))
    seats = Seat.with_tournaments.filter(game=OuterRef("pk"), player__in=spellings)
    return games.filter(Exists(seats))

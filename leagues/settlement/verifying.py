"""Compares all that is derived with its source."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from uuid import UUID

from django.db import DatabaseError
from django.db.models import Count
from django.db.models.functions import Coalesce
from more_itertools import batched

from games import rebuilding
from games.models import Game, Seat
from leagues.settlement.features import features
from leagues.settlement.pending import is_stale
from leagues.settlement.runner import GAMES_AT_ONCE
from leagues.settlement.services import settle


def lasting_differences(club_id: UUID) -> list[str]:
    """Leave out what only waits to be settled, or was being played during the comparison."""
    first = set(_once_settled(club_id))
    return [found for found in _once_settled(club_id) if found in first] if first else []


def _once_settled(club_id: UUID) -> Iterator[str]:
    if is_stale(club_id):
        yield from _reported("the settlement", lambda: _settle(club_id))
    yield from differences(club_id)


def _settle(club_id: UUID) -> list[str]:
    settle(club_id)
    return []


def differences(club_id: UUID) -> Iterator[str]:
    """Describe where derived rows differ from what the logs give. Nothing is written."""
    games = Game.with_tournaments.filter(club=club_id).values_list("id", flat=True)
    for ids in batched(games, GAMES_AT_ONCE):
        if list(_reported("games", partial(_of_games, ids))):
            # One by one, so that a game that cannot be read is named and hides no other.
            for game_id in ids:
                yield from _reported(f"game {game_id}", partial(_of_games, [game_id]))
    yield from _seated_twice(club_id)
    for feature in features():
        yield from _reported(feature.NAME, partial(feature.differences, club_id))


def _seated_twice(club_id: UUID) -> Iterator[str]:
    seats = Seat.with_tournaments.filter(game__club=club_id).exclude(game__status=Game.Status.VOID)
    by_person = seats.order_by().values_list("game", Coalesce("player__merged_into", "player"))
    for game_id, player, _seats in by_person.annotate(seats=Count("id")).filter(seats__gt=1):
        yield f"game {game_id}: player {player} has two seats. Void the game."


def _of_games(ids: Iterable[UUID]) -> list[str]:
    return [difference for _game_id, difference in rebuilding.differences(list(ids))]


def _reported(part: str, compare: Callable[[], Iterable[str]]) -> Iterator[str]:
    """Damaged data can break any reader, and is just what this is there to find."""
    try:
        for difference in compare():
            yield f"{part}: {difference}"
    except DatabaseError:
        raise
    except Exception as damage:
        yield f"{part}: cannot be read ({damage!r})"

"""The seats, halves, rounds and rolls that follow from a game's log.

They are worked out as tuples in the order of each model's columns, because a rebuild compares
hundreds of thousands of them.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from functools import lru_cache
from typing import Any
from uuid import UUID

import msgspec
from django.db.models import Model

from clubs.base.prepared import columns_of
from games.models import Half, Roll, Round, Seat
from games.rules import events
from games.rules.dice import digits
from games.rules.log import Log
from games.rules.state import State

# Raise it when these rows change their meaning. Every game's are then derived again.
VERSION = 2
DERIVED: tuple[type[Model], ...] = (Seat, Half, Round, Roll)

Row = tuple[Any, ...]
Rows = dict[type[Model], list[Row]]


def rows_of(game_id: UUID, state: State, happened: Collection[events.Event]) -> Rows:
    """Return the seats and halves of this state, and the rounds and rolls among these events."""
    return {
        Seat: seats(game_id, state),
        Half: halves(game_id, state),
        **rounds_and_rolls(game_id, happened),
    }


def rows_of_log(game_id: UUID, log: Log) -> Rows:
    return rows_of(game_id, log.state, [event for step in log.steps for event in step.events])


def stored_rows(game_ids: Collection[UUID]) -> dict[UUID, Rows]:
    found: dict[UUID, Rows] = {game_id: defaultdict(list) for game_id in game_ids}
    for model in DERIVED:
        for row in model._default_manager.filter(game__in=game_ids).values_list(*columns_of(model)):
            found[row[0]][model].append(row)
    return found


def seats(game_id: UUID, state: State) -> list[Row]:
    return [(game_id, _id(player), position) for position, player in enumerate(state.players, 1)]


def halves(game_id: UUID, state: State) -> list[Row]:
    return [
        (
            *(game_id, half.number, half.final, _id(half.loser)),
            *(list(half.players), list(half.schock_aus), list(half.penalties)),
            *(_as_json(half.tallies), _as_json(half.whole_order or ())),
        )
        for half in state.halves
    ]


def rounds_and_rolls(game_id: UUID, happened: Collection[events.Event]) -> Rows:
    return {Round: list(_rounds(game_id, happened)), Roll: list(_rolls(game_id, happened))}


def _rounds(game_id: UUID, happened: Iterable[events.Event]) -> Iterator[Row]:
    # A ruling gives its round again, and replaces the earlier outcome.
    latest = {(one.half, one.number): one for one in happened if isinstance(one, events.Round)}
    for one in latest.values():
        outcome = _id(one.winner), _id(one.loser), one.mats, one.taken, one.schock_aus
        yield game_id, one.half, one.number, *outcome, _as_json(one.hands), one.with_stock


def _rolls(game_id: UUID, happened: Iterable[events.Event]) -> Iterator[Row]:
    for one in happened:
        if isinstance(one, events.Rolled):
            turn = one.half, one.round, _id(one.player), one.throw
            yield game_id, *turn, digits(one.dice), digits(one.kept)


def _as_json(value: object) -> Any:
    """Turn tuples into lists, as the database returns them."""
    return msgspec.json.decode(msgspec.json.encode(value))


@lru_cache(maxsize=1024)
def _id(player: str | None) -> UUID | None:
    return UUID(player) if player else None

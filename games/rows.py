"""The seats, halves, rounds and rolls that follow from a game's log."""

from collections.abc import Iterable, Iterator
from typing import Any
from uuid import UUID

import msgspec
from django.db import models, transaction

from clubs.base import prepared
from games.models import Game, Half, Roll, Round, Seat
from games.replay import STATE_FORMAT, game_fields, log_of
from games.rules import events
from games.rules.dice import digits
from games.rules.log import Log
from games.rules.state import State

DERIVED: tuple[type[models.Model], ...] = (Seat, Half, Round, Roll)


def rows_of(game: Game, log: Log) -> list[models.Model]:
    happened = [event for step in log.steps for event in step.events]
    return [*_seats(game, log.state), *_halves(game, log.state), *_played(game, happened)]


def insert(rows: Iterable[models.Model]) -> None:
    by_model: dict[type[models.Model], list[models.Model]] = {}
    for row in rows:
        by_model.setdefault(type(row), []).append(row)
    for model, batch in by_model.items():
        prepared.insert(model, batch)


def extend(game: Game, before: State, after: State, happened: Iterable[events.Event]) -> None:
    """Writes only what is new. For entries that correct nothing."""
    rows = list(_played(game, happened))
    if after.players != before.players:
        Seat.objects.filter(game=game).delete()
        rows += _seats(game, after)
    if after.halves != before.halves:
        Half.objects.filter(game=game).delete()
        rows += _halves(game, after)
    insert(rows)


def rewrite(game: Game, log: Log) -> None:
    for model in DERIVED:
        model._default_manager.filter(game=game).delete()
    insert(rows_of(game, log))


@transaction.atomic
def rebuild(game: Game) -> None:
    """Makes everything about a game anew from its log. The caller settles afterwards."""
    game = Game.objects.select_for_update(no_key=True).get(id=game.id)
    game.version = game.entries.count()
    log = log_of(game)
    rewrite(game, log)
    Game.objects.filter(id=game.id).update(version=game.version, **game_fields(log.state))


def differences(game: Game) -> list[str]:
    """Where the stored rows are not what the log gives. Changes nothing."""
    log = log_of(game)
    fields = {**game_fields(log.state), "version": game.entries.count()}
    if not game.state.startswith(f"{STATE_FORMAT}:"):
        del fields["state"]
    found = [f"{name} differs" for name, value in fields.items() if getattr(game, name) != value]
    expected = rows_of(game, log)
    for model in DERIVED:
        stored = [_values(row) for row in model._default_manager.filter(game=game)]
        if stored != [_values(row) for row in expected if isinstance(row, model)]:
            found.append(f"{model.__name__} rows differ")
    return found


def _values(row: models.Model) -> list[Any]:
    return [getattr(row, field.attname) for field in row._meta.fields if not field.primary_key]


def _id(player: str | None) -> UUID | None:
    return UUID(player) if player else None


def _seats(game: Game, state: State) -> Iterator[Seat]:
    for position, player in enumerate(state.players, 1):
        yield Seat(game_id=game.id, player_id=UUID(player), position=position)


def _halves(game: Game, state: State) -> Iterator[Half]:
    for half in state.halves:
        yield Half(
            game_id=game.id,
            number=half.number,
            final=half.final,
            loser_id=_id(half.loser),
            players=list(half.players),
            schock_aus=list(half.schock_aus),
            penalties=list(half.penalties),
        )


def _played(game: Game, happened: Iterable[events.Event]) -> Iterator[models.Model]:
    rounds: dict[tuple[int, int], events.Round] = {}
    for event in happened:
        if isinstance(event, events.Round):
            # A ruling gives its round again, and the later word stands.
            rounds[event.half, event.number] = event
        else:
            yield Roll(
                game_id=game.id,
                half=event.half,
                round=event.round,
                player_id=UUID(event.player),
                throw=event.throw,
                dice=digits(event.dice),
                kept=digits(event.kept),
            )
    for round in rounds.values():
        yield Round(
            game_id=game.id,
            half=round.half,
            number=round.number,
            winner_id=_id(round.winner),
            loser_id=_id(round.loser),
            mats=round.mats,
            taken=round.taken,
            schock_aus=round.schock_aus,
            hands=msgspec.json.decode(msgspec.json.encode(round.hands)),
        )

"""Compares what is stored of games with what their logs give, and mends it."""

from collections.abc import Collection, Iterator
from uuid import UUID

import msgspec
from django.db import transaction

from clubs.base import prepared
from clubs.base.locks import lock_games
from games import rows
from games.models import Game
from games.replay import game_fields, logs_of, state_of
from games.rules.log import Log


def differences(game_ids: Collection[UUID]) -> Iterator[tuple[UUID, str]]:
    """Compare a few dozen games with what their logs give, and change nothing."""
    games, stored = list(Game.with_tournaments.filter(id__in=game_ids)), rows.stored_rows(game_ids)
    for game, log in logs_of(games):
        columns = _columns(log)
        del columns["state"]
        yield from ((game.id, f"{k} differs") for k, v in columns.items() if getattr(game, k) != v)
        if not _state_fits(game, log):
            yield game.id, "state differs"
        for model, expected in rows.rows_of_log(game.id, log).items():
            if stored[game.id][model] != expected:
                yield game.id, f"{model.__name__} rows differ"


def rebuild(game_id: UUID) -> None:
    """Makes everything about a game anew from its log. The caller settles its day."""
    game = Game.with_tournaments.filter(id=game_id)
    with transaction.atomic():
        lock_games(game)
        ((stored, log),) = logs_of(list(game))
        for model, expected in rows.rows_of_log(game_id, log).items():
            model._default_manager.filter(game=game_id).delete()
            prepared.insert_values(model, expected)
        prepared.update(stored, _columns(log))


def _columns(log: Log) -> dict[str, object]:
    return {"version": log.length, **game_fields(log.state)}


def _state_fits(game: Game, log: Log) -> bool:
    """Compare by value, since a state cached before a house rule existed gets its default."""
    try:
        return state_of(game) == log.state
    except msgspec.DecodeError:
        return False

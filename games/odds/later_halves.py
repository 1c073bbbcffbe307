"""From the loser of the running half to the loser of the game."""

import numpy as np
from msgspec.structs import replace

from games.rules.halves import end_half
from games.rules.state import State

from .arrays import Floats, as_shares
from .outlooks import RoundOutlook
from .tables import Tables


def game_after_half(state: State, tables: Tables) -> Floats:
    """[who loses this half, who loses the game], both in the order of `state.seated`."""
    seated = state.seated

    def work_out() -> Floats:
        chances = np.zeros((len(seated), len(seated)))
        for loser in state.half.players:
            after = end_half(replace(state, paused=()), loser)
            chances[seated.index(loser)] = _game_between_halves(after, tables)
        return chances

    lost = frozenset(seated.index(half.loser) for half in state.halves if half.loser)
    return tables.remember(("game", state.rules, len(seated), lost, state.sudden_death), work_out)


def _game_between_halves(state: State, tables: Tables) -> Floats:
    if state.loser:
        return np.array([float(player == state.loser) for player in state.seated])
    seats = [state.seated.index(player) for player in state.playing_from(state.leader)]
    return _half_from_its_start(state, tables) @ game_after_half(state, tables)[seats]


def _half_from_its_start(state: State, tables: Tables) -> Floats:
    def work_out() -> Floats:
        turn = RoundOutlook(state, tables).turn(state)
        assert turn.half is not None
        return as_shares(turn.half[turn.node_of(state)])

    return tables.remember(("half", state.rules, len(state.playing), state.sudden_death), work_out)

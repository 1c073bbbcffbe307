"""The odds at one moment of a running game."""

from collections.abc import Sequence

from games.rules.state import State

from .answers import Chances, Odds
from .arrays import Floats, as_shares
from .later_halves import game_after_half
from .outlooks import RoundOutlook
from .setups import limit_of, setup_of
from .tables import Tables


def odds_of(state: State, tables: Tables | None) -> Odds:
    """Work out a position's odds. Without tables, or past a limit, they cover only the round."""
    if state.status != "playing":
        raise ValueError("Only a running game has odds.")
    if limit := limit_of(state):
        if limit.rule:
            return Odds(None, None, None, (), "round", limit)
        tables = None
    if tables:
        require_tables_for(tables, state)
    ahead = RoundOutlook(state, tables)
    turn = ahead.turn(state)
    node = turn.node_of(state)
    round = _by_player(state, ahead.rolling, turn.round()[node])
    choices = turn.choices(state.turn) if state.turn and state.turn.throws else ()
    if tables is None or turn.half is None:
        return Odds(round, None, None, choices, ahead.risk_of, limit)
    seats = [state.seated.index(player) for player in ahead.playing]
    half = _by_player(state, ahead.playing, turn.half[node])
    game = _by_player(state, state.seated, turn.half[node] @ game_after_half(state, tables)[seats])
    return Odds(round, half, game, choices, ahead.risk_of, limit)


def require_tables_for(tables: Tables, *states: State) -> None:
    needed = setup_of(*states)
    if needed.rules != tables.setup.rules or needed.players > tables.setup.players:
        raise ValueError("These tables are for other rules, or for fewer players.")


def _by_player(state: State, players: Sequence[str], chances: Floats) -> Chances:
    shares = zip(players, as_shares(chances).tolist(), strict=True)
    return dict.fromkeys(state.seated, 0.0) | dict(shares)

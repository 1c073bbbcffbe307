"""How halves begin and end, and with them the game."""

from collections.abc import Collection
from typing import Any

from msgspec.structs import replace

from .fields import FEWEST_PLAYERS
from .state import Half, State
from .turns import next_turn


def with_half(state: State, **changes: Any) -> State:
    half = replace(state.half, **changes)
    return replace(state, halves=(*state.halves[:-1], half))


def begin_half(state: State, leader: str, finalists: Collection[str] = ()) -> State:
    players = tuple(player for player in state.seated if not finalists or player in finalists)
    half = Half(len(state.halves) + 1, final=bool(finalists), loser=None, players=players)
    return _begin_round(
        replace(
            state,
            halves=(*state.halves, half),
            stock=state.other_stock or state.rules.mats,
            mats=dict.fromkeys(players, 0),
            playing=players,
            leader=leader,
            round=1,
            hands=(),
            roll_off=None,
        )
    )


def play_on(state: State, back_in: Collection[str] = (), round_loser: str | None = None) -> State:
    """Let players drop out once mats have moved, and end the half or begin its next round."""
    if state.stock:
        return _begin_round(replace(state, playing=tuple(state.mats)), round_loser)
    holders = [player for player, mats in state.mats.items() if mats]
    playing = tuple(player for player in state.mats if player in holders or player in back_in)
    state = replace(state, playing=playing)
    if len(holders) == 1:
        return end_half(with_all_out_but(state, holders), holders[0])
    return _begin_round(with_all_out_but(state, playing), round_loser)


def with_all_out_but(state: State, still_in: Collection[str]) -> State:
    """Keeps the order of getting out. Who threw back in, or left the table, loses their place."""
    out = [player for player in state.mats if player not in still_in]
    placed = [player for place in state.half.out for player in place]
    if set(out) == set(placed):
        return state
    order = [tuple(player for player in place if player in out) for place in state.half.out]
    order.append(tuple(player for player in out if player not in placed))
    return with_half(state, out=tuple(place for place in order if place))


def _begin_round(state: State, round_loser: str | None = None) -> State:
    if len(state.rolling) < FEWEST_PLAYERS:
        state = replace(state, paused=tuple(p for p in state.paused if p not in state.playing))
    if round_loser:
        leader = _leader_after(state, round_loser)
    else:
        leader = state.rolling_from(state.leader)[0]
    return next_turn(replace(state, leader=leader))


def _leader_after(state: State, loser: str) -> str:
    around = state.rolling_from(loser)
    match "loser" if state.stock else state.rules.phase_two_leader:
        case "most_mats":
            return max(around, key=state.mats.__getitem__)
        case "after_most_mats":
            return state.rolling_from(max(around, key=state.mats.__getitem__))[1]
        case "fewest_mats":
            return min(around, key=state.mats.__getitem__)
    passes_on = state.rules.next_leader == "after_loser" and around[0] == loser
    return around[1] if passes_on else around[0]


def end_half(state: State, loser: str) -> State:
    earlier = [half.loser for half in state.halves if half.loser]
    state = with_half(state, loser=loser)
    rules = state.rules
    if rules.format in ("single", "one_round") or loser in earlier or "half" in state.sudden_death:
        return end_game(state, loser)
    if rules.format == "first_to_lose_two" or not earlier:
        return begin_half(state, loser)
    leader = earlier[0] if rules.final_leader == "first_half_loser" else loser
    return begin_half(state, leader, finalists=(earlier[0], loser))


def end_game(state: State, loser: str) -> State:
    durchmarsch = [half.loser for half in state.halves[:2]] == [loser, loser]
    return replace(stop_play(state), status="finished", loser=loser, durchmarsch=durchmarsch)


def stop_play(state: State) -> State:
    return replace(state, hands=(), turn=None, roll_off=None, paused=())

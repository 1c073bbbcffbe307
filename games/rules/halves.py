"""How halves begin and end, and with them the game."""

import dataclasses
from collections.abc import Collection
from typing import Any

from .state import Half, State, replace
from .turns import next_turn


def with_half(state: State, **changes: Any) -> State:
    half = dataclasses.replace(state.half, **changes)
    return replace(state, halves=(*state.halves[:-1], half))


def begin_half(state: State, leader: str, finalists: Collection[str] = ()) -> State:
    players = tuple(player for player in state.seated if not finalists or player in finalists)
    half = Half(len(state.halves) + 1, final=bool(finalists), loser=None, players=players)
    return next_turn(
        replace(
            state,
            halves=(*state.halves, half),
            stock=state.rules.mats,
            mats=dict.fromkeys(players, 0),
            playing=players,
            leader=leader,
            round=1,
            hands=(),
        )
    )


def play_on(state: State, back_in: Collection[str] = ()) -> State:
    """After mats have moved: players drop out, and the half ends or its next round begins."""
    playing = tuple(
        player
        for player in state.players
        if player in state.mats and (state.stock or state.mats[player] or player in back_in)
    )
    state = replace(state, playing=playing)
    holders = [player for player in playing if state.mats[player]]
    if not state.stock and len(holders) == 1:
        return end_half(state, holders[0])
    return next_turn(replace(state, leader=state.playing_from(state.leader)[0]))


def end_half(state: State, loser: str) -> State:
    earlier = [half.loser for half in state.halves if half.loser]
    state = with_half(state, loser=loser)
    rules = state.rules
    if rules.format == "single" or loser in earlier:
        return end_game(state, loser)
    if rules.format == "first_to_lose_two" or not earlier:
        return begin_half(state, loser)
    leader = earlier[0] if rules.final_leader == "first_half_loser" else loser
    return begin_half(state, leader, finalists=(earlier[0], loser))


def end_game(state: State, loser: str) -> State:
    durchmarsch = [half.loser for half in state.halves[:2]] == [loser, loser]
    return replace(
        state, status="finished", loser=loser, durchmarsch=durchmarsch, hands=(), turn=None
    )

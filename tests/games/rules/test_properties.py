"""What holds for every game, over seeded house rules and entries of mixed depth."""

import json
from collections import Counter
from itertools import combinations_with_replacement
from random import Random

import msgspec
import pytest

from games.rules.entries import (
    ENTRY_TYPES,
    Amend,
    Leave,
    Roll,
    RollOff,
    Ruling,
    Undo,
    read_entry,
    write_entry,
)
from games.rules.errors import Illegal
from games.rules.house_rules import resolve
from games.rules.log import Log
from games.rules.referee import apply
from games.rules.state import State
from games.rules.turns import keeps, most_throws

from .chance import accepted_entries, cast, random_roll, random_table

PEOPLE = list("ABCDEF")
EVERY_KEEP = [
    kept for size in range(3) for kept in combinations_with_replacement(range(6, 0, -1), size)
]


@pytest.fixture(scope="module")
def games():
    """For each seed the log, its entries, and the state after each of them."""
    played = []
    for seed in range(100):
        rng = Random(seed)
        log = random_table(rng, PEOPLE)
        history = [(pair, log.state) for pair in accepted_entries(rng, log, PEOPLE)]
        played.append((log, *map(list, zip(*history, strict=True))))
    return played


def in_play(state):
    return state.stock + sum(state.mats.values())


def test_chance_reaches_every_kind_of_entry(games):
    seen = Counter(entry.type for _, entries, _ in games for _, entry in entries)
    assert [kind for kind in ENTRY_TYPES if seen[kind] < 5] == []


def test_mats_are_conserved_unless_discarded_or_carried_off(games):
    for log, _, _ in games:
        for index, (_, entry, after, _) in enumerate(log.steps):
            before = log.state_before(index)
            if isinstance(entry, Ruling):
                before = before.unsettled
            gone = 0
            if after.unsettled and before.rules.phase_two != "transfer" and not before.stock:
                gone = after.last_round.mats - after.last_round.taken
            elif isinstance(entry, Leave) and not before.stock:
                gone = before.mats.get(entry.player, 0)
            same_half = after.half.number == before.half.number
            assert in_play(after) == (in_play(before) - gone if same_half else log.start.stock)
            assert min(after.stock, *after.mats.values()) >= 0


def test_every_listed_keep_is_accepted_and_every_other_refused(games):
    rng = Random(0)
    for state in (state for _, _, states in games for state in states):
        if not state.turn or not state.turn.throws:
            continue
        accepted = []
        for kept in EVERY_KEEP:
            try:
                apply(state, Roll(state.turn.player, cast(rng, 3 - len(kept)), kept))
                accepted.append(kept)
            except Illegal as error:
                accepted += [] if error.code == "cannot_keep" else [error]
        assert set(accepted) == set(keeps(state)) != set()


def test_a_running_game_always_has_two_players_and_a_turn_or_a_roll_off(games):
    for state in (state for _, _, states in games for state in states):
        assert (state.loser is not None) == (state.status == "finished")
        assert bool(state.turn) + bool(state.roll_off) == (state.status == "playing")
        if state.turn:
            assert state.turn.throws < most_throws(state.turn, state.rules)
            assert {state.turn.player, state.leader} <= set(state.rolling) <= set(state.seated)
            assert len(state.rolling) >= 2
            assert {player for player, mats in state.mats.items() if mats} <= set(state.playing)


def test_any_game_can_be_rolled_to_its_end(games):
    rng = Random(0)
    for _, _, states in games:
        state = rng.choice(states)
        for _ in range(20_000):
            if state.status != "playing":
                break
            if tie := state.roll_off:
                asked = RollOff(*(tie.lowest[-1:] or [None]), *tie.highest[:1])
                state, _ = apply(state, asked)
            else:
                state, _ = apply(state, random_roll(rng, state))
        assert state.status != "playing"


def test_undo_restores_the_state_before(games):
    for log, entries, states in games:
        earlier = [log.start]
        for (_, entry), state in zip(entries, states, strict=True):
            if isinstance(entry, Undo):
                earlier.pop()
                assert state == earlier[-1]
            else:
                earlier.append(state)
        again = Log(log.start, entries)
        while again.last_id:
            again.append("undo", Undo())
            earlier.pop()
            assert again.state == earlier[-1]


def test_a_log_read_afresh_equals_the_one_that_grew(games):
    for log, entries, _ in games:
        again = Log(log.start, entries)
        assert (again.steps, again.last_id) == (log.steps, log.last_id)
        assert not any(isinstance(step.entry, Undo | Amend) for step in again.steps)


def test_rules_entries_and_states_survive_json(games):
    for log, entries, states in games:
        assert resolve(json.loads(json.dumps(log.start.rules.as_json()))) == log.start.rules
        for (_, entry), state in zip(entries, states, strict=True):
            assert read_entry(json.loads(json.dumps(write_entry(entry)))) == entry
            assert msgspec.json.decode(msgspec.json.encode(state), type=State) == state

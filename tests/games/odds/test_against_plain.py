"""The engine against the plain version, under mixed house rules."""

import random
from dataclasses import replace

import pytest

from games.odds import setup_of
from games.odds.position import odds_of
from games.rules.dice import EVERY_HAND
from games.rules.entries import HandEntry
from games.rules.house_rules import resolve
from games.rules.log import Log
from games.rules.referee import apply, start
from tests.games.odds.plain import Plain
from tests.games.odds.prepared import DEPTH, odds, tables_of
from tests.games.rules.chance import accepted_entries, random_rules
from tests.games.rules.table import table

# Part of the tables has seven digits.
CLOSE = 2e-7


class OneRoundAhead(Plain):
    """Plays out the running round, and takes the engine's word for the start of the next.

    A half has one solution only, so an engine that agrees with this everywhere has found it.
    """

    def __init__(self, tables):
        super().__init__()
        self.tables, self.asked = tables, {}

    def half_between_rounds(self, state):
        key = (
            state.stock,
            tuple(state.mats.items()),
            state.playing,
            state.leader,
            state.sudden_death,
        )
        if key not in self.asked:
            self.asked[key] = odds_of(state, self.tables).half
        return self.asked[key]


def assert_agree(found, plain, state):
    choices, endings = plain.round(state)
    seats, half = state.rolling_from(state.leader), plain.half(state, endings)
    round = dict.fromkeys(state.seated, 0)
    for (_winner, loser, _worth), chance in endings.items():
        round[seats[loser]] += chance
    for mine, expected in [
        (found.round, round),
        (found.half, half),
        (found.game, plain.game(state, half)),
    ]:
        assert mine == pytest.approx({p: expected[p] for p in state.seated}, abs=CLOSE)
    assert [choice.keep for choice in found.choices] == [keep for _risk, keep in choices]
    assert [c.risk for c in found.choices] == pytest.approx([r for r, _ in choices], abs=1e-11)


def effort(state):
    """Roughly how long the plain version takes over a position."""
    if state.turn is None:
        return 0
    to_come = len(state.rolling) - len(state.hands) - 1
    return to_come * (state.turn.limit - 1) + to_come // 4


def sort_of(state):
    back_in = not state.stock and not all(state.mats[player] for player in state.playing)
    few = min(len(state.playing), 3)
    return few, bool(state.stock), bool(state.paused), back_in, bool(state.roll_off), effort(state)


def compare_over_a_few_games(rules, rng, most_effort, people="ABCD"):
    rules = replace(rules, mats=min(rules.mats, 7), mats_by_players=())
    tables = tables_of(setup_of(start(rules, people)))
    by_sort = {}
    for _game in range(12):
        log = Log(start(rules, rng.sample(people, rng.randint(2, len(people)))))
        for _entry in accepted_entries(rng, log, people, corrections=False):
            if log.state.status == "playing" and effort(log.state) <= most_effort:
                by_sort.setdefault(sort_of(log.state), []).append(log.state)
    assert len(by_sort) > 2
    plain = OneRoundAhead(tables)
    for states in by_sort.values():
        state = rng.choice(states)
        assert_agree(odds_of(state, tables), plain, state)


# Between them these have every value of every rule that the tables depend on.
MIXES = [
    {"tie_break": "roll_off", "phase_two": "discard_when_two_remain", "next_leader": "after_loser"}
    | {"sixes": "none", "mats": 5, "format": "first_to_lose_two", "schock_aus_tie": "later_seat"},
    {"preset": "jule", "tie_break": "later_seat", "phase_two_leader": "fewest_mats", "mats": 4}
    | {"sixes_when": "first_roll", "opening": "pip_sum", "final_leader": "first_half_loser"},
    {"preset": "championship", "tie_break": "one_throw_then_seat", "phase_two": "discard"}
    | {"sixes": "one_per_roll_left", "sixes_when": "bonus_roll", "keep": "ones", "mats": 6}
    | {"phase_two_leader": "after_most_mats", "one_throw_rounds": "while_stock"},
    {"tie_break": "seat", "kept_may_return": True, "throw_limit": "always_three", "mats": 3}
    | {"phase_two_leader": "most_mats", "schock_aus_mats": 2, "one_throw_rounds": "first_of_game"},
]


@pytest.mark.parametrize("mix", range(len(MIXES)))
def test_positions_under_every_house_rule(mix):
    most_effort = 4 if DEPTH > 1 else 2 if MIXES[mix].get("keep") == "ones" else 1
    compare_over_a_few_games(resolve(MIXES[mix]), random.Random(mix), most_effort)


@pytest.mark.parametrize("seed", range(DEPTH))
def test_positions_under_seeded_rules(seed):
    rng = random.Random(seed)
    most_effort, people = (4, "ABCDE") if seed else (1, "ABC")
    compare_over_a_few_games(random_rules(rng), rng, most_effort, people)


def test_the_last_turns_of_a_round_of_eight():
    rules = dict(mats=9 if DEPTH > 1 else 4, one_throw_rounds="while_stock", format="single")
    first = table("ABCDEFGH", phase_two_leader="most_mats", **rules)
    rng, tables = random.Random(8), tables_of(setup_of(first))
    plain = OneRoundAhead(tables)
    for _game in range(DEPTH):
        state = first
        while turn := state.turn:
            if len(state.hands) == len(state.rolling) - 2 and state.hands:
                assert_agree(odds_of(state, tables), plain, state)
            state, _events = apply(state, HandEntry(turn.player, rng.choice(EVERY_HAND[:-1])))


def test_who_threw_back_in_can_lose_a_round_and_still_have_no_mats():
    state = table({"A": 2, "B": 0, "C": 0, "D": 3}, stock=0, **MIXES[0])
    for player, dice in zip("ABC", [(6, 5, 3), (6, 6, 5), (4, 3, 1)], strict=True):
        state, _events = apply(state, HandEntry(player, dice))
    tables = tables_of(setup_of(state))
    assert_agree(odds_of(state, tables), OneRoundAhead(tables), state)


def test_a_whole_game_with_no_help_from_the_engine():
    rules = dict(mats=2, one_throw_rounds="while_stock") if DEPTH == 1 else dict(mats=5)
    state = table("ABC", keep="ones", sixes="none", tie_break="roll_off", **rules)
    assert_agree(odds(state), Plain(), state)

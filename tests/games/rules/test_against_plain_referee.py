"""Both referees judge the same seeded entries, legal or not, under house rules mixed at random."""

from collections import Counter
from random import Random

from games.rules.entries import PLAY_TYPES, write_entry
from games.rules.errors import Illegal
from games.rules.house_rules import CHOICES
from games.rules.referee import apply
from games.rules.turns import keeps

from .chance import random_play, random_table
from .plain_referee import Refused, Table, read

PEOPLE = list("ABCDEF")


def real(state):
    last, tie, running = state.last_round, state.roll_off, state.status == "playing"
    halves = [
        {
            "final": half.final,
            "loser": half.loser,
            "out": [set(place) for place in half.out],
            "tallies": [(t.player, read(t.dice), t.kind, t.throws) for t in half.tallies],
        }
        for half in state.halves
    ]
    return {
        "outcome": (state.status, state.loser, halves),
        "mats": (state.stock, state.mats),
        "seats": (list(state.seated), set(state.playing), set(state.paused)),
        "leader": running and state.leader,
        "turn": state.turn and (state.turn.player, state.turn.limit, set(keeps(state))),
        "roll_off": tie and (list(tie.lowest), list(tie.highest)),
        "last_round": last and (last.winner, last.loser, last.mats, last.with_stock),
    }


def plain(table):
    return {
        "outcome": (table.status, table.loser, table.halves),
        "mats": (table.stock, table.mats),
        "seats": (table.seated(), set(table.playing), table.paused),
        "leader": table.status == "playing" and table.leader,
        "turn": table.to_roll() and (table.to_roll(), table.limit(), table.keeps()),
        "roll_off": table.tie,
        "last_round": table.last_round,
    }


def test_both_referees_agree_on_every_entry():
    seen = Counter()
    for seed in range(200):
        rng = Random(seed)
        state = random_table(rng, PEOPLE).start
        table = Table(state.rules.as_json(), state.players, state.leader)
        seen.update((key, getattr(state.rules, key)) for key in CHOICES)
        while state.status == "playing" or rng.random() < 0.7:
            entry = random_play(rng, state, PEOPLE)
            try:
                expected = table.after(write_entry(entry))
            except Refused:
                expected = None
            try:
                state, _ = apply(state, entry)
            except Illegal:
                assert expected is None, (seed, entry)
                continue
            assert expected is not None, (seed, entry)
            table = expected
            assert real(state) == plain(table), (seed, entry)
            seen[entry.type] += 1
            seen["bonus roll"] += bool(state.turn and state.turn.throws == 3)
            seen["roll-off for the best"] += bool(state.roll_off and state.roll_off.highest)
    values = [(key, value) for key in CHOICES for value in CHOICES[key]]
    wanted = [*values, *PLAY_TYPES, "bonus roll", "roll-off for the best"]
    assert [each for each in wanted if seen[each] < 5] == []

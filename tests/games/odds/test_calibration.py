"""The model's own choices, played through the referee with seeded dice, bear out its chances."""

import random
from collections import defaultdict
from math import sqrt

import pytest

from games.odds import setup_of
from games.odds.position import odds_of
from games.odds.review import review_of
from games.rules.dice import high_to_low
from games.rules.entries import Roll, RollOff, Stand
from games.rules.events import Round
from games.rules.log import Log
from tests.games.odds.prepared import DEPTH, classic, tables_of
from tests.games.rules.table import table

BINS = 5


def models_entry(state, odds, rng):
    if tie := state.roll_off:
        loser = rng.choice(tie.lowest or [None])
        return RollOff(loser, rng.choice([p for p in tie.highest if p != loser] or [None]))
    kept = odds.choices[0].keep if odds.choices else ()
    if kept is None:
        return Stand(state.turn.player)
    return Roll(state.turn.player, high_to_low(rng.choices(range(1, 7), k=3 - len(kept))), kept)


def play(first, tables, rng):
    """The log, and (what, the chances at some moment, who then lost it)."""
    log, told, found = Log(first), {"round": [], "half": [], "game": []}, []
    while (state := log.state).status == "playing":
        odds = odds_of(state, tables)
        for what, chances in told.items():
            chances.append(getattr(odds, what))
        log.append(str(log.length), models_entry(state, odds, rng))
        losers = {
            "round": next((e.loser for e in log.steps[-1].events if isinstance(e, Round)), None),
            "half": log.state.halves[len(state.halves) - 1].loser,
            "game": log.state.loser,
        }
        for what, loser in losers.items():
            if loser:
                found.append((what, told[what], loser))
                told[what] = []
    return log, found


@pytest.mark.parametrize(
    ("first", "games"),
    [
        (table("ABCD"), 4),
        (table("ABC", mats=3, keep="ones", sixes="none", tie_break="roll_off"), 30),
    ],
    ids=["classic", "roll-offs"],
)
def test_what_is_given_a_chance_happens_that_often(first, games):
    tables = classic() if len(first.players) == 4 else tables_of(setup_of(first))
    rng, surprises = random.Random(17), defaultdict(list)
    for _ in range(games * DEPTH):
        log, found = play(first, tables, rng)
        for what, moments, loser in found:
            # The moments of one round hang together, so they are summed before they are counted.
            sums = defaultdict(float)
            for chances in moments:
                assert chances[loser] > 0
                for player, chance in chances.items():
                    sums[min(int(chance * BINS), BINS - 1)] += (player == loser) - chance
            for bin, surprise in sums.items():
                surprises[what, bin].append(surprise)
        review = review_of(log, tables)
        assert all(step.cost == 0 for step in review.steps)
        assert all(p.own_choices == p.others_choices == 0 for p in review.players.values())
    # Near certainty an upset is rare, so a small sample without one says nothing.
    counted = {key: values for key, values in surprises.items() if len(values) >= 30}
    deviations = {key: sum(v) / sqrt(sum(x * x for x in v)) for key, v in counted.items()}
    print({key: (len(counted[key]), round(z, 1)) for key, z in sorted(deviations.items())})
    assert len(deviations) >= BINS
    assert max(map(abs, deviations.values())) < 4

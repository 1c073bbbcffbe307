import random

import pytest

from games.odds import setup_of, states_of
from games.odds.position import odds_of
from games.odds.review import review_of
from games.rules.entries import HalfEntry, HandEntry, Result, Roll, Stand, Undo
from games.rules.log import Log
from tests.games.odds.prepared import DEPTH, classic
from tests.games.rules.chance import accepted_entries
from tests.games.rules.table import table


def log_of(state, *entries):
    return Log(state, [(f"e{number}", entry) for number, entry in enumerate(entries)])


def test_rolling_on_from_644_is_charged_to_who_did_it():
    rolls = Roll("A", (5, 3, 2)), Roll("A", (6, 4, 4)), Roll("A", (3, 2), kept=(6,))
    log = log_of(table("ABC"), *rolls, Result("A"))
    review = review_of(log, classic())
    assert [len(step.decisions) for step in review.steps] == [0, 1, 1, 0]
    (decision,) = review.steps[2].decisions
    assert (decision.player, decision.faces, decision.throws) == ("A", (6, 4, 4), 2)
    assert (decision.chosen.keep, decision.best.keep, decision.risk_of) == ((6,), None, "round")
    assert review.steps[2].cost == pytest.approx(0.5828 - 0.4355, abs=1e-4)

    # The keep alone leads to the mean of all that its cast can bring.
    before, faces = log.steps[1].state, range(1, 7)
    casts = [log_of(before, Roll("A", (x, y), kept=(6,))).state for x in faces for y in faces]
    kept = sum(odds_of(state, classic()).game["A"] for state in casts) / 36
    assert review.steps[2].luck["A"] == pytest.approx(review.steps[2].game["A"] - kept, abs=1e-7)
    a, b, c = review.players.values()
    assert a.own_choices == pytest.approx(kept - review.steps[1].game["A"], abs=1e-7)
    assert (a.others_choices, b.own_choices, c.own_choices) == (0, 0, 0)
    assert a.own_choices == pytest.approx(-b.others_choices - c.others_choices)


def test_standing_costs_the_same_with_the_roll_or_after_it():
    first = Roll("A", (6, 6, 1))
    apart = log_of(table("ABC"), first, Roll("A", (2, 2, 1)), Stand("A"), Result("B"))
    at_once = log_of(table("ABC"), first, Roll("A", (2, 2, 1), stand=True), Result("B"))
    one, other = review_of(apart, classic()), review_of(at_once, classic())
    assert other.steps[1].decisions == one.steps[1].decisions + one.steps[2].decisions
    assert all(decision.cost > 0 for decision in other.steps[1].decisions)
    assert other.players["A"].own_choices == pytest.approx(one.players["A"].own_choices)
    assert one.steps[2].luck == pytest.approx(dict.fromkeys("ABC", 0), abs=1e-7)


def test_a_cast_is_measured_between_the_keep_and_the_stand():
    rolls = Roll("A", (5, 3, 2)), Roll("A", (3, 2), kept=(5,))
    apart = log_of(table("ABC"), *rolls, Stand("A"), Result("A"))
    at_once = log_of(table("ABC"), rolls[0], Roll("A", (3, 2), (5,), stand=True), Result("A"))
    one, other = (review_of(log, classic()).steps[1] for log in (apart, at_once))
    assert other.before_cast["A"] + other.luck["A"] == pytest.approx(one.game["A"])
    assert other.game["A"] > one.game["A"]


def test_entries_without_rolls_are_luck_and_undone_ones_are_gone():
    entries = Roll("A", (2, 2, 1)), Undo(), HandEntry("A", (2, 2, 1)), *[HalfEntry("B")] * 2
    review = review_of(log_of(table("ABC"), *entries), classic())
    assert [(step.entry, step.cost) for step in review.steps] == [("e2", 0), ("e3", 0), ("e4", 0)]
    assert review.players["B"].luck == pytest.approx(1 - 0.337488, abs=1e-6)


def test_any_finished_log_adds_up_and_agrees_with_the_odds_at_the_table():
    rng, types, reviewed = random.Random(5), set(), 0
    while reviewed < 10 * DEPTH:
        log = Log(table(rng.sample("ABCD", rng.randint(2, 4))))
        list(accepted_entries(rng, log, "ABCD"))
        if log.state.status != "finished":
            continue
        reviewed += 1
        assert setup_of(*states_of(log)).players == max(len(s.seated) for s in states_of(log))
        review, nobody = review_of(log, classic()), dict.fromkeys(log.state.players, 0)
        for player, parts in review.players.items():
            total = parts.start + parts.luck + parts.own_choices + parts.others_choices
            assert total == pytest.approx(int(player == log.state.loser), abs=1e-12)
        for step, reviewed_step in zip(log.steps, review.steps, strict=True):
            types.add(step.entry.type)
            running = step.state.status == "playing"
            game = odds_of(step.state, classic()).game if running else {step.state.loser: 1}
            assert reviewed_step.game == pytest.approx(nobody | game, abs=1e-12)
    assert types >= {"roll", "hand", "round", "ruling", "penalty", "join", "leave", "pause"}


def test_a_running_game_has_no_review():
    with pytest.raises(ValueError, match="finished game"):
        review_of(Log(table("ABC")), classic())

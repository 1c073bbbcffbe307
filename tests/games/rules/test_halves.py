"""Mats, halves and the game's end, by dice and on the table's word."""

import pytest

from games.rules.entries import HalfEntry, Result, Ruling, Void
from games.rules.errors import Malformed
from games.rules.house_rules import HouseRules
from games.rules.referee import apply, start

from .table import outcome, play, refused, table

# The stock is empty, with A 6, B 4 and C 3.
DEALT = "A round 6, B round 4, C round 3\n"


def losers(state):
    return [half.loser for half in state.halves]


@pytest.mark.parametrize(
    ("players", "starter", "attr"),
    [("A", None, "players"), ("ABA", None, "players"), ("AB", "C", "starter"),
     ("ABCDEFGHIJKLMNOPQRSTU", None, "players")],
)  # fmt: skip
def test_an_impossible_seating_is_refused(players, starter, attr):
    with refused("invalid", Malformed) as caught:
        start(HouseRules(), players, starter)
    assert caught.value.attr == attr


def test_play_goes_round_from_the_starter_and_then_from_the_loser():
    state = play("B 653, C 221, A 665", start(HouseRules(), "ABC", "B"))
    assert (state.turn.player, state.round, state.stock) == ("C", 2, 12)


def test_the_loser_of_a_half_leads_everyone_with_a_full_stock():
    state = play("B round 7, B round 6", mats=13)
    assert (losers(state), state.turn.player, state.round) == (["B", None], "B", 1)
    assert (state.stock, state.mats) == (13, {"A": 0, "B": 0, "C": 0})
    assert outcome(state) == (None, "B", 6)


def test_losing_both_halves_is_a_durchmarsch():
    state = play("B half, B round all")
    assert (state.status, state.loser, state.durchmarsch) == ("finished", "B", True)


@pytest.mark.parametrize(
    ("rule", "leader"), [("second_half_loser", "A"), ("first_half_loser", "C")]
)
def test_two_losers_play_a_final(rule, leader):
    state = play("C half, A half", final_leader=rule, mats=15)
    assert (state.half.number, state.half.final, state.turn.player) == (3, True, leader)
    assert (state.stock, state.mats) == (15, {"A": 0, "C": 0})
    state = play("C half", state)
    assert (state.loser, state.durchmarsch) == ("C", False)


def test_a_game_of_one_half_ends():
    state = play("A 111, B 221, C 665", format="single")
    assert (state.status, state.loser, state.durchmarsch) == ("finished", "B", False)


def test_everyone_may_play_until_someone_has_lost_two_halves():
    state = play("A half, B half, C half", format="first_to_lose_two")
    assert (state.playing, state.half.final) == (("A", "B", "C"), False)
    state = play("B half", state)
    assert (state.loser, losers(state), state.durchmarsch) == ("B", list("ABCB"), False)


@pytest.mark.parametrize(
    ("phase_two", "rounds", "mats", "taken"),
    [
        ("transfer", "A round 2 from B", [8, 2, 3], 2),
        ("discard", "A round 2 from B", [6, 2, 3], 0),
        ("discard_when_two_remain", "A round 2 from B", [8, 2, 3], 2),
        ("discard_when_two_remain", "A round 6 from C, A round 2 from B", [9, 2, 0], 0),
    ],
)
def test_where_the_winners_mats_go(phase_two, rounds, mats, taken):
    state = play(DEALT + rounds, phase_two=phase_two)
    assert list(state.mats.values()) == mats
    assert (state.last_round.mats, state.last_round.taken) == (2, taken)


def test_the_last_to_hold_mats_loses_when_they_are_discarded():
    assert losers(play(DEALT + "B round 6 from A, B round 3 from C", phase_two="discard"))[0] == "B"


def test_schock_aus_ends_the_half_when_mats_are_discarded_too():
    state = play(DEALT + "C round 2 from A, C 221, A 111, B 665", phase_two="discard")
    assert (losers(state)[0], outcome(state)) == ("C", ("A", "C", 8))


@pytest.mark.parametrize(
    ("rounds", "leader"),
    [
        ("A round 6, B round 1", "B"),
        (DEALT, "A"),
        (DEALT + "B round 1 from A", "B"),
        ("A round 5, B round 5, C round 3", "A"),
        ("A round 5, C round 5, B round 3", "C"),
    ],
)
def test_most_mats_may_lead_once_the_stock_is_empty(rounds, leader):
    assert play(rounds, phase_two_leader="most_mats").turn.player == leader


def test_schock_aus_may_be_worth_a_number():
    state = play("A 111, B 221, C 665", schock_aus_mats=10)
    assert (state.stock, state.mats["B"], state.last_round.schock_aus) == (3, 10, False)


def test_a_round_on_the_tables_word_keeps_the_hands_so_far():
    state = play("A 653 642, B 221 ..., C round 3 from B")
    assert outcome(state) == ("B", "C", 3)
    assert [hand.player for hand in state.last_round.hands] == ["A"]
    assert (state.turn.player, state.turn.throws) == ("C", 0)


@pytest.mark.parametrize("entry", [HalfEntry("B"), Result("B"), Void()])
def test_a_round_cut_short_stays_on_record_without_a_loser(entry):
    state, (cut,) = apply(play("B round 1, B 653"), entry)
    assert (cut.number, cut.loser, cut.mats, len(cut.hands)) == (2, None, 0, 1)
    assert (state.last_round.number, state.hands) == (1, ())
    assert apply(table(), entry)[1] == ()


def test_a_half_notes_who_threw_schock_aus():
    assert play("B half Schock aus by A and C").halves[0].schock_aus == ("A", "C")


@pytest.mark.parametrize(
    ("before", "halves"),
    [("", [None]), ("B half", ["B", None]), ("A half, B half", ["A", "B", "B"])],
)
def test_a_result_leaves_unknown_what_it_does_not_say(before, halves):
    state = play(f"{before}\nB result")
    assert (state.loser, losers(state), state.durchmarsch) == ("B", halves, False)


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("A round 1 from A", "winner_is_loser"),
        (DEALT + "A round 1", "winner_needed"),
        ("D round 1", "not_playing"),
        ("A round 1 from D", "not_playing"),
        ("A half Aus by D", "not_playing"),
        ("A half, B half, C result", "not_playing"),
        ("A ruling 1", "nothing_to_rule"),
        ("A half, A ruling 1", "nothing_to_rule"),
        ("A round 1, A 653 ..., B ruling 1", "nothing_to_rule"),
        ("A round 1, A penalty, B ruling 1", "nothing_to_rule"),
    ],
)
def test_what_the_table_cannot_have_meant(text, code):
    with refused(code):
        play(text)


@pytest.mark.parametrize("word", ["round 1 from A", "half", "result", "ruling 1 from A"])
def test_who_is_out_cannot_lose(word):
    with refused("not_playing", match="C is out of this half.*threw back in"):
        play(DEALT + f"A round 3 from C, A round 1 from B, C {word}")


def test_a_ruling_replaces_the_outcome_and_keeps_the_dice():
    before = play("A 653, B 665, C 653")
    state, (ruled,) = apply(before, Ruling("A", 2, "B", "roll-off"))
    assert (ruled.half, ruled.number, ruled.hands) == (1, 1, before.last_round.hands)
    assert (state.stock, state.mats, state.turn.player) == (11, {"A": 2, "B": 0, "C": 0}, "A")


def test_a_ruling_may_follow_a_ruling():
    assert play("A round 1, B ruling 5, C ruling 2") == play("C round 2")


def test_a_ruling_may_reopen_the_game():
    assert play("A half, A round all, A ruling 6") == play("A half, A round 6")


@pytest.mark.parametrize("before", ["A 653 ...", "A half, A round all"])
def test_a_void_game_has_no_loser(before):
    state = play(f"{before}, void")
    assert (state.status, state.loser, state.durchmarsch, state.turn) == ("void", None, False, None)


@pytest.mark.parametrize("end", ["A result", "A round 1, void"])
@pytest.mark.parametrize(
    "text",
    ["A 653", "A stand", "A hand 653", "A round 1", "A half", "A result", "A ruling 1",
     "A penalty", "A leave", "D join"],
)  # fmt: skip
def test_nothing_is_played_after_the_end(end, text):
    with refused("game_over"):
        play(f"{end}, {text}")

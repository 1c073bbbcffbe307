"""Ties, bonus rolls, openings and leaders, and the entries for breaks, time and tallies."""

import pytest

from games.rules.errors import Malformed
from games.rules.state import Tallied, Tie
from games.rules.turns import keeps

from .table import outcome, play, refused, table

EMPTY_STOCK = {"players": {"A": 4, "B": 6, "C": 3}, "stock": 0}


@pytest.mark.parametrize(
    ("rules", "turns", "expected"),
    [
        ({"tie_break": "later_seat"}, "A 221 653, B 665, C 221 653", ("B", "A", 1)),
        ({"tie_break": "later_seat"}, "A 221 665, B 665, C 221 665", ("C", "A", 1)),
        ({"schock_aus_tie": "later_seat"}, "A 111, B 111, C 111", ("C", "A", 13)),
        ({"schock_aus_tie": "later_seat"}, "A 653, B 653, C 653", ("A", "C", 1)),
        ({"opening": "pip_sum"}, "A 111, B 665, C 432", ("B", "A", 1)),
        ({"opening": "pip_sum", "tie_break": "roll_off"}, "A 432, B 621, C 432", ("A", "C", 1)),
        ({"opening": "pip_sum"}, "A 111, B 665, C 432, A 221 511, B 665, C 432", ("A", "B", 5)),
        ({"format": "one_round"}, "A 653, B 221, C 665", ("C", "B", 13)),
    ],
)
def test_who_wins_and_who_takes_how_many(rules, turns, expected):
    assert outcome(play(turns, **rules)) == expected


def test_one_round_ends_the_game_and_is_no_schock_aus():
    state = play("A 653, B 221, C 665", format="one_round")
    assert (state.loser, state.last_round.schock_aus) == ("B", False)


def test_equal_worst_hands_roll_off_whatever_the_throws():
    state = play("A 221 653, B 653, C 432", tie_break="roll_off")
    assert (state.turn, state.roll_off) == (None, Tie(("A", "B"), ()))
    assert outcome(play("B roll-off", state)) == ("C", "B", 2)
    for text, code in [
        ("A 653", "roll_off_needed"),
        ("C roll-off", "not_tied"),
        ("A roll-off from C", "not_tied"),
        ("A penalty", "mid_round"),
        ("B roll-off, B roll-off", "no_roll_off"),
    ]:
        with refused(code):
            play(text, state)


def test_equal_best_hands_roll_off_only_with_the_stock_empty():
    turns = "A 432, B 432, C 653"
    assert outcome(play(turns, tie_break="roll_off")) == ("A", "C", 2)
    state = play(turns, table(**EMPTY_STOCK, tie_break="roll_off"))
    assert state.roll_off == Tie((), ("A", "B"))
    assert play("roll-off from B", state).mats == {"A": 4, "B": 4, "C": 5}


def test_where_all_are_equal_the_roll_offs_loser_is_not_the_winner():
    turns = "A 653, B 653, C 653"
    assert outcome(play(f"{turns}, A roll-off", tie_break="roll_off")) == ("B", "A", 1)
    state = play(turns, table(**EMPTY_STOCK, tie_break="roll_off"))
    for text, code in [("A roll-off", "roll_off_needed"), ("A roll-off from A", "winner_is_loser")]:
        with refused(code):
            play(text, state)


def test_two_ones_need_two_rolls_to_spare():
    assert (1, 1) in keeps(play("A 666 ...", sixes="one_per_roll_left"))
    assert (1, 1) not in keeps(play("A 532 666 ...", sixes="one_per_roll_left"))


def test_sixes_of_the_first_roll_only():
    assert (1,) in keeps(play("A 663 ...", sixes_when="first_roll"))
    assert (1,) not in keeps(play("A 532 663 ...", sixes_when="first_roll"))


def test_sixes_in_the_third_roll_earn_a_fourth():
    state = play("A 532 542 663 ...", sixes_when="bonus_roll")
    assert (state.turn.player, keeps(state)) == ("A", [(1,), (3, 1)])
    assert play("A stand", state).hands[0].throws == 3
    after = play("A 1+66 ...", state)
    assert (after.hands[0].throws, after.turn.player, after.turn.limit) == (4, "B", 3)
    with refused("cannot_keep", match="needs a turned six"):
        play("A 66+1", state)


def test_sixes_at_a_limit_of_two_earn_nothing():
    assert play("A 532 542, B 532 663 ...", sixes_when="bonus_roll").turn.player == "C"


def test_a_hand_of_four_throws_needs_the_rule_and_a_one():
    assert play("A hand 321 in 4", sixes_when="bonus_roll").hands[0].kind == "plain"
    with refused("cannot_build"):
        play("A hand 654 in 4", sixes_when="bonus_roll")
    with refused("invalid", Malformed, match="1 to 3"):
        play("A hand 321 in 4")


@pytest.mark.parametrize(
    ("rules", "leader"),
    [
        ({"next_leader": "after_loser"}, "D"),
        ({"phase_two_leader": "most_mats"}, "D"),
        ({"phase_two_leader": "after_most_mats"}, "A"),
        ({"phase_two_leader": "fewest_mats"}, "B"),
    ],
)
def test_who_leads_next(rules, leader):
    state = table({"A": 3, "B": 2, "C": 1, "D": 7}, stock=0, **rules)
    assert play("B round 1 from C", state).leader == leader


def test_a_half_is_led_by_the_loser_of_the_last_whoever_leads_rounds():
    assert play("B round all", next_leader="after_loser").leader == "B"


def test_the_stock_is_that_of_the_players_who_started():
    rules = {"mats_by_players": {"3": 11, "4": 15}}
    assert play("D join, A half, B half", **rules).stock == 11
    assert table("AB", **rules).stock == 13


def test_who_pauses_has_no_turn_and_keeps_the_mats_until_a_schock_aus():
    state = play("A round 3, A pause, B 653, C 221", format="single")
    assert (state.mats, state.playing) == ({"A": 3, "B": 0, "C": 1}, ("A", "B", "C"))
    assert play("C 111, B 221", state).mats == {"A": 0, "B": 13, "C": 0}
    assert play("A resume, C 653", state).turn.player == "A"


def test_a_pause_outlasts_the_half_and_ends_where_one_would_play_alone():
    assert play("A pause, B half").paused == ("A",)
    assert play("A half, A pause, B half").paused == ()
    assert play("A pause, B round 6 from C", table(**EMPTY_STOCK)).rolling == ("A", "B")


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("A pause, B pause", "cannot_pause"),
        ("A pause, A pause", "cannot_pause"),
        ("A resume", "not_paused"),
        ("A 653, C pause", "mid_round"),
        ("A pause, A round 1", "not_playing"),
        ("D tally 221", "not_playing"),
        ("void, A tally 221", "game_over"),
        ("A half order B", "wrong_order"),
        ("A half order B then B and C", "wrong_order"),
        ("A half order A then B then C", "wrong_order"),
    ],
)
def test_what_is_refused(text, code):
    with refused(code):
        play(text)


def test_sudden_death_by_round_makes_each_round_a_half():
    state = play("A 653, sudden-death round, B 221, C 665, C round 1, C round 1")
    assert ([half.loser for half in state.halves], state.loser) == (["B", "C", "C"], "C")
    assert not state.last_round.schock_aus


def test_sudden_death_by_half_lets_the_running_half_decide():
    state = play("A half, sudden-death half, B round all")
    assert (len(state.halves), state.loser, state.durchmarsch) == (2, "B", False)


def test_a_tally_belongs_to_the_running_half_or_the_last():
    state = play("A 653 ..., B tally 221, A half, A half, C tally Schock aus in 2")
    assert [half.tallies for half in state.halves] == [
        (Tallied("B", (2, 2, 1), "plain", None),),
        (Tallied("C", (1, 1, 1), "schock_aus", 2),),
    ]


@pytest.mark.parametrize(
    ("text", "order"),
    [
        ("A round 1, B round 1, C round 1, C round 1 from A, C round 1 from B", ["D", "A", "B"]),
        ("A round 1, B round 1, C round 1, C round all from A", ["D", "AB"]),
        ("A round 2, B round 1, D join, D round 1 from B, A half", ["C", "B", "D"]),
        ("A half order C then B and D", ["C", "BD"]),
        ("A half Schock aus by B", None),
    ],
)
def test_the_order_of_getting_out(text, order):
    known = play(text, table("ABCD", mats=3)).halves[0].whole_order
    assert (known and ["".join(place) for place in known]) == order

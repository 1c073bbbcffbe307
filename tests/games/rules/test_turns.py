import pytest

from games.rules.dice import digits
from games.rules.entries import Roll
from games.rules.events import Rolled, Round
from games.rules.hands import Hand
from games.rules.referee import apply
from games.rules.state import Turn
from games.rules.turns import keeps

from .table import outcome, play, refused, table


@pytest.mark.parametrize(
    ("rolls", "rules", "expected"),
    [
        ("542", {}, "- 2 4 5 42 52 54"),
        ("663", {}, "- 1 3 6 31 63 66"),
        ("661", {}, "- 1 6 11 61 66"),
        ("666", {}, "- 1 6 61 66"),
        ("666", {"sixes": "pair_and_triple"}, "- 1 6 11 61 66"),
        ("663", {"sixes": "pair_and_triple"}, "- 1 3 6 31 63 66"),
        ("663", {"sixes": "none"}, "- 3 6 63 66"),
        ("632 6+65", {}, "6 65 66"),
        ("632 6+66", {"sixes": "pair_and_triple"}, "6 61 66"),
        ("632 3+66", {}, "3 31 63"),
        ("632 63+6", {}, "63"),
        ("542", {"keep": "ones"}, "-"),
        ("661", {"keep": "ones"}, "- 1 11"),
        ("666", {"keep": "ones"}, "- 1"),
        ("541 1+53", {"kept_may_return": True}, "- 1 3 5 31 51 53"),
        ("632 6+65", {"kept_may_return": True}, "- 5 6 65 66"),
        ("632 3+66", {"kept_may_return": True}, "- 1 3 6 31 63 66"),
    ],
)
def test_what_may_be_kept(rolls, rules, expected):
    assert (
        " ".join(digits(kept) or "-" for kept in keeps(play(f"A {rolls} ...", **rules))) == expected
    )


@pytest.mark.parametrize(
    ("turn", "rules", "message"),
    [
        ("1+65", {}, "The first roll of a turn is of all three dice."),
        ("541 1+53 642", {}, "stays out. You may keep: 1, 31, 51."),
        ("532 33+3", {}, "33 cannot be kept of 532. You may keep: 2, 3, 5, 32, 52, 53."),
        ("532 5+33", {"keep": "ones"}, "Nothing of 532 can be kept."),
    ],
)
def test_a_refused_keep_says_what_to_do(turn, rules, message):
    with refused("cannot_keep", match=message):
        play(f"A {turn}", **rules)


@pytest.mark.parametrize("text", ["B 654", "B stand", "B hand 654"])
def test_only_the_player_whose_turn_it_is_may_act(text):
    with refused("not_your_turn", match="It is A's turn"):
        play(text)


def test_nobody_stands_before_rolling():
    with refused("nothing_rolled"):
        play("A stand")


def test_the_leader_sets_the_limit_and_a_shorter_turn_does_not_lower_it():
    assert play("A 653 642, B 421").turn == Turn("C", 0, 2)


def test_a_turn_ends_by_itself_at_its_limit():
    assert play("A 653 642 532 ...").turn == Turn("B", 0, 3)


def test_the_last_player_may_stand_early():
    assert outcome(play("A 653 642 532, B 421, C 665 ..., C stand")) == ("C", "B", 1)


def test_kept_dice_do_not_survive_the_round():
    state = play("A 621 1+61 11+6, B 621 1+61 11+2", table("AB"))
    assert (state.turn, keeps(state)) == (Turn("B", 0, 3), [()])


def test_kept_dice_do_not_survive_into_the_final():
    state = play("A half, A 621 1+61 11+1, B 621 1+65 61+2", table("AB"))
    assert (state.half.final, state.turn, keeps(state)) == (True, Turn("B", 0, 3), [()])


@pytest.mark.parametrize(
    ("rules", "before", "limit"),
    [
        ({"throw_limit": "always_three"}, "A 653", 3),
        ({"one_throw_rounds": "first_of_game"}, "", 1),
        ({"one_throw_rounds": "first_of_game", "throw_limit": "always_three"}, "A 653", 1),
        ({"one_throw_rounds": "first_of_game"}, "A round 1", 3),
        ({"one_throw_rounds": "first_of_game"}, "A half", 3),
        ({"one_throw_rounds": "while_stock"}, "A round 12", 1),
        ({"one_throw_rounds": "while_stock"}, "A round 12, B round 1", 3),
    ],
)
def test_house_rules_change_the_limit(rules, before, limit):
    assert play(before, **rules).turn.limit == limit


def test_a_whole_hand_counts_like_its_rolls():
    assert play("A hand 654 in 2 built, B hand 665") == play("A 542 54+6, B 665 ...,B stand")


@pytest.mark.parametrize(
    ("text", "rules", "code"),
    [
        ("A 653 ..., A hand 654", {}, "already_rolled"),
        ("A" + " 653" * 9, {}, "too_many_throws"),
        ("A hand 653 in 2, B hand 654 in 3", {}, "too_many_throws"),
        ("A hand 654 built", {}, "cannot_build"),
        ("A hand 654 in 2 built", {"keep": "ones"}, "cannot_build"),
    ],
)
def test_an_impossible_hand_is_refused(text, rules, code):
    with refused(code):
        play(text, **rules)


def test_the_last_roll_of_a_round_tells_of_the_roll_and_the_round():
    _, events = apply(play("A 221 321, B 651 ...", table("AB")), Roll("B", (2, 4), (1,)))
    hands = Hand("A", (3, 2, 1), "straight", 2, False), Hand("B", (4, 2, 1), "plain", 2, True)
    assert events == (Rolled(1, 1, "B", 2, (4, 2), (1,)), Round(1, 1, "A", "B", 2, False, hands, 2))

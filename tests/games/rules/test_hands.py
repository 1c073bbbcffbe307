from itertools import product

import pytest

from games.rules.dice import digits, high_to_low
from games.rules.entries import Roll
from games.rules.errors import Malformed
from games.rules.hands import table_of_hands
from games.rules.house_rules import PRESETS, resolve
from games.rules.names import NAMES, hand_name, read_hand
from games.rules.referee import apply

from .table import dice, outcome, play, refused, table

PLAIN = """
    665 664 663 662 661 655 653 652 651 644 643 642 641 633 632 631 622 621
    554 553 552 551 544 542 541 533 532 531 522 521
    443 442 441 433 431 422 421 332 331 322 221
"""
RANKING = [
    ("111", "schock_aus", "all"),
    ("611", "schock", 6),
    ("511", "schock", 5),
    ("411", "schock", 4),
    ("311", "schock", 3),
    ("211", "schock", 2),
    *((hand, "general", 3) for hand in ["666", "555", "444", "333", "222"]),
    *((hand, "straight", 2) for hand in ["654", "543", "432", "321"]),
    *((hand, "plain", 1) for hand in PLAIN.split()),
]


def order(**rules):
    return " ".join(digits(hand.dice) for hand in table_of_hands(resolve(rules)))


def special(faces, above="611", mats=7):
    return {"name": f"Nr. {faces}", "dice": dice(faces), "mats": mats, "above": dice(above)}


def test_the_table_of_hands_is_the_classic_ranking():
    hands = table_of_hands(PRESETS["classic"])
    assert [(digits(hand.dice), hand.kind, hand.mats) for hand in hands] == RANKING


def test_each_of_the_216_rolls_meets_every_hand_as_the_ranking_says():
    places = {hand: place for place, (hand, _, _) in enumerate(RANKING)}
    for roll in product(range(1, 7), repeat=3):
        place = places[digits(high_to_low(roll))]
        led, _ = apply(table("AB"), Roll("A", roll, stand=True))
        assert led.hands[0].kind == RANKING[place][1]
        for other, other_place in places.items():
            state, _ = apply(led, Roll("B", dice(other)))
            worth = RANKING[min(place, other_place)][2]
            winner, loser = "AB" if place <= other_place else "BA"
            assert outcome(state) == (winner, loser, 13 if worth == "all" else worth)


def test_schock_2_may_rank_between_generals_and_straights():
    assert "311 666 555 444 333 222 211 654" in order(schock2_below_general=True)


@pytest.mark.parametrize(
    ("specials", "expected"),
    [
        ([special("421")], "111 421 611"),
        ([special("421"), special("221")], "111 421 221 611"),
        ([special("421"), special("221", above="421")], "111 221 421 611"),
        ([special("221", above="421"), special("421")], "111 221 421 611"),
        ([special("421", above="111")], "421 111 611"),
        ([special("666", above="221")], "322 666 221"),
        ([special("611", above="654")], "222 611 654"),
    ],
)
def test_a_special_hand_ranks_directly_above_its_mark(specials, expected):
    hands = order(special_hands=specials)
    assert expected in hands
    assert sorted(hands.split()) == sorted(order().split())


def test_a_special_hand_is_worth_its_mats_even_when_built():
    assert outcome(play("A 643 4+21, B 611", table("AB", preset="jule"))) == ("A", "B", 7)


def test_a_built_special_hand_may_fall_to_its_number():
    state = table(preset="jule", one_throw_only=["special"])
    assert outcome(play("A 643 4+21, B 422, C 332", state)) == ("B", "C", 1)


@pytest.mark.parametrize(
    ("turn", "better", "worse"),
    [("651 65+4", "655", "653"), ("541 54+3", "544", "542"), ("431 43+2", "433", "431"),
     ("326 32+1", "322", "221")],
)  # fmt: skip
def test_every_built_straight_is_a_plain_number(turn, better, worse):
    state = play(f"A {turn}, B {worse}, C {better}")
    assert state.last_round.hands[0].kind == "plain"
    assert outcome(state) == ("C", "B", 1)


def test_a_table_may_count_built_straights():
    assert outcome(play("A 542 54+6, B 665", table("AB", one_throw_only=[]))) == ("A", "B", 2)


@pytest.mark.parametrize(
    ("tie_break", "winner", "loser"),
    [("throws_then_seat", "C", "A"), ("seat", "A", "C"), ("one_throw_then_seat", "A", "B")],
)
def test_ties(tie_break, winner, loser):
    state = play("A 221 221 653, B 652 65+3, C 653", tie_break=tie_break)
    assert outcome(state) == (winner, loser, 1)


def test_the_earlier_turn_counts_from_the_leader_and_not_from_the_first_seat():
    assert outcome(play("C round 1, C 653, A 653, B 653")) == ("C", "B", 1)


@pytest.mark.parametrize(
    ("names", "expected"),
    [
        ("standard", ["Schock aus", "Jule", "Schock 5", "General", "Straße", "Hausnummer"]),
        ("rhineland", ["Schock Out", "Jule", "Schock 5", "Bombe", "Straße", "Hausnummer"]),
        ("hesse", ["Aus", "Jule", "Max 5", "Drei Dicke", "Straße", "Einfacher Wurf"]),
    ],
)
def test_each_region_has_its_names(names, expected):
    rules = PRESETS["jule"]
    kinds = {digits(hand.dice): hand.kind for hand in table_of_hands(rules)}
    hands = ["111", "421", "511", "444", "543", "653"]
    assert [hand_name(dice(hand), kinds[hand], rules, names) for hand in hands] == expected


@pytest.mark.parametrize("names", NAMES)
def test_every_name_is_read_back_with_its_dice(names):
    rules = PRESETS["jule"]
    for hand in table_of_hands(rules):
        name = hand_name(hand.dice, hand.kind, rules, names)
        if hand.kind in ("general", "straight", "plain"):
            name += f" {digits(hand.dice)}"
        assert read_hand(name, rules) == hand.dice


@pytest.mark.parametrize(
    ("text", "expected"),
    [("Schock", "111"), ("schock-aus", "111"), ("JENNY 4", "444"), ("Zahl 356", "653"),
     ("Strasse 2-3-4", "432"), (" 1 2 4 ", "421"), ("max6", "611")],
)  # fmt: skip
def test_a_typed_hand_may_use_any_name(text, expected):
    assert read_hand(text, PRESETS["classic"]) == dice(expected)


@pytest.mark.parametrize(
    "text", ["", "65", "6543", "701", "Jule", "Schock 7", "Straße 653", "Aus 4"]
)
def test_what_is_no_hand_is_refused(text):
    with refused("unknown_hand", Malformed):
        read_hand(text, PRESETS["classic"])


@pytest.mark.parametrize("text", ["General", "Straße", "Max", "Jule"])
def test_a_name_for_several_hands_is_not_guessed(text):
    rules = resolve({"special_hands": [special(d) | {"name": "Jule"} for d in ("421", "521")]})
    with refused("ambiguous_hand", Malformed):
        read_hand(text, rules)

"""What a hand is, how it ranks and what it is worth."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from msgspec import Struct

from .dice import EVERY_HAND, SCHOCK_AUS, Dice
from .fields import MOST_MATS, Worth
from .house_rules import HouseRules
from .special_hands import SpecialHand

KINDS = ("schock_aus", "special", "schock", "general", "straight", "plain")


class Hand(Struct, frozen=True):
    player: str
    dice: Dice
    kind: str
    throws: int
    built: bool


class RankedHand(Struct, frozen=True):
    dice: Dice
    kind: str
    mats: Worth


def usual_kind(dice: Dice) -> str:
    """Return the kind of these dice in one roll, at a table without special hands."""
    high, middle, low = dice
    if dice == SCHOCK_AUS:
        return "schock_aus"
    if middle == 1:
        return "schock"
    if high == low:
        return "general"
    if high - 1 == middle == low + 1:
        return "straight"
    return "plain"


def kind_of(dice: Dice, rules: HouseRules, *, built: bool = False) -> str:
    kind = "special" if rules.special_hands and rules.special_hand(dice) else usual_kind(dice)
    return "plain" if built and kind in rules.one_throw_only else kind


def worth_of(dice: Dice, kind: str, rules: HouseRules) -> Worth:
    if kind == "special" and (special := rules.special_hand(dice)):
        return special.mats
    if kind == "schock_aus":
        return rules.schock_aus_mats
    return {"schock": dice[0], "general": 3, "straight": 2, "plain": 1}[kind]


def table_of_hands(rules: HouseRules) -> list[RankedHand]:
    """List the 56 hands as they count when they fall in one roll, best first."""
    return [
        RankedHand(dice, kind, worth_of(dice, kind, rules))
        for dice, kind in _ranks(rules.special_hands, rules.schock2_below_general)
        if kind == kind_of(dice, rules)
    ]


def worths(rules: HouseRules) -> list[Worth]:
    """List what a round can be worth, from the least."""
    found = {hand.mats for hand in table_of_hands(rules)}
    return sorted(found, key=lambda worth: MOST_MATS + 1 if worth == "all" else worth)


def best_first(hands: Sequence[Hand], rules: HouseRules) -> list[Hand]:
    """Ranks hands given in order of play. The sort is stable, so the earlier turn wins a tie."""
    ranks = _ranks(rules.special_hands, rules.schock2_below_general)

    def place(hand: Hand) -> tuple[int, int]:
        rank = ranks[hand.dice, hand.kind]
        match tie_break_of(hand, rules):
            case "throws_then_seat":
                return rank, hand.throws
            case "one_throw_then_seat":
                return rank, hand.built
            case "later_seat":
                return rank, -hands.index(hand)
        return rank, 0

    return sorted(hands, key=place)


def tie_break_of(hand: Hand, rules: HouseRules) -> str:
    if hand.kind == "schock_aus" and rules.schock_aus_tie != "as_others":
        return rules.schock_aus_tie
    return rules.tie_break


@lru_cache(maxsize=128)
def _ranks(specials: tuple[SpecialHand, ...], schock2_low: bool) -> dict[tuple[Dice, str], int]:
    rules = HouseRules(special_hands=specials, schock2_below_general=schock2_low)

    def with_specials_above(dice: Dice, kind: str) -> Iterator[tuple[Dice, str]]:
        if kind == kind_of(dice, rules):
            for special in rules.special_hands:
                if special.above == dice:
                    yield from with_specials_above(special.dice, "special")
        yield dice, kind

    order = [hand for usual in _usual_order(rules) for hand in with_specials_above(*usual)]
    return {hand: rank for rank, hand in enumerate(order)}


def _usual_order(rules: HouseRules) -> list[tuple[Dice, str]]:
    # All dice have a place among the plain numbers too, for when they are built.
    order = [
        (dice, kind) for kind in KINDS for dice in EVERY_HAND if kind in (usual_kind(dice), "plain")
    ]
    if rules.schock2_below_general:
        order.remove(((2, 1, 1), "schock"))
        order.insert(order.index(((6, 5, 4), "straight")), ((2, 1, 1), "schock"))
    return order

"""What a hand is, how it ranks and what it is worth."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from .dice import EVERY_HAND, SCHOCK_AUS, Dice
from .fields import Worth
from .house_rules import HouseRules

KINDS = ("schock_aus", "special", "schock", "general", "straight", "plain")


@dataclass(frozen=True, slots=True)
class Hand:
    player: str
    dice: Dice
    kind: str
    throws: int
    built: bool


@dataclass(frozen=True, slots=True)
class RankedHand:
    dice: Dice
    kind: str
    mats: Worth


def usual_kind(dice: Dice) -> str:
    """The kind of these dice in one roll, at a table without special hands."""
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
    """The 56 hands as they count when they fall in one roll, best first."""
    return [
        RankedHand(dice, kind, worth_of(dice, kind, rules))
        for dice, kind in _ranks(rules)
        if kind == kind_of(dice, rules)
    ]


def best_first(hands: Sequence[Hand], rules: HouseRules) -> list[Hand]:
    """Ranks hands given in order of play. The sort is stable, so the earlier turn wins a tie."""
    ranks = _ranks(rules)
    return sorted(hands, key=lambda hand: (ranks[hand.dice, hand.kind], _tie(hand, rules)))


def _tie(hand: Hand, rules: HouseRules) -> int:
    if rules.tie_break == "throws_then_seat":
        return hand.throws
    return hand.built if rules.tie_break == "one_throw_then_seat" else 0


@lru_cache(maxsize=128)
def _ranks(rules: HouseRules) -> dict[tuple[Dice, str], int]:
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

"""How rare each hand is, in exact fractions."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from games.rules.dice import Dice
from games.rules.entries import MOST_THROWS
from games.rules.fields import Worth
from games.rules.hands import RankedHand, table_of_hands
from games.rules.house_rules import HouseRules

from .turn_tree import Cast, turn_tree


@dataclass(frozen=True, slots=True)
class Rarity:
    dice: Dice
    kind: str
    mats: Worth
    one_roll: Fraction
    at_least: Fraction  # this hand or a better one, in one roll
    playing_for_it: Fraction  # within a whole turn, by a player who wants nothing else


@lru_cache(maxsize=64)
def rarities(rules: HouseRules) -> tuple[Rarity, ...]:
    """Return how rare each of the 56 hands is, best first."""
    tree = turn_tree(rules, MOST_THROWS)
    one_roll = {cast.dice: Fraction(cast.ways, 216) for cast in tree[0]}
    found, at_least = [], Fraction(0)
    for hand in table_of_hands(rules):
        at_least += one_roll[hand.dice]
        chances = one_roll[hand.dice], at_least, _playing_for(hand, tree)
        found.append(Rarity(hand.dice, hand.kind, hand.mats, *chances))
    return tuple(found)


def _playing_for(wanted: RankedHand, tree: list[list[Cast]]) -> Fraction:
    # Whole numbers are much faster than fractions: `certain` is their denominator.
    after_keeping: Counter[Dice] = Counter()
    certain = 1
    for casts in reversed(tree):
        later, after_keeping = after_keeping, Counter()
        for cast in casts:
            if cast.hand.dice == wanted.dice and cast.hand.kind == wanted.kind:
                after_keeping[cast.kept] += cast.ways * certain
            elif cast.keeps:
                after_keeping[cast.kept] += cast.ways * max(map(later.__getitem__, cast.keeps))
        certain *= 216
    return Fraction(after_keeping[()], certain)

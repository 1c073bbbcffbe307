"""Every way in which a turn can go, as the referee allows it."""

from collections import Counter
from dataclasses import dataclass
from functools import cache
from itertools import product
from typing import NamedTuple

from msgspec.structs import replace

from games.rules.dice import EVERY_HAND, Dice, high_to_low
from games.rules.entries import BONUS_THROW
from games.rules.hands import Hand
from games.rules.house_rules import HouseRules
from games.rules.referee import start
from games.rules.state import Turn
from games.rules.turns import hand_rolled, keeps, may_roll_again, most_throws


class Finish(NamedTuple):
    """How a turn ends: a hand without its player."""

    dice: Dice
    throws: int
    built: bool


# Sorted by throws, so a shorter turn uses a beginning of this list, with the same numbers.
FINISHES = tuple(
    Finish(dice, throws, built)
    for throws in range(1, BONUS_THROW + 1)
    for built in ((False, True) if throws > 1 else (False,))
    for dice in EVERY_HAND
)
_NUMBERS = {finish: number for number, finish in enumerate(FINISHES)}


def finish_of(hand: Hand) -> int:
    return _NUMBERS[Finish(hand.dice, hand.throws, hand.built)]


def finishes_within(rules: HouseRules, limit: int) -> tuple[Finish, ...]:
    most = most_throws(Turn("", 0, limit), rules)
    return tuple(finish for finish in FINISHES if finish.throws <= most)


@dataclass(frozen=True, slots=True)
class Cast:
    kept: Dice
    dice: Dice
    ways: int  # of 216, given what was kept
    hand: Hand  # if the turn ends here
    keeps: tuple[Dice, ...]  # fewest dice first, then the lowest; none if the turn has to end


def turn_tree(rules: HouseRules, limit: int) -> list[list[Cast]]:
    """List for each throw of a turn all that it can bring."""
    table = start(rules, "AB")

    def cast(throws: int, kept: Dice, dice: Dice, ways: int) -> Cast:
        turn = Turn("A", throws, limit, dice, kept)
        allowed = keeps(replace(table, turn=turn)) if may_roll_again(turn, rules) else []
        return Cast(kept, dice, ways, hand_rolled(turn, rules), _fewest_first(allowed))

    throws: list[list[Cast]] = []
    outside = _fewest_first(keeps(table))
    while outside:
        number = len(throws) + 1
        throws.append([cast(number, kept, *fall) for kept in outside for fall in _falls(len(kept))])
        outside = _fewest_first([keep for each in throws[-1] for keep in each.keeps])
    return throws


def _fewest_first(some_keeps: list[Dice]) -> tuple[Dice, ...]:
    return tuple(sorted(set(some_keeps), key=lambda keep: (len(keep), keep)))


@cache
def _falls(kept: int) -> tuple[tuple[Dice, int], ...]:
    falls = Counter(map(high_to_low, product(range(1, 7), repeat=3 - kept)))
    return tuple((dice, count * 6**kept) for dice, count in falls.items())

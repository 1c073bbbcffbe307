"""Dice are always held from high to low, the way a hand is read."""

from collections.abc import Iterable
from functools import cache
from itertools import combinations_with_replacement

Dice = tuple[int, ...]

SCHOCK_AUS: Dice = (1, 1, 1)
EVERY_HAND: tuple[Dice, ...] = tuple(combinations_with_replacement(range(6, 0, -1), 3))


def high_to_low(faces: Iterable[int]) -> Dice:
    return tuple(sorted(faces, reverse=True))


@cache
def digits(dice: Dice) -> str:
    return "".join(map(str, dice))

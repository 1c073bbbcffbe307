"""The kinds of house rule. Each function here makes a field of `HouseRules`.

The field carries a `Rule`, from which the reader, the forms, the rules page and the OpenAPI file
take all that they know of it.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial
from itertools import combinations
from typing import Any, TypeVar

from . import shapes
from .fields import (
    FEWEST_PLAYERS,
    MOST_MATS,
    MOST_PLAYERS,
    Reader,
    Worth,
    read_choice,
    read_fields,
    read_flag,
    read_list,
    read_number,
    read_worth,
    write_value,
)
from .special_hands import SPECIAL_HAND, SpecialHand, read_special_hands

T = TypeVar("T")


@dataclass(frozen=True)
class Rule:
    """A house rule with untranslated words, in which `%(general)s` is the club's name for it."""

    label: str
    read: Reader
    shape: shapes.Json
    values: tuple[Any, ...] = ()  # all of them, if they can be offered in a list
    words: Mapping[Any, str] = field(default_factory=dict)  # for a value, or for an item of one
    write: Callable[[Any], object] = write_value
    # Whether the rules page has to mention it, given all the house rules.
    matters: Callable[[Any], object] = lambda rules: True


def _field(default: T, rule: Rule) -> T:
    return field(default=default, metadata={"rule": rule})


def choice(label: str, words: dict[str, str], **more: Any) -> str:
    """Declare a rule with a choice of values, of which the first is the default."""
    values = tuple(words)
    read = partial(read_choice, choices=values)
    return _field(values[0], Rule(label, read, shapes.one_of(*values), values, words, **more))


def flag(label: str, *, off: str, on: str, **more: Any) -> bool:
    words = {False: off, True: on}
    return _field(False, Rule(label, read_flag, shapes.FLAG, (False, True), words, **more))


def number(label: str, default: int, least: int, most: int, **more: Any) -> int:
    read = partial(read_number, least=least, most=most)
    return _field(default, Rule(label, read, shapes.number(least, most), **more))


def worth(label: str, *, all: str, **more: Any) -> Worth:
    values = ("all", *range(1, MOST_MATS + 1))
    return _field("all", Rule(label, read_worth, shapes.WORTH, values, {"all": all}, **more))


def subset(
    label: str, default: tuple[str, ...], words: dict[str, str], **more: Any
) -> tuple[str, ...]:
    def read(value: object) -> tuple[str, ...]:
        chosen = read_list(value, partial(read_choice, choices=words), len(words))
        return tuple(item for item in words if item in chosen)

    shape = shapes.list_of(shapes.one_of(*words), 0, len(words))
    values = tuple(some for size in range(len(words) + 1) for some in combinations(words, size))
    return _field(default, Rule(label, read, shape, values, words, **more))


def list_of_hands(label: str, **more: Any) -> tuple[SpecialHand, ...]:
    def write(hands: tuple[SpecialHand, ...]) -> object:
        return [hand.as_json() for hand in hands]

    shape = shapes.list_of(SPECIAL_HAND)
    return _field((), Rule(label, read_special_hands, shape, write=write, **more))


def by_players(label: str, least: int, most: int, **more: Any) -> tuple[tuple[int, int], ...]:
    """Declare a number for some sizes of game, which is `{"3": 11}` in JSON and pairs here."""
    sizes = [str(size) for size in range(FEWEST_PLAYERS, MOST_PLAYERS + 1)]
    readers = dict.fromkeys(sizes, partial(read_number, least=least, most=most))

    def read(value: object) -> object:
        return tuple(sorted((int(size), n) for size, n in read_fields(value, readers).items()))

    def write(pairs: tuple[tuple[int, int], ...]) -> object:
        return {str(size): n for size, n in pairs}

    shape = shapes.strict_object({size: shapes.number(least, most) for size in sizes})
    return _field((), Rule(label, read, shape, write=write, **more))

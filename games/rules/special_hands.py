"""A club's own hands, such as the Jule."""

from dataclasses import dataclass
from functools import partial
from typing import Any

from . import shapes
from .dice import EVERY_HAND, SCHOCK_AUS, Dice, digits
from .errors import Malformed, gettext_noop
from .fields import (
    MOST_MATS,
    Reader,
    read_list,
    read_number,
    read_record,
    read_text,
    read_three_faces,
)

LONGEST_NAME = 60
SPECIAL_HAND = shapes.strict_object(
    {
        "name": shapes.TEXT | {"minLength": 1, "maxLength": LONGEST_NAME},
        "dice": shapes.THREE_FACES,
        "mats": shapes.number(1, MOST_MATS),
        "above": shapes.THREE_FACES,
    },
    ["name", "dice", "mats"],
)


@dataclass(frozen=True, slots=True)
class SpecialHand:
    name: str
    dice: Dice
    mats: int
    above: Dice = (6, 1, 1)

    def as_json(self) -> dict[str, Any]:
        return {
            "name": self.name,
            "dice": list(self.dice),
            "mats": self.mats,
            "above": list(self.above),
        }


def _read_name(value: object) -> str:
    name = " ".join(read_text(value, LONGEST_NAME).split())
    if not name:
        raise Malformed("invalid", gettext_noop("Give the special hand a name."))
    return name


def _read_special_hand(value: object) -> SpecialHand:
    readers: dict[str, Reader] = {
        "name": _read_name,
        "dice": read_three_faces,
        "mats": partial(read_number, least=1, most=MOST_MATS),
        "above": read_three_faces,
    }
    hand: SpecialHand = read_record(SpecialHand, value, readers)
    if hand.dice == SCHOCK_AUS:
        raise Malformed(
            "contradictory", gettext_noop("111 is Schock aus and cannot be a special hand.")
        )
    return hand


def read_special_hands(value: object) -> tuple[SpecialHand, ...]:
    hands = read_list(value, _read_special_hand, len(EVERY_HAND))
    above: dict[Dice, Dice] = {}
    for hand in hands:
        if hand.dice in above:
            raise Malformed(
                "contradictory",
                gettext_noop("Two special hands have the dice %(dice)s. Keep one of them."),
                dice=digits(hand.dice),
            )
        above[hand.dice] = hand.above
    for hand in hands:
        below = hand.dice
        for _ in hands:
            below = above.get(below, below)
        if below in above:
            raise Malformed(
                "contradictory",
                gettext_noop("%(dice)s would rank above itself. Put it above another hand."),
                dice=digits(below),
            )
    return hands

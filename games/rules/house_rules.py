"""The fifteen house rules as one value, and the presets."""

from dataclasses import dataclass, fields, replace
from functools import partial
from typing import Any

from .dice import EVERY_HAND, SCHOCK_AUS, Dice, digits
from .errors import Malformed, gettext_noop
from .fields import (
    MOST_MATS,
    Reader,
    Worth,
    read_choice,
    read_fields,
    read_flag,
    read_list,
    read_number,
    read_record,
    read_text,
    read_three_faces,
    read_worth,
)

LONGEST_NAME = 60
ONE_THROW_KINDS = ("straight", "general", "special")
CHOICES = {
    "sixes": ("pair", "pair_and_triple", "none"),
    "tie_break": ("throws_then_seat", "seat", "one_throw_then_seat"),
    "format": ("halves_and_final", "single", "first_to_lose_two"),
    "keep": ("any", "ones"),
    "one_throw_rounds": ("none", "first_of_game", "while_stock"),
    "throw_limit": ("leader", "always_three"),
    "final_leader": ("second_half_loser", "first_half_loser"),
    "phase_two": ("transfer", "discard", "discard_when_two_remain"),
    "phase_two_leader": ("loser", "most_mats"),
}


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


@dataclass(frozen=True, slots=True)
class HouseRules:
    preset: str = "classic"
    mats: int = 13
    one_throw_only: tuple[str, ...] = ("straight",)
    sixes: str = "pair"
    schock2_below_general: bool = False
    special_hands: tuple[SpecialHand, ...] = ()
    tie_break: str = "throws_then_seat"
    format: str = "halves_and_final"
    keep: str = "any"
    kept_may_return: bool = False
    one_throw_rounds: str = "none"
    throw_limit: str = "leader"
    final_leader: str = "second_half_loser"
    phase_two: str = "transfer"
    phase_two_leader: str = "loser"
    schock_aus_mats: Worth = "all"

    def as_json(self) -> dict[str, Any]:
        return {field.name: getattr(self, field.name) for field in fields(self)} | {
            "one_throw_only": list(self.one_throw_only),
            "special_hands": [hand.as_json() for hand in self.special_hands],
        }

    def overrides(self, base: "HouseRules") -> dict[str, Any]:
        """The keys in which these rules differ from `base`."""
        usual = base.as_json()
        return {key: value for key, value in self.as_json().items() if value != usual[key]}

    def special_hand(self, dice: Dice) -> SpecialHand | None:
        return next((hand for hand in self.special_hands if hand.dice == dice), None)


PRESETS = {
    "classic": HouseRules(),
    "championship": HouseRules(
        preset="championship",
        one_throw_only=("straight", "general"),
        sixes="pair_and_triple",
        schock2_below_general=True,
    ),
    "jule": HouseRules(
        preset="jule",
        special_hands=(SpecialHand("Jule", (4, 2, 1), 7),),
        sixes="pair_and_triple",
    ),
}


def resolve(overrides: object, base: HouseRules | None = None) -> HouseRules:
    """The overrides laid over `base`, or over their own preset if they name one."""
    try:
        changes = read_fields(overrides, _READERS)
    except Malformed as error:
        # Callers point at a rule, not at a place inside its value.
        if error.attr and error.attr.startswith("special_hands."):
            error.attr = "special_hands"
        raise
    if base is None or "preset" in changes:
        base = PRESETS[changes.get("preset", "classic")]
    return replace(base, **changes)


def _read_one_throw_only(value: object) -> tuple[str, ...]:
    kinds = read_list(value, partial(read_choice, choices=ONE_THROW_KINDS), len(ONE_THROW_KINDS))
    return tuple(kind for kind in ONE_THROW_KINDS if kind in kinds)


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


def _read_special_hands(value: object) -> tuple[SpecialHand, ...]:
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


_READERS: dict[str, Reader] = {
    "preset": partial(read_choice, choices=PRESETS),
    "mats": partial(read_number, least=2, most=MOST_MATS),
    "one_throw_only": _read_one_throw_only,
    "schock2_below_general": read_flag,
    "special_hands": _read_special_hands,
    "kept_may_return": read_flag,
    "schock_aus_mats": read_worth,
    **{key: partial(read_choice, choices=choices) for key, choices in CHOICES.items()},
}

"""Strict readers for JSON values: true is not 1, and "3" is not 3."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import MISSING, fields
from functools import partial
from typing import Any, Literal, TypeVar

from .dice import Dice, high_to_low
from .errors import Malformed, excerpt, gettext_noop

MOST_MATS = 50
FEWEST_PLAYERS, MOST_PLAYERS = 2, 20

Worth = int | Literal["all"]
Reader = Callable[[object], object]
T = TypeVar("T")


def read_at(key: str, value: object, read: Callable[[object], T]) -> T:
    """Puts the key in front of the path of whatever is refused."""
    try:
        return read(value)
    except Malformed as error:
        error.attr = f"{key}.{error.attr}" if error.attr else key
        raise


def read_object(value: object) -> dict[str, object]:
    if not isinstance(value, dict):
        raise Malformed("invalid", gettext_noop("Give an object with named fields."))
    return value


def read_fields(value: object, readers: Mapping[str, Reader]) -> dict[str, Any]:
    found = {}
    for key, item in read_object(value).items():
        if key not in readers:
            raise Malformed(
                "unknown_field",
                gettext_noop("“%(key)s” is unknown here. Known are: %(known)s."),
                attr=excerpt(key),
                key=excerpt(key),
                known=", ".join(readers),
            )
        found[key] = read_at(key, item, readers[key])
    return found


def read_record(kind: Any, value: object, readers: Mapping[str, Reader]) -> Any:
    """An instance of the dataclass `kind`, whose field `with_` has the key `with`.

    A field whose default is None may be given as null.
    """
    by_key = {field.name.rstrip("_"): field for field in fields(kind)}
    found = read_fields(
        value,
        {
            key: partial(_read_or_none, readers[key]) if field.default is None else readers[key]
            for key, field in by_key.items()
        },
    )
    for key, field in by_key.items():
        if key not in found and field.default is MISSING:
            raise Malformed("required", gettext_noop("“%(key)s” is missing."), attr=key, key=key)
    return kind(**{by_key[key].name: item for key, item in found.items()})


def _read_or_none(read: Reader, value: object) -> object:
    return None if value is None else read(value)


def write_value(value: Any) -> Any:
    """Tuples as lists, at any depth."""
    return [write_value(item) for item in value] if isinstance(value, tuple) else value


def read_flag(value: object) -> bool:
    if not isinstance(value, bool):
        raise Malformed("invalid", gettext_noop("Give true or false."))
    return value


def read_number(value: object, least: int, most: int) -> int:
    if type(value) is not int or not least <= value <= most:
        raise Malformed(
            "invalid",
            gettext_noop("Give a whole number from %(least)s to %(most)s."),
            least=least,
            most=most,
        )
    return value


def read_worth(value: object) -> Worth:
    if value == "all":
        return "all"
    if type(value) is not int or not 1 <= value <= MOST_MATS:
        raise Malformed(
            "invalid",
            gettext_noop("Give a number of mats from 1 to %(most)s, or “all”."),
            most=MOST_MATS,
        )
    return value


def read_choice(value: object, choices: Collection[str]) -> str:
    if not isinstance(value, str) or value not in choices:
        raise Malformed(
            "invalid_choice",
            gettext_noop("Choose one of: %(choices)s."),
            choices=", ".join(choices),
        )
    return value


def read_text(value: object, longest: int) -> str:
    if not isinstance(value, str) or len(value) > longest:
        raise Malformed(
            "invalid", gettext_noop("Give a text of at most %(most)s characters."), most=longest
        )
    if any(sign == "\0" or "\ud800" <= sign <= "\udfff" for sign in value):
        raise Malformed(
            "invalid", gettext_noop("The text holds a character that cannot be stored.")
        )
    return value


def read_list(value: object, read_item: Callable[[object], T], longest: int) -> tuple[T, ...]:
    if not isinstance(value, list | tuple) or len(value) > longest:
        raise Malformed(
            "invalid", gettext_noop("Give a list of at most %(most)s items."), most=longest
        )
    return tuple(map(read_item, value))


def read_faces(value: object) -> Dice:
    if (
        not isinstance(value, list | tuple)
        or len(value) > 3
        or any(type(face) is not int or not 1 <= face <= 6 for face in value)
    ):
        raise Malformed("invalid", gettext_noop("Give up to three dice, each from 1 to 6."))
    return high_to_low(value)


def read_three_faces(value: object) -> Dice:
    dice = read_faces(value)
    if len(dice) != 3:
        raise Malformed("invalid", gettext_noop("A hand has three dice."))
    return dice

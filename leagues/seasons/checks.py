"""A formula that makes no sense is refused, with the line and the reason."""

from collections.abc import Collection, Mapping
from decimal import Decimal, InvalidOperation
from itertools import pairwise
from typing import Any

from django.utils.translation import gettext as _

from clubs.base.refusals import Invalid
from leagues.events.lines import MOST_LINES, in_line, read_line

MOST_POINTS = 1000
STEP = Decimal("0.001")
# The first of each is its default.
OPTIONS: dict[str, tuple[str | None, ...]] = {
    "best": ("highest", "lowest"),
    "per": (None, "game", "evening"),
    "shared_ranks": ("gaps", "dense"),
}
KEYS = ("points", "best", "per", "tie_breaks", "evening_places", "evening_rest", "shared_ranks")


def checked_formula(data: object, fine_types: Collection[str] | None) -> dict[str, Any]:
    """Return the formula as it is stored: with every key, and each line written one way."""
    if not isinstance(data, Mapping):
        raise Invalid("invalid", _("Give a formula: an object with the lines of its points."))
    for key in data:
        if key not in KEYS:
            detail = _("Unknown field. Known are: %(fields)s.") % {"fields": ", ".join(KEYS)}
            raise Invalid("unknown_field", detail, key[:60])
    formula: dict[str, Any] = {"points": [], "tie_breaks": []}
    for index, line in enumerate(_list(data, "points")):
        with in_line("points", index):
            event = read_line(line, fine_types, also=["points"]).as_json()
            formula["points"].append(
                event | {"points": checked_points(line.get("points"), "points")}
            )
    if not formula["points"]:
        raise Invalid("invalid", _("A formula needs at least one line of points."), "points")
    for index, line in enumerate(_list(data, "tie_breaks")):
        with in_line("tie_breaks", index):
            event = read_line(line, fine_types, also=["best"]).as_json()
            formula["tie_breaks"].append(event | {"best": _option(line, "best")})
    formula |= {key: _option(data, key) for key in OPTIONS} | _evening_places(data)
    return {key: formula[key] for key in KEYS}


def _list(data: Mapping[str, Any], key: str) -> list[Any]:
    items = [] if data.get(key) is None else data[key]
    if not isinstance(items, list):
        raise Invalid("invalid", _("Give a list."), key)
    if len(items) > MOST_LINES:
        detail = _("A list in a formula has at most %(most)d lines.") % {"most": MOST_LINES}
        raise Invalid("max_length", detail, key)
    return items


def _option(data: Mapping[str, Any], key: str) -> Any:
    value = data.get(key, OPTIONS[key][0])
    if value not in OPTIONS[key]:
        choices = ", ".join(choice or "null" for choice in OPTIONS[key])
        raise Invalid("invalid", _("Choose from: %(choices)s.") % {"choices": choices}, key)
    return value


def _evening_places(data: Mapping[str, Any]) -> dict[str, Any]:
    places = [
        checked_points(points, f"evening_places.{index}")
        for index, points in enumerate(_list(data, "evening_places"))
    ]
    rest = checked_points(data.get("evening_rest", 0), "evening_rest")
    if data.get("evening_places") == []:
        detail = _("Give the points of at least one place, or null.")
        raise Invalid("invalid", detail, "evening_places")
    if rest and not places:
        detail = _("Points for everyone else need points for an evening's places.")
        raise Invalid("invalid", detail, "evening_rest")
    for index, (better, worse) in enumerate(pairwise([*places, rest]), 1):
        if worse > better:
            attr = f"evening_places.{index}" if index < len(places) else "evening_rest"
            raise Invalid("invalid", _("A worse place cannot earn more than a better one."), attr)
    return {"evening_places": places or None, "evening_rest": rest}


def checked_points(value: object, attr: str) -> int | float:
    """A float with three decimals prints as it was typed, so nothing is lost in JSON."""
    if (points := _decimal(value)) is None:
        detail = _("Points are a number from -%(limit)s to %(limit)s with up to three decimals.")
        raise Invalid("invalid", detail % {"limit": MOST_POINTS}, attr)
    return int(points) if points == int(points) else float(points)


def _decimal(value: object) -> Decimal | None:
    try:
        number = Decimal(str(value))
        in_range = -MOST_POINTS <= number <= MOST_POINTS
        return number if in_range and number == number.quantize(STEP) else None
    except InvalidOperation:
        return None

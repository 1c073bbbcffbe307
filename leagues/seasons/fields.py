"""A season's weights and its formula. These fields describe them; the service checks them."""

from decimal import Decimal
from typing import Any

from drf_spectacular.extensions import OpenApiSerializerFieldExtension
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from games.rules.shapes import strict_object
from leagues.events.lines import FILTER_SHAPES, MOST_LINES
from leagues.events.vocabulary import EVENTS
from leagues.seasons.checks import MOST_POINTS, OPTIONS

_POINTS = {"type": "number", "minimum": -MOST_POINTS, "maximum": MOST_POINTS}
_BEST = {"type": "string", "enum": list(OPTIONS["best"])}


def _lines(more: dict[str, Any], required: list[str]) -> dict[str, Any]:
    event = {"event": {"type": "string", "enum": list(EVENTS)}, **FILTER_SHAPES}
    line = strict_object(event | more, ["event", *required])
    return {"type": "array", "items": line, "maxItems": MOST_LINES}


@extend_schema_field(
    {"type": "object", "properties": dict.fromkeys(EVENTS, _POINTS), "additionalProperties": False}
)
class WeightsField(serializers.DictField):
    """Weights are stored as text and shown as numbers."""

    def to_representation(self, value: dict[str, str]) -> dict[str, Decimal]:
        return {event: Decimal(weight) for event, weight in value.items()}


_FORMULA = {
    "points": _lines({"points": _POINTS}, ["points"]) | {"minItems": 1},
    "best": _BEST,
    "per": {"type": "string", "enum": list(OPTIONS["per"]), "nullable": True},
    "tie_breaks": _lines({"best": _BEST}, []),
    "evening_places": {"type": "array", "items": _POINTS, "maxItems": MOST_LINES, "nullable": True},
    "evening_rest": _POINTS,
    "shared_ranks": {"type": "string", "enum": list(OPTIONS["shared_ranks"])},
}


class FormulaField(serializers.JSONField):
    pass


class FormulaShape(OpenApiSerializerFieldExtension):
    target_class = FormulaField

    def map_serializer_field(self, auto_schema: Any, direction: Any) -> dict[str, Any]:
        """A formula is stored with every key, whichever were sent."""
        return strict_object(_FORMULA, ["points"] if direction == "request" else list(_FORMULA))

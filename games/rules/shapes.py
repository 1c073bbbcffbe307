"""JSON Schema, in the dialect of OpenAPI 3.0, for what the referee reads."""

from typing import Any

from .fields import MOST_MATS

Json = dict[str, Any]


def number(least: int, most: int) -> Json:
    return {"type": "integer", "minimum": least, "maximum": most}


def list_of(items: Json, least: int = 0, most: int | None = None) -> Json:
    shape = {"type": "array", "items": items, "minItems": least}
    return shape | ({"maxItems": most} if most else {})


def one_of(*values: str) -> Json:
    return {"type": "string", "enum": list(values)}


def nullable(shape: Json) -> Json:
    return shape | {"nullable": True}


def strict_object(properties: Json, required: list[str] | None = None) -> Json:
    shape = {"type": "object", "properties": properties, "additionalProperties": False}
    return shape | ({"required": required} if required else {})


TEXT, FLAG = {"type": "string"}, {"type": "boolean"}
FACES, THREE_FACES = list_of(number(1, 6), 0, 3), list_of(number(1, 6), 3, 3)
WORTH = {"oneOf": [number(1, MOST_MATS), one_of("all")]}

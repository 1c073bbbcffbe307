"""The game as JSON, and the OpenAPI shapes of what the referee reads. Nothing here validates."""

from dataclasses import MISSING, fields
from typing import Any

import msgspec
from drf_spectacular.extensions import OpenApiSerializerExtension
from rest_framework import serializers

from games.models import Game
from games.rules import entries, house_rules
from games.rules.fields import MOST_MATS, MOST_PLAYERS
from games.rules.hands import KINDS
from games.rules.shapes import (
    FACES,
    FLAG,
    TEXT,
    THREE_FACES,
    WORTH,
    Json,
    list_of,
    nullable,
    number,
    one_of,
    strict_object,
)
from games.services.entries import MOST_A_REQUEST
from games.view import GameView, Player, view_of

ID, COUNT = TEXT | {"format": "uuid"}, {"type": "integer", "minimum": 0}
ENTRY_FIELDS: dict[str, Json] = {
    **dict.fromkeys(["player", "loser", "winner", "after", "entry"], ID),
    **dict.fromkeys(["dice", "kept"], FACES),
    **dict.fromkeys(["stand", "built"], FLAG),
    "schock_aus": list_of(ID, 0, MOST_MATS),
    "out": list_of(list_of(ID, 1, MOST_PLAYERS), 0, MOST_PLAYERS),
    "by": one_of(*entries.SUDDEN_DEATHS),
    "throws": number(1, entries.BONUS_THROW),
    "mats": WORTH,
    "note": TEXT | {"maxLength": entries.LONGEST_NOTE},
}
CLIENT_FIELDS: dict[str, Json] = {"id": nullable(ID), "version": nullable(COUNT)}


def game_as_json(game: Game) -> Json:
    shown: Json = msgspec.to_builtins(view_of(game), enc_hook=str)
    return shown


def _shape_of(kind: msgspec.inspect.Type) -> Json:
    """Written out in place, in the dialect of OpenAPI 3.0; msgspec's own schema is 3.1."""
    types = msgspec.inspect
    match kind:
        case types.Metadata(extra_json_schema=dict(shape)):
            return shape
        case types.StructType():
            return _object(**{field.name: _shape_of(field.type) for field in kind.fields})
        case types.UnionType(types=(some, types.NoneType())):
            return nullable(_shape_of(some))
        case types.ListType():
            return list_of(_shape_of(kind.item_type))
        case types.DictType():
            return {"type": "object", "additionalProperties": _shape_of(kind.value_type)}
        case types.CustomType() if kind.cls is Player:
            return ID
    plain: dict[type, Json] = {
        types.IntType: COUNT,
        types.BoolType: FLAG,
        types.StrType: TEXT,
        types.UUIDType: ID,
    }
    return plain[type(kind)]


def _object(**properties: Json) -> Json:
    return {"type": "object", "properties": properties, "required": list(properties)}


def _entry(kind: Any, extra: Json, *, typed: bool = True) -> Json:
    properties = {"type": one_of(kind.type)} if typed else {}
    required = list(properties)
    for field in fields(kind):
        name = field.name.rstrip("_")
        shape = _entries(entries.PLAY_TYPES, {}) if name == "with" else ENTRY_FIELDS[name]
        properties[name] = nullable(shape) if field.default is None else shape
        required += [name] if field.default is MISSING else []
    return strict_object(properties | extra, required) | {"title": kind.type}


def _entries(types: dict[str, type], extra: Json) -> Json:
    return {"oneOf": [_entry(kind, extra) for kind in types.values()]}


class Shape(serializers.Serializer[Any]):
    """Gives a shape a name in the OpenAPI file."""

    shape: Json


class ShapeExtension(OpenApiSerializerExtension):
    target_class = Shape
    match_subclasses = True

    def map_serializer(self, auto_schema: Any, direction: Any) -> Json:
        return dict(self.target.shape)


class GameSerializer(Shape):
    shape = _shape_of(msgspec.inspect.type_info(GameView))


class NewRollSerializer(Shape):
    shape = _entry(entries.Roll, CLIENT_FIELDS, typed=False)


class NewEntriesSerializer(Shape):
    one = _entries(entries.ENTRY_TYPES, CLIENT_FIELDS)
    shape = {"oneOf": [one, list_of(one, 1, MOST_A_REQUEST)]}


class RollSerializer(Shape):
    shape = _object(
        id=ID, half=COUNT, round=COUNT, throw=COUNT, player=ID, dice=FACES, kept=FACES, stand=FLAG
    )


class LoggedEntrySerializer(Shape):
    shape = _object(
        id=ID,
        version=COUNT,
        type=one_of(*entries.ENTRY_TYPES),
        in_force=FLAG,
        author=nullable(ID),
        author_name=nullable(TEXT),
        created_at=TEXT | {"format": "date-time"},
    ) | {"description": "Also holds the fields of its type of entry."}


class PresetSerializer(Shape):
    shape = _object(name=TEXT, house_rules=house_rules.SHAPE)


class RankedHandSerializer(Shape):
    shape = _object(rank=COUNT, dice=THREE_FACES, kind=one_of(*KINDS), name=TEXT, mats=WORTH)

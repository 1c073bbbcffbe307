"""OpenAPI shapes of what the referee reads and writes. Nothing here validates."""

from dataclasses import MISSING, fields
from typing import Any

from drf_spectacular.extensions import OpenApiSerializerExtension
from rest_framework import serializers

from games.models import Game
from games.rules import entries
from games.rules.fields import MOST_MATS
from games.rules.house_rules import CHOICES, LONGEST_NAME, ONE_THROW_KINDS, PRESETS
from games.rules.seats import MOST_PLAYERS
from games.services.entries import MOST_A_REQUEST

Json = dict[str, Any]


def _number(least: int, most: int) -> Json:
    return {"type": "integer", "minimum": least, "maximum": most}


def _list(items: Json, least: int = 0, most: int | None = None) -> Json:
    return {"type": "array", "items": items, "minItems": least} | (
        {"maxItems": most} if most else {}
    )


def _choice(*values: str) -> Json:
    return {"type": "string", "enum": list(values)}


def _null(shape: Json) -> Json:
    return shape | {"nullable": True}


def _object(**properties: Json) -> Json:
    return {"type": "object", "properties": properties, "required": list(properties)}


def _strict(properties: Json, required: list[str]) -> Json:
    shape = {"type": "object", "properties": properties, "additionalProperties": False}
    return shape | ({"required": required} if required else {})


ID, TEXT = {"type": "string", "format": "uuid"}, {"type": "string"}
FLAG, COUNT = {"type": "boolean"}, {"type": "integer", "minimum": 0}
FACES, THREE_FACES = _list(_number(1, 6), 0, 3), _list(_number(1, 6), 3, 3)
WORTH = {"oneOf": [_number(1, MOST_MATS), _choice("all")]}
KIND = _choice("schock_aus", "special", "schock", "general", "straight", "plain")

SPECIAL_HAND = {
    "name": TEXT | {"minLength": 1, "maxLength": LONGEST_NAME},
    "dice": THREE_FACES,
    "mats": _number(1, MOST_MATS),
    "above": THREE_FACES,
}
HOUSE_RULES = _strict(
    {
        "preset": _choice(*PRESETS),
        "mats": _number(2, MOST_MATS),
        "one_throw_only": _list(_choice(*ONE_THROW_KINDS), 0, len(ONE_THROW_KINDS)),
        "schock2_below_general": FLAG,
        "special_hands": _list(_strict(SPECIAL_HAND, ["name", "dice", "mats"])),
        "kept_may_return": FLAG,
        "schock_aus_mats": WORTH,
        **{key: _choice(*choices) for key, choices in CHOICES.items()},
    },
    [],
)

ENTRY_FIELDS: dict[str, Json] = {
    **dict.fromkeys(["player", "loser", "entry"], ID),
    **dict.fromkeys(["winner", "after"], _null(ID)),
    **dict.fromkeys(["dice", "kept"], FACES),
    **dict.fromkeys(["stand", "built"], FLAG),
    "schock_aus": _list(ID, 0, MOST_MATS),
    "throws": _number(1, entries.MOST_THROWS),
    "mats": WORTH,
    "note": TEXT | {"maxLength": entries.LONGEST_NOTE},
}
CLIENT_FIELDS: dict[str, Json] = {"id": _null(ID), "version": _null(COUNT)}


def _entry(kind: Any, extra: Json, *, typed: bool = True) -> Json:
    properties = {"type": _choice(kind.type)} if typed else {}
    required = list(properties)
    for field in fields(kind):
        name = field.name.rstrip("_")
        shape = _entries(entries.PLAY_TYPES, {}) if name == "with" else ENTRY_FIELDS[name]
        properties[name] = _null(shape) if field.default is None else shape
        required += [name] if field.default is MISSING else []
    return _strict(properties | extra, required) | {"title": kind.type}


def _entries(types: dict[str, type], extra: Json) -> Json:
    return {"oneOf": [_entry(kind, extra) for kind in types.values()]}


HAND = _object(player=ID, dice=THREE_FACES, kind=KIND, name=TEXT, throws=COUNT, built=FLAG)
GAME = _object(
    id=ID,
    club=ID,
    evening=ID,
    number=COUNT,
    version=COUNT,
    status=_choice(*Game.Status.values),
    players=_list(ID, 2, MOST_PLAYERS),
    starter=ID,
    left=_list(ID),
    loser=_null(ID),
    durchmarsch=FLAG,
    creates_debts=FLAG,
    house_rules=HOUSE_RULES,
    halves=_list(_object(number=COUNT, final=FLAG, loser=_null(ID))),
    stock=COUNT,
    mats={"type": "object", "additionalProperties": COUNT},
    playing=_list(ID),
    leader=ID,
    round=COUNT,
    hands=_list(HAND),
    turn=_null(
        _object(player=ID, throws=COUNT, limit=COUNT, dice=FACES, kept=FACES, keeps=_list(FACES))
    ),
    last_round=_null(_object(winner=_null(ID), loser=_null(ID), mats=COUNT, hands=_list(HAND))),
)


class Shape(serializers.Serializer[Any]):
    """Gives a shape a name in the OpenAPI file."""

    shape: Json


class ShapeExtension(OpenApiSerializerExtension):
    target_class = Shape
    match_subclasses = True

    def map_serializer(self, auto_schema: Any, direction: Any) -> Json:
        return dict(self.target.shape)


class GameSerializer(Shape):
    shape = GAME


class NewRollSerializer(Shape):
    shape = _entry(entries.Roll, CLIENT_FIELDS, typed=False)


class NewEntriesSerializer(Shape):
    one = _entries(entries.ENTRY_TYPES, CLIENT_FIELDS)
    shape = {"oneOf": [one, _list(one, 1, MOST_A_REQUEST)]}


class RollSerializer(Shape):
    shape = _object(
        id=ID, half=COUNT, round=COUNT, throw=COUNT, player=ID, dice=FACES, kept=FACES, stand=FLAG
    )


class LoggedEntrySerializer(Shape):
    shape = _object(
        id=ID,
        version=COUNT,
        type=_choice(*entries.ENTRY_TYPES),
        in_force=FLAG,
        author=_null(ID),
        author_name=_null(TEXT),
        created_at=TEXT | {"format": "date-time"},
    ) | {"description": "Also holds the fields of its type of entry."}


class PresetSerializer(Shape):
    shape = _object(name=TEXT, house_rules=HOUSE_RULES)


class RankedHandSerializer(Shape):
    shape = _object(rank=COUNT, dice=THREE_FACES, kind=KIND, name=TEXT, mats=WORTH)

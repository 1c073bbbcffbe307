"""The OpenAPI shapes of entries, as sent and as logged. Each type has a name of its own."""

from dataclasses import MISSING, fields
from typing import Any

from games.api.shapes import COUNT, ID, TIME, Shape, answer_with
from games.rules import entries
from games.rules.fields import MOST_MATS, MOST_PLAYERS
from games.rules.shapes import (
    FACES,
    FLAG,
    TEXT,
    WORTH,
    Json,
    list_of,
    nullable,
    number,
    one_of,
    strict_object,
)
from games.services.entries import MOST_A_REQUEST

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
CLIENT_FIELDS: dict[str, Json] = {
    "id": nullable(ID),
    "version": nullable(COUNT) | {"description": "The game's version that the client saw."},
    "entered_at": nullable(TIME) | {"description": "When it was made, if it is sent later."},
}
LOG_FIELDS: dict[str, Json] = {
    "id": ID,
    "version": COUNT,
    "in_force": FLAG,
    "author": nullable(ID),
    "author_name": nullable(TEXT),
    "created_at": TIME | {"description": "When it arrived."},
    "entered_at": TIME | {"description": "When it was made."},
}


def _fields(kind: Any, replacement: Json) -> Json:
    shapes = {}
    for field in fields(kind):
        name = field.name.rstrip("_")
        shape = replacement if name == "with" else ENTRY_FIELDS[name]
        shapes[name] = nullable(shape) if field.default is None else shape
    return shapes


def _required(kind: Any) -> list[str]:
    return [field.name.rstrip("_") for field in fields(kind) if field.default is MISSING]


def _type(kind: Any) -> Json:
    # With the default, a generated class fills it in by itself.
    return {"type": one_of(kind.type) | {"default": kind.type}}


def _sent(kind: Any, extra: Json, replacement: Json) -> Json:
    properties = _type(kind) | _fields(kind, replacement) | extra
    return strict_object(properties, ["type", *_required(kind)])


def _logged(kind: Any, extra: Json, replacement: Json) -> Json:
    return answer_with(**_type(kind), **_fields(kind, replacement), **extra)


def _union(pattern: str, shapes: dict[str, Json]) -> tuple[Json, dict[str, Json]]:
    """Return a union by `type`, and the named shapes that it refers to."""
    names = {type: pattern.format(type.title().replace("_", "")) for type in shapes}
    mapping = {type: f"#/components/schemas/{name}" for type, name in names.items()}
    union = {
        "oneOf": [{"$ref": reference} for reference in mapping.values()],
        "discriminator": {"propertyName": "type", "mapping": mapping},
    }
    return union, {names[type]: shape for type, shape in shapes.items()}


def _entries(write: Any, extra: Json, entry: str, replacement: str) -> tuple[Json, dict[str, Json]]:
    """What an amendment puts in an entry's place has the entry's own fields alone."""
    plays = {type: write(kind, {}, {}) for type, kind in entries.PLAY_TYPES.items()}
    any_play, play_parts = _union(replacement, plays)
    shapes = {type: write(kind, extra, any_play) for type, kind in entries.ENTRY_TYPES.items()}
    any_entry, parts = _union(entry, shapes)
    return any_entry, parts | play_parts


class NewRollSerializer(Shape):
    shape = strict_object(_fields(entries.Roll, {}) | CLIENT_FIELDS, _required(entries.Roll))


class NewEntriesSerializer(Shape):
    one, parts = _entries(_sent, CLIENT_FIELDS, "{}EntryRequest", "{}ReplacementRequest")
    shape = {"oneOf": [one, list_of(one, 1, MOST_A_REQUEST)]}


class LoggedEntrySerializer(Shape):
    shape, parts = _entries(_logged, LOG_FIELDS, "Logged{}Entry", "Logged{}Replacement")

"""OpenAPI shapes that are written out, where no serializer describes the JSON."""

from typing import Any

import msgspec
from drf_spectacular.extensions import OpenApiSerializerExtension
from drf_spectacular.plumbing import ResolvedComponent
from rest_framework import serializers

from games.rules.shapes import FLAG, TEXT, Json, list_of, nullable, one_of
from games.view import Player

ID, COUNT = TEXT | {"format": "uuid"}, {"type": "integer", "minimum": 0}
TIME = TEXT | {"format": "date-time"}


def answer_with(**properties: Json) -> Json:
    """An object that always has all its fields."""
    return {"type": "object", "properties": properties, "required": list(properties)}


def complete(shape: Json) -> Json:
    """Require every field of an object, because an answer always has them all."""
    return shape | {"required": list(shape["properties"])}


def shape_of(struct: type[msgspec.Struct]) -> Json:
    """Written out in place, in the dialect of OpenAPI 3.0; msgspec's own schema is 3.1."""
    return _shape(msgspec.inspect.type_info(struct))


def _shape(kind: msgspec.inspect.Type) -> Json:
    types = msgspec.inspect
    match kind:
        case types.Metadata(extra_json_schema=dict(shape)):
            return shape
        case types.StructType():
            fields = {field.name: _shape(field.type) for field in kind.fields}
            if kind.cls.__struct_config__.omit_defaults:
                return {"type": "object", "properties": fields}
            return answer_with(**fields)
        case types.UnionType(types=(some, types.NoneType())):
            shape = _shape(some)
            return nullable(shape | {"enum": [*shape["enum"], None]} if "enum" in shape else shape)
        case types.ListType():
            return list_of(_shape(kind.item_type))
        case types.DictType():
            return {"type": "object", "additionalProperties": _shape(kind.value_type)}
        case types.EnumType():
            return one_of(*(member.value for member in kind.cls))
        case types.LiteralType():
            return one_of(*map(str, kind.values))
        case types.CustomType() if kind.cls is Player:
            return ID
    plain: dict[type, Json] = {
        types.IntType: COUNT,
        types.FloatType: {"type": "number"},
        types.BoolType: FLAG,
        types.StrType: TEXT,
        types.UUIDType: ID,
        types.DateType: TEXT | {"format": "date"},
    }
    return plain[type(kind)]


class Shape(serializers.Serializer[Any]):
    """Gives a shape a name in the OpenAPI file."""

    shape: Json
    # The shapes that it refers to, by name.
    parts: dict[str, Json] = {}


class ShapeExtension(OpenApiSerializerExtension):
    target_class = Shape
    match_subclasses = True

    def map_serializer(self, auto_schema: Any, direction: Any) -> Json:
        for name, part in self.target.parts.items():
            component = ResolvedComponent(name, ResolvedComponent.SCHEMA, part, object=name)
            auto_schema.registry.register_on_missing(component)
        return dict(self.target.shape)

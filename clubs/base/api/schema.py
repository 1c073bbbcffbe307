"""What every operation in the OpenAPI file has in common."""

from typing import Any

from drf_spectacular.openapi import AutoSchema
from drf_spectacular.plumbing import ComponentRegistry, get_lib_doc_excludes
from rest_framework import serializers
from rest_framework.fields import Field, empty
from rest_framework_dataclasses.serializers import DataclassSerializer

from clubs.base.api import views
from clubs.base.api.headings import heading_of, summary_of

REFUSALS = {
    "400": "Malformed",
    "401": "Not signed in",
    "403": "The role may not",
    "404": "Absent, or another club's",
    "503": "The database is away, or the club is busy; try again",
}
REFUSED_WRITES = {
    "408": "The body did not arrive in time",
    "409": "Conflict",
    "413": "Too large",
    "415": "Another media type is expected",
    "422": "Against the rules",
    "429": "Too many tries; see Retry-After",
}
TEXT = {"type": "string"}
BYTES = {"type": "string", "format": "binary"}
IF_NONE_MATCH = {"in": "header", "name": "If-None-Match", "schema": TEXT}


class ErrorSerializer(serializers.Serializer[Any]):
    code = serializers.CharField()
    detail = serializers.CharField()
    attr = serializers.CharField(allow_null=True)


class RefusalSerializer(serializers.Serializer[Any]):
    type = serializers.ChoiceField(["validation_error", "client_error", "server_error"])
    errors = ErrorSerializer(many=True)  # type: ignore[assignment]


class Schema(AutoSchema):
    def get_operation(self, *args: Any, **kwargs: Any) -> Any:
        operation = super().get_operation(*args, **kwargs)
        if operation:
            route = self.path.removeprefix("/api/v1/")
            action = getattr(self.view, "action", None)
            summary = summary_of(route, action, operation.get("description", ""))
            operation.setdefault("summary", summary)
            operation["x-heading"] = heading_of(self.view)
        if operation and self.method == "GET":
            self._add_headers(operation)
        return operation

    def query_parameters(self, path: str, method: str) -> dict[str, str | None] | None:
        """Return the names that the file gives for this operation, with each filter's type."""
        self.registry, self.method = ComponentRegistry(), method
        self.path = self.path_regex = path
        if self.is_excluded():
            return None
        untyped: Any = self
        described = [*untyped._get_filter_parameters(), *untyped._get_pagination_parameters()]
        added = [name for name, place in untyped._process_override_parameters() if place == "query"]
        types = {each["name"]: each["schema"].get("type") for each in described}
        return dict.fromkeys(added) | types

    def _add_headers(self, operation: dict[str, Any]) -> None:
        parameters, responses = operation.get("parameters", []), operation["responses"]
        # Every answer has an ETag. It is described for those that are worth polling.
        if "304" not in responses and "up_to_date" in self._fields_of(responses.get("200", {})):
            parameters.append(dict(IF_NONE_MATCH))
            responses["304"] = {"description": "Not modified"}
        if "304" in responses:
            responses["200"]["headers"] = {"ETag": {"schema": TEXT}}
        if parameters:
            operation["parameters"] = parameters
        operation["responses"] = dict(sorted(responses.items()))

    def _fields_of(self, response: dict[str, Any]) -> Any:
        shape = response.get("content", {}).get("application/json", {}).get("schema", {})
        name = shape.get("$ref", "").rpartition("/")[2]
        return self.registry[name, "schemas"].schema.get("properties", {}) if name else {}

    def _get_response_bodies(self, direction: Any = "response") -> Any:
        responses = super()._get_response_bodies(direction)
        for response in responses.values():
            content = response.get("content", {})
            if any(body.get("schema") == BYTES for body in content.values()):
                # Generators take the first type that they know, and know no other for a file.
                response["content"] = {"application/octet-stream": {"schema": BYTES}, **content}
                response["description"] = "A file. `Content-Type` names its kind."
        if "201" in responses:
            responses.setdefault("200", {**responses["201"], "description": "A repeat"})
        self.resolve_serializer(RefusalSerializer(), direction)
        for status in REFUSALS if self.method == "GET" else REFUSALS | REFUSED_WRITES:
            responses.setdefault(status, {"$ref": f"#/components/responses/{status}"})
        return dict(sorted(responses.items()))

    def _map_basic_serializer(self, serializer: Any, direction: Any) -> Any:
        shape = super()._map_basic_serializer(serializer, direction)  # type: ignore[no-untyped-call]
        if direction == "response":
            fields = (serializer() if isinstance(serializer, type) else serializer).fields
            always = [name for name in shape.get("properties", ()) if _is_answered(fields[name])]
            if always:
                shape["required"] = sorted(always)
        return shape


def _is_answered(field: Any) -> bool:
    """Tell whether every answer has the field. DRF omits an optional one that it cannot read."""
    if field.required or field.read_only or field.allow_null or field.default is not empty:
        return True
    if isinstance(field.parent, serializers.ModelSerializer):
        reads_itself = type(field).get_attribute is not Field.get_attribute
        return reads_itself or hasattr(field.parent.Meta.model, field.source)
    return isinstance(field.parent, DataclassSerializer)


def undescribed_classes() -> list[Any]:
    """List the base classes whose docstrings the OpenAPI file must not inherit."""
    ours = [views.Strict, views.StrictModelSerializer, views.ClubViewSet, views.Creates]
    return [*get_lib_doc_excludes(), *ours, views.Edits]


def add_refusals(result: dict[str, Any], **hook: Any) -> dict[str, Any]:
    body = {"application/json": {"schema": {"$ref": "#/components/schemas/Refusal"}}}
    result["components"]["responses"] = {
        status: {"description": meaning, "content": body}
        for status, meaning in (REFUSALS | REFUSED_WRITES).items()
    }
    return result

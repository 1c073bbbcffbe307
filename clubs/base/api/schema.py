"""What every operation in the OpenAPI file has in common."""

from typing import Any

from drf_spectacular.openapi import AutoSchema
from rest_framework import serializers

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


class ErrorSerializer(serializers.Serializer[Any]):
    code = serializers.CharField()
    detail = serializers.CharField()
    attr = serializers.CharField(allow_null=True)


class RefusalSerializer(serializers.Serializer[Any]):
    type = serializers.ChoiceField(["validation_error", "client_error", "server_error"])
    errors = ErrorSerializer(many=True)  # type: ignore[assignment]


class Schema(AutoSchema):
    def _get_response_bodies(self, direction: Any = "response") -> Any:
        responses = super()._get_response_bodies(direction)
        if "201" in responses:
            responses.setdefault("200", {**responses["201"], "description": "A repeat"})
        self.resolve_serializer(RefusalSerializer(), direction)
        for status in REFUSALS if self.method == "GET" else REFUSALS | REFUSED_WRITES:
            responses.setdefault(status, {"$ref": f"#/components/responses/{status}"})
        return dict(sorted(responses.items()))


def add_refusals(result: dict[str, Any], **hook: Any) -> dict[str, Any]:
    body = {"application/json": {"schema": {"$ref": "#/components/schemas/Refusal"}}}
    result["components"]["responses"] = {
        status: {"description": meaning, "content": body}
        for status, meaning in (REFUSALS | REFUSED_WRITES).items()
    }
    return result

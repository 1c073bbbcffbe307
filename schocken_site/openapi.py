"""The OpenAPI route. Anyone may ask, and writing the file takes a second, so it is written once."""

from functools import cache
from typing import Any

from django.http import HttpResponse
from django.utils import translation
from drf_spectacular.generators import SchemaGenerator
from drf_spectacular.views import SpectacularAPIView


@cache
def _written(renderer: Any) -> bytes:
    with translation.override("en"):
        return bytes(renderer().render(SchemaGenerator().get_schema(public=True), None, {}))


class SchemaView(SpectacularAPIView):
    def _get_schema_response(self, request: Any) -> HttpResponse:
        renderer: Any = type(request.accepted_renderer)
        return HttpResponse(_written(renderer), content_type=renderer.media_type)

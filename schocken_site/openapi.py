"""The OpenAPI route. Anyone may ask, and writing the file takes a second, so it is written once."""

from functools import cache
from typing import Any

from django.http import HttpResponse
from django.utils import translation
from drf_spectacular.generators import SchemaGenerator
from drf_spectacular.views import SpectacularAPIView, SpectacularSwaggerSplitView

from clubs.base.api.headings import under_headings

SIGNING_IN = """

To try it here, send your user name and password to `POST /api/v1/auth/login/`, or an invitation's
code to `POST /api/v1/auth/join/`. Paste the answer's `token` under **Authorize**, as `bearer`.
A program sends it as `Authorization: Bearer <token>`."""


@cache
def _schema() -> Any:
    with translation.override("en"):
        return SchemaGenerator().get_schema(public=True)


@cache
def _written(renderer: Any, for_page: bool) -> bytes:
    schema = _schema()
    if for_page:
        info = schema["info"] | {"description": schema["info"]["description"] + SIGNING_IN}
        schema = under_headings(schema) | {"info": info}
    with translation.override("en"):
        return bytes(renderer().render(schema, None, {}))


class SchemaView(SpectacularAPIView):
    def _get_schema_response(self, request: Any) -> HttpResponse:
        renderer: Any = type(request.accepted_renderer)
        written = _written(renderer, for_page="headings" in request.GET)
        return HttpResponse(written, content_type=renderer.media_type)


class DocsView(SpectacularSwaggerSplitView):
    url = "/api/v1/schema/?headings=1"

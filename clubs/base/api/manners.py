"""What every GET of the API does: it names unknown parameters, has an ETag, and is compressed."""

import hashlib
import re
from collections.abc import Callable
from functools import cache
from itertools import islice
from typing import Any
from urllib.parse import quote

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.middleware.gzip import GZipMiddleware
from django.utils.cache import get_conditional_response, patch_cache_control, patch_vary_headers
from django.utils.translation import gettext as _
from drf_spectacular.generators import SchemaGenerator
from rest_framework.response import Response

from clubs.base.api.errors import error_body
from clubs.base.refusals import Invalid

Handler = Callable[[HttpRequest], HttpResponse]

STRICT = re.compile(r'(^|,)\s*handling\s*=\s*"?strict"?\s*($|[,;])', re.IGNORECASE)
MOST_NAMED, LONGEST_NAME = 20, 60
# In bytes. Less than this fits into one packet anyway.
LARGE = 1024
# django-filter takes any other value of a yes-or-no filter as no filter.
BOOLEANS = ("true", "false", "1", "0", "")


def api_manners(get_response: Handler) -> Handler:
    """Middleware, below the languages'."""
    gzip = GZipMiddleware(get_response)

    def answer(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        is_a_read = request.method in ("GET", "HEAD") and request.path_info.startswith("/api/v1/")
        if not is_a_read or response.status_code != 200 or response.streaming:
            return response
        unknown = _unknown_parameters(request, response)
        if unknown and STRICT.search(request.headers.get("Prefer", "")):
            return _refuse(unknown)
        # A game has a tag of its own, which compressing would change.
        if not response.has_header("ETag") and not _holds_a_secret(request, response):
            response = _tagged(request, response)
            if len(response.content) > LARGE:
                gzip.process_response(request, response)
        if unknown:
            response["Unknown-Parameters"] = ", ".join(quote(name, safe="") for name in unknown)
            patch_vary_headers(response, ["Prefer"])
        return response

    return answer


def _unknown_parameters(request: HttpRequest, response: HttpResponse) -> list[str]:
    if not (request.GET and request.resolver_match and isinstance(response, Response)):
        return []
    known = known_parameters(request.resolver_match.func, request.resolver_match.route)
    ignored = (
        name[:LONGEST_NAME]
        for name, value in request.GET.items()
        if name not in known or (known[name] == "boolean" and str(value).lower() not in BOOLEANS)
    )
    return list(islice(ignored, MOST_NAMED))


@cache
def known_parameters(callback: Any, route: str) -> dict[str, str | None]:
    """Those that the OpenAPI file gives for the route."""
    # The view's schema lives only as long as the generator.
    generator = SchemaGenerator()
    view = generator.create_view(callback, "GET")
    return dict(view.schema.query_parameters(route))


def _refuse(unknown: list[str]) -> HttpResponse:
    detail = _("This route knows no such parameter or value. Check its spelling.")
    refusals = [Invalid("unknown_parameter", detail, name) for name in unknown]
    headers = {"Preference-Applied": "handling=strict"}
    return JsonResponse(error_body(refusals), status=400, headers=headers)


def _holds_a_secret(request: HttpRequest, response: HttpResponse) -> bool:
    """The length of a compressed answer would give it away. The page of docs has a CSRF token."""
    return (
        "no-store" in response.get("Cache-Control", "")
        or request.path_info.startswith("/api/v1/auth/")
        or response["Content-Type"].startswith("text/html")
    )


def _tagged(request: HttpRequest, response: HttpResponse) -> HttpResponse:
    """The tag is weak, so it is the same whether the answer is compressed or not."""
    response["ETag"] = f'W/"{hashlib.blake2b(response.content, digest_size=12).hexdigest()}"'
    if not response.has_header("Cache-Control"):
        patch_cache_control(response, private=True, no_cache=True)
    return get_conditional_response(request, etag=response["ETag"], response=response) or response

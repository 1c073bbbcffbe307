"""Every API route refuses unknown parameters, and a GET has an ETag and is compressed."""

import hashlib
from collections.abc import Callable
from functools import lru_cache
from itertools import islice
from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.middleware.gzip import GZipMiddleware
from django.utils.cache import get_conditional_response, patch_cache_control
from django.utils.translation import gettext as _
from drf_spectacular.generators import SchemaGenerator

from clubs.base.api.errors import error_body
from clubs.base.refusals import Invalid

Handler = Callable[[HttpRequest], HttpResponse]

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
        # A game has a tag of its own, which compressing would change.
        if not response.has_header("ETag") and not _holds_a_secret(request, response):
            response = _tagged(request, response)
            if len(response.content) > LARGE:
                gzip.process_response(request, response)
        return response

    # Django calls this before the view, so a refused request has done nothing.
    answer.process_view = _refuse_unknown_parameters  # type: ignore[attr-defined]
    return answer


def _refuse_unknown_parameters(request: HttpRequest, view: Any, *_arguments: Any) -> Any:
    if not (request.GET and request.resolver_match and hasattr(view, "cls")):
        return None
    method = "GET" if request.method == "HEAD" else str(request.method)
    known = known_parameters(view, request.resolver_match.route, method)
    if known is None:
        return None
    unknown = (name for name, values in request.GET.lists() if not _fits(known, name, values))
    detail = _("This route knows no such parameter or value. Check its spelling.")
    refusals = [
        Invalid("unknown_parameter", detail, name[:LONGEST_NAME])
        for name in islice(unknown, MOST_NAMED)
    ]
    return JsonResponse(error_body(refusals), status=400) if refusals else None


def _fits(known: dict[str, str | None], name: str, values: list[str]) -> bool:
    """Of two different values for one parameter, only the last would count."""
    if name not in known or (len(set(values)) > 1 and known[name] != "array"):
        return False
    return known[name] != "boolean" or values[0].lower() in BOOLEANS


@lru_cache(maxsize=1024)
def known_parameters(callback: Any, route: str, method: str) -> dict[str, str | None] | None:
    """Return those that the OpenAPI file gives, or None if it does not have the operation."""
    # The view's schema lives only as long as the generator.
    generator = SchemaGenerator()
    offered = getattr(callback, "actions", None) or dir(callback.cls)
    if method not in ("GET", "POST", "PUT", "PATCH", "DELETE") or method.lower() not in offered:
        return None
    view = generator.create_view(callback, method)
    parameters: dict[str, str | None] | None = view.schema.query_parameters(route, method)
    return parameters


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

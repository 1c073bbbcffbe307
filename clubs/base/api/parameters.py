"""Every API route refuses a parameter that it does not know."""

from functools import lru_cache
from itertools import islice
from typing import Any

from django.http import HttpRequest, JsonResponse
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext as _
from drf_spectacular.generators import SchemaGenerator

from clubs.base.api.errors import error_body
from clubs.base.refusals import Invalid

MOST_NAMED, LONGEST_NAME = 20, 60
# django-filter takes any other value of a yes-or-no filter as no filter.
BOOLEANS = ("true", "false", "1", "0", "")


class RefuseUnknownParameters(MiddlewareMixin):
    def process_view(self, request: HttpRequest, view: Any, *arguments: Any) -> JsonResponse | None:
        """Django calls this before the view, so a refused request has done nothing."""
        return _refusal(request, view)


def _refusal(request: HttpRequest, view: Any) -> JsonResponse | None:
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
    """Return the query parameters in the OpenAPI file, or None if it lacks the operation."""
    # The view's schema lives only as long as the generator.
    generator = SchemaGenerator()
    offered = getattr(callback, "actions", None) or dir(callback.cls)
    if method not in ("GET", "POST", "PUT", "PATCH", "DELETE") or method.lower() not in offered:
        return None
    view = generator.create_view(callback, method)
    parameters: dict[str, str | None] | None = view.schema.query_parameters(route, method)
    return parameters

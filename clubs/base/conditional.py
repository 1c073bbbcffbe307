"""Django's conditional GET and gzip, for the API's reads and for requests that ask for news."""

from typing import Any
from uuid import UUID

from django.http import HttpRequest
from django.http.response import HttpResponseBase
from django.middleware.gzip import GZipMiddleware
from django.middleware.http import ConditionalGetMiddleware
from django.utils.cache import patch_cache_control

from clubs.base import news
from clubs.models import Membership

# The length of a compressed answer can give a secret away. The docs' page has a CSRF token.
WITH_SECRETS = ("/api/v1/auth/", "/api/v1/docs/")


def _applies(request: HttpRequest, response: HttpResponseBase) -> bool:
    path = request.path_info
    is_api = path.startswith("/api/v1/") and not path.startswith(WITH_SECRETS)
    return (
        request.method == "GET"
        and response.status_code == 200
        and not response.streaming
        and (is_api or response.has_header("ETag"))
        and "no-store" not in response.get("Cache-Control", "")
    )


class CompressReads(GZipMiddleware):
    def process_response(self, request: HttpRequest, response: Any) -> Any:
        if not _applies(request, response):
            return response
        return super().process_response(request, response)


class ConditionalReads(ConditionalGetMiddleware):
    def process_response(self, request: HttpRequest, response: Any) -> Any:
        if not _applies(request, response):
            return response
        if not response.has_header("Cache-Control"):
            patch_cache_control(response, private=True, no_cache=True)
        if (wait := news.wait_of(request)) and not wait.topics:
            wait.are_topics_guessed = True
            news.watch(request, *_likely_topics(request))
        return super().process_response(request, response)


def _likely_topics(request: HttpRequest) -> list[UUID]:
    """A view that names no topics depends on the row in its path and on the user's clubs."""
    row = request.resolver_match and request.resolver_match.kwargs.get("pk")
    clubs = Membership.objects.filter(user=request.user.pk).values_list("club", flat=True)
    return [*clubs, *([UUID(str(row))] if row else [])]

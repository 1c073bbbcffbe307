"""The content security policy: nothing inline, and nothing from another host."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse

STRICT = (
    "default-src 'none'; script-src 'self'; connect-src 'self'; manifest-src 'self'; "
    "worker-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'; "
)
PAGES = STRICT + "style-src 'self'; img-src 'self' data:"
# Swagger UI styles its elements inline.
API_DOCS = STRICT + "style-src 'self' 'unsafe-inline'; img-src 'self' data:"

Handler = Callable[[HttpRequest], HttpResponse]


def content_security_policy(get_response: Handler) -> Handler:
    def add_policy(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if response.get("Content-Type", "").startswith("text/html"):
            policy = API_DOCS if request.path_info == "/api/v1/docs/" else PAGES
            response.headers.setdefault("Content-Security-Policy", policy)
        return response

    return add_policy

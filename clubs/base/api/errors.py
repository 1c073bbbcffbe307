"""Every error of the API has one shape."""

from collections.abc import Sequence
from typing import Any

from django.core.exceptions import RequestDataTooBig, SuspiciousOperation
from django.db import InterfaceError, OperationalError
from django.http import Http404, HttpRequest, JsonResponse
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt
from drf_standardized_errors.handler import exception_handler
from rest_framework.response import Response

from clubs.base.access import absent
from clubs.base.api.parsing import too_much_json
from clubs.base.refusals import Invalid, NotFound, Refused
from clubs.base.vanished import met_a_deletion


def error_body(refusals: Sequence[Refused]) -> dict[str, Any]:
    status = refusals[0].status
    kind = "server" if status >= 500 else "validation" if status in (400, 422) else "client"
    errors = [{"code": r.code, "detail": r.detail, "attr": r.attr} for r in refusals]
    return {"type": f"{kind}_error", "errors": errors}


def refuse(*refusals: Refused) -> Response:
    first = refusals[0]
    response = Response(error_body(refusals), status=first.status)
    if first.retry_after:
        response["Retry-After"] = first.retry_after
    if first.status == 401:
        response["WWW-Authenticate"] = "Bearer"
    return response


def handle(error: Exception, context: Any) -> Response | None:
    if isinstance(error, OperationalError | InterfaceError) or met_a_deletion(error):
        # The database is away, or a row has just gone. One place answers that, for pages too.
        return None
    if isinstance(error, Http404):
        error = absent()
    elif isinstance(error, RequestDataTooBig):
        error = too_much_json()
    elif isinstance(error, SuspiciousOperation):
        error = Invalid("invalid", error)
    return refuse(error) if isinstance(error, Refused) else exception_handler(error, context)


@csrf_exempt
def no_such_route(request: HttpRequest) -> JsonResponse:
    detail = _("There is no such route. Routes begin with /api/v1/ and end with a slash.")
    return JsonResponse(error_body([NotFound("not_found", detail)]), status=404)

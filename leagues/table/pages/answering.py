"""The routes that the table's scripts post to refuse in the API's form."""

from functools import wraps
from typing import Any

from django.http import HttpResponseBase, JsonResponse

from clubs.base.refusals import Refused
from clubs.ui.visits import View


def refusal_as_json(refusal: Refused, **more: object) -> JsonResponse:
    error = {"code": refusal.code, "detail": refusal.detail, "attr": refusal.attr}
    return JsonResponse({"errors": [error], **more}, status=refusal.status)


def refusals_as_json(view: View) -> View:
    @wraps(view)
    def route(*args: Any, **kwargs: Any) -> HttpResponseBase:
        try:
            return view(*args, **kwargs)
        except Refused as refusal:
            return refusal_as_json(refusal)

    return route

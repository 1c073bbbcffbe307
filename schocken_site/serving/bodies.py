"""Refuses a body that is too large or did not arrive, or work whose queue is full."""

from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from clubs.base.refusals import Busy, Refused, TooLarge
from schocken_site.serving.long_work import QueueFull
from schocken_site.serving.outages import answer_with, outage_of

MEGABYTE = 1024 * 1024
# Room for a form's other fields beside the largest file.
FORM_FIELDS = 64 * 1024
# Where the gateway notes why no view may run.
FAILURE = "schocken.body_failure"

Handler = Callable[[HttpRequest], HttpResponse]


class Stalled(Exception):
    pass


class TimedOut(Refused):
    status = 408


def largest_body(content_type: str) -> int:
    if content_type.lower().startswith("multipart/form-data"):
        return 10 * MEGABYTE + FORM_FIELDS
    return int(settings.DATA_UPLOAD_MAX_MEMORY_SIZE)


def refuse_unfit_body(get_response: Handler) -> Handler:
    def check(request: HttpRequest) -> HttpResponse:
        refusal = _refusal(request)
        return answer_with(request, refusal) if refusal else get_response(request)

    return check


def _refusal(request: HttpRequest) -> Refused | None:
    failure = request.META.get(FAILURE)
    if isinstance(failure, QueueFull):
        return Busy("busy", _("Too many downloads and imports are waiting. Try again in a moment."))
    if failure:
        stalled = TimedOut("timeout", _("The request did not arrive in full. Send it again."))
        return outage_of(failure) or stalled
    length = str(request.META.get("CONTENT_LENGTH", ""))
    if length.isdecimal() and int(length) > largest_body(request.content_type or ""):
        detail = _("That is too much. Send at most 1 MB of JSON or text, or a file of 10 MB.")
        return TooLarge("too_large", detail)
    return None

"""/health/: 503 without the database. A backlog is reported, but the site still takes rolls."""

from collections.abc import Callable
from datetime import timedelta

from django.db import Error
from django.db.models import Count, Min
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils import timezone

from clubs.models import Change
from schocken_site.serving.outages import RETRY_AFTER

HEALTH = "/health/"
# Several sweeps have had their chance by then.
BEHIND_AFTER = timedelta(minutes=1)

Handler = Callable[[HttpRequest], HttpResponse]


def health(request: HttpRequest) -> JsonResponse:
    headers = {"Cache-Control": "no-store"}
    try:
        waiting = Change.objects.aggregate(count=Count("id"), since=Min("created_at"))
    except Error:
        headers["Retry-After"] = str(RETRY_AFTER)
        return JsonResponse({"status": "down", "database": "down"}, status=503, headers=headers)
    age = timezone.now() - waiting["since"] if waiting["since"] else timedelta()
    report = {
        "status": "behind" if age > BEHIND_AFTER else "ok",
        "database": "ok",
        "backlog": waiting["count"],
        "backlog_seconds": int(age.total_seconds()),
    }
    return JsonResponse(report, headers=headers)


def answer_health_checks(get_response: Handler) -> Handler:
    """Middleware, because a health check comes with neither the public host name nor TLS."""

    def answer(request: HttpRequest) -> HttpResponse:
        return health(request) if request.path_info == HEALTH else get_response(request)

    return answer

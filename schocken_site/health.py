from django.db import Error
from django.http import HttpRequest, JsonResponse

from clubs.models import Change


def health(request: HttpRequest) -> JsonResponse:
    try:
        backlog = Change.objects.count()
    except Error:
        return JsonResponse({"database": "down"}, status=503)
    return JsonResponse({"database": "ok", "backlog": backlog})

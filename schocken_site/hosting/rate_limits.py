"""How fast one user may write. It is counted in each process's memory, so it costs no query."""

from typing import Any

from django.conf import settings
from django.http import HttpRequest
from rest_framework.permissions import SAFE_METHODS
from rest_framework.request import Request
from rest_framework.throttling import UserRateThrottle


class WriteThrottle(UserRateThrottle):
    rate = "600/min"

    def allow_request(self, request: Request | HttpRequest, view: Any) -> bool:
        if not settings.HOSTING or request.method in SAFE_METHODS:
            return True
        user = request.user
        # Those who are not signed in have the limits on signing in and on founding.
        is_exempt = not user.is_authenticated or user.is_superuser
        return is_exempt or super().allow_request(request, view)  # type: ignore[arg-type]

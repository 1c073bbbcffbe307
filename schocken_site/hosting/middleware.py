from collections.abc import Callable
from math import ceil
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _

from clubs.base.refusals import Forbidden, TooMany
from clubs.models import Membership, User
from schocken_site.hosting.rate_limits import WriteThrottle
from schocken_site.serving.outages import answer_with


class Hosting:
    """Slows down who writes too fast, and says why a suspended club is not found."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        response = self.get_response(request)
        if settings.HOSTING and response.status_code == 404 and (held := _suspended(request)):
            detail = _("The site's operator has suspended this club. Nothing of it is lost.")
            if request.path_info.startswith("/api/"):
                return answer_with(request, Forbidden("club_suspended", detail))
            context = {"advice": detail, "membership": held}
            return render(request, "hosting/suspended.html", context, status=403)
        return response

    def process_view(self, request: HttpRequest, view: Any, *arguments: Any) -> HttpResponse | None:
        # The API asks the same throttle itself, once it knows whose the token is.
        throttle = WriteThrottle()
        if request.path_info.startswith("/api/") or throttle.allow_request(request, view):
            return None
        detail = _("That was too much at once. Wait a minute.")
        return answer_with(request, TooMany("throttled", detail, ceil(throttle.wait() or 1)))


def _suspended(request: HttpRequest) -> Membership | None:
    """The user's place in a suspended club, if the request names it or can be about no other."""
    user = request.user
    if not isinstance(user, User) or user.is_superuser:
        return None
    held = list(user.memberships.select_related("club"))
    named = [each for each in held if str(each.club_id) in request.get_full_path()] or held
    return named[0] if named and all(each.club.suspended for each in named) else None

"""A short cut for the feed's commonest answer: nothing has changed."""

import re
from contextlib import suppress
from typing import Any

import msgspec
from django.db import Error
from django.db.models import Exists, OuterRef, Subquery
from django.http import HttpRequest, HttpResponse
from rest_framework.exceptions import AuthenticationFailed

from clubs.auth.pollers import Pollers
from clubs.base.api.views import UUID_PATTERN
from clubs.base.prepared import Given
from clubs.models import Membership
from games.api.polls import Handler
from leagues.feed.models import FeedEntry
from leagues.feed.services import CURSOR, Changes, cursor_at

FEED = re.compile(f"/api/v1/clubs/({UUID_PATTERN})/changes/")
# A generated client sends the default size too.
QUERY = re.compile(f"after=({CURSOR})(?:&page_size=[1-9][0-9]{{0,2}})?")

_entries = FeedEntry.objects.filter(club=Given("club")).order_by("-position")
_own = Membership.objects.filter(club=Given("club"), user=OuterRef("pk"), club__suspended=False)
_POLLERS = Pollers(latest=Subquery(_entries.values("position")[:1]), is_member=Exists(_own))


def answer_idle_feeds(get_response: Handler) -> Handler:
    """Middleware, below the sessions'. Any other answer is left to the route."""

    def answer(request: HttpRequest) -> HttpResponse:
        club = request.method == "GET" and FEED.fullmatch(request.path_info)
        if club and (after := QUERY.fullmatch(request.META.get("QUERY_STRING", ""))):
            with suppress(AuthenticationFailed, Error):
                if _is_latest(request, club[1], after[1]):
                    body = msgspec.json.encode(Changes(after[1], False, []))
                    headers = {"Cache-Control": "private, no-cache", "Content-Length": len(body)}
                    return HttpResponse(body, "application/json", headers=headers)
        return get_response(request)

    return answer


def _is_latest(request: HttpRequest, club_id: str, cursor: str) -> bool:
    user: Any = _POLLERS.find(request, club=club_id)
    may_read = user is not None and (user.is_member or user.is_superuser)
    return may_read and user.latest is not None and cursor_at(user.latest) == cursor

"""A short cut for the feed's commonest answer: nothing has changed."""

import re
from contextlib import suppress

import msgspec
from django.db import Error
from django.db.models import OuterRef, Subquery
from django.http import HttpRequest, HttpResponse
from rest_framework.exceptions import AuthenticationFailed

from clubs.base.api.views import UUID_PATTERN
from clubs.base.prepared import Given, Prepared
from clubs.models import Club, User
from games.api.polls import Handler, signed_in
from leagues.feed.models import FeedEntry
from leagues.feed.services import CURSOR, Changes, cursor_at

FEED = re.compile(f"/api/v1/clubs/({UUID_PATTERN})/changes/")
# A generated client sends the default size too.
QUERY = re.compile(f"after=({CURSOR})(?:&page_size=[1-9][0-9]{{0,2}})?")

_latest = FeedEntry.objects.filter(club=OuterRef("pk")).order_by("-position").values("position")
_club = Club.objects.filter(id=Given("club")).only("id").annotate(latest=Subquery(_latest[:1]))
_AS_OPERATOR = Prepared(_club)
_AS_MEMBER = Prepared(_club.filter(memberships__user=Given("user"), suspended=False))


def answer_idle_feeds(get_response: Handler) -> Handler:
    """Middleware, below the sessions'. Any other answer is left to the route."""

    def answer(request: HttpRequest) -> HttpResponse:
        club = request.method == "GET" and FEED.fullmatch(request.path_info)
        if club and (after := QUERY.fullmatch(request.META.get("QUERY_STRING", ""))):
            with suppress(AuthenticationFailed, Error):
                if (user := signed_in(request)) and _is_latest(user, club[1], after[1]):
                    body = msgspec.json.encode(Changes(after[1], False, []))
                    headers = {"Cache-Control": "private, no-cache", "Content-Length": len(body)}
                    return HttpResponse(body, "application/json", headers=headers)
        return get_response(request)

    return answer


def _is_latest(user: User, club_id: str, cursor: str) -> bool:
    club = (_AS_OPERATOR if user.is_superuser else _AS_MEMBER).find(club=club_id, user=user.id)
    return cursor_at(getattr(club, "latest", None) or -1) == cursor

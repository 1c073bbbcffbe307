"""A short cut for the commonest request by far: has the game moved? It has not."""

import re
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from django.db import Error
from django.http import HttpRequest, HttpResponse, HttpResponseNotModified
from django.utils.http import parse_etags
from rest_framework.exceptions import AuthenticationFailed

from clubs.auth.pollers import Pollers
from clubs.base.api.views import UUID_PATTERN
from clubs.base.refusals import NotFound
from games.queries import version_of_game

GAME = re.compile(f"/api/v1/games/({UUID_PATTERN})/")
_POLLERS = Pollers()

Handler = Callable[[HttpRequest], HttpResponse]


def etag(version: int, hand_names: str) -> str:
    return f'"{version}-{hand_names}"'


def is_seen(tag: str, if_none_match: str) -> bool:
    # A proxy that compresses makes the tag weak.
    return not {tag, f"W/{tag}", "*"}.isdisjoint(parse_etags(if_none_match))


def polled_game(environ: dict[str, Any]) -> str | None:
    """The game's id, if this request asks whether it has moved."""
    if environ["REQUEST_METHOD"] != "GET" or not environ.get("HTTP_IF_NONE_MATCH"):
        return None
    game = GAME.fullmatch(environ["PATH_INFO"])
    return game[1] if game else None


def answer_idle_polls(get_response: Handler) -> Handler:
    """Middleware, below the sessions'. It only says 304: any other answer is left to the route."""

    def answer(request: HttpRequest) -> HttpResponse:
        if game := polled_game(request.META):
            seen = request.META["HTTP_IF_NONE_MATCH"]
            with suppress(AuthenticationFailed, NotFound, Error):
                user = _POLLERS.find(request)
                if user and is_seen(tag := etag(*version_of_game(user, game)), seen):
                    return HttpResponseNotModified(headers={"ETag": tag})
        return get_response(request)

    return answer

"""The public link: a page for phones and one for the hall's screen, both live."""

from collections.abc import Callable, Sequence
from functools import wraps
from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse, HttpResponseNotModified
from django.shortcuts import render
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import timezone
from django.utils.cache import patch_cache_control
from django.utils.translation import get_language
from django.views.decorators.http import require_safe

from clubs.base.refusals import Refused
from clubs.names import MAX_NAME
from games.api.polls import is_seen
from leagues.tournaments.models import Tournament
from leagues.tournaments.services.links import tournament_behind
from schocken_site.web.decorators import View, refusal_page
from schocken_site.web.table.showing import etag_of
from schocken_site.web.tournaments.board import Board, board_of

A_PAGE = 50
MOST_FOUND = 8


def _public(view: Callable[[HttpRequest, Tournament, str], HttpResponse]) -> View:
    @wraps(view)
    def page(request: HttpRequest, code: str) -> HttpResponse:
        try:
            tournament = tournament_behind(code, "public")
        except Refused as refusal:
            return refusal_page(request, refusal)
        with timezone.override(tournament.club.zone):
            response = view(request, tournament, code)
        patch_cache_control(response, private=True, no_cache=True)
        response["X-Robots-Tag"] = "noindex"
        return response

    return require_safe(page)


def _part(board: Board, name: str, *key: object, **context: Any) -> str:
    """Rendered once for each board and language."""
    key = (name, get_language(), *key)
    if key not in board.parts:
        template = f"web/tournaments/hall_{name}.html"
        board.parts[key] = render_to_string(template, {"board": board, **context})
    return board.parts[key]


def _for_phone(request: HttpRequest, board: Board) -> dict[str, str]:
    """Only what a name has found is this phone's own."""
    query, ranked = request.GET, board.standings
    lists: dict[str, Sequence[object]] = {"teams": ranked.teams, "tables": board.tables}
    view = query["view"] if lists.get(query.get("view", "")) else "players"
    page = Paginator(lists.get(str(view), ranked.results), A_PAGE).get_page(query.get("page"))
    parts = {
        "state": _part(board, "state"),
        "list": _part(board, "list", view, page.number, view=view, page=page),
    }
    if name := query.get("q", "")[:MAX_NAME].strip():
        found = board.find(name)
        context = {"board": board, "found": found[:MOST_FOUND], "has_more": found[MOST_FOUND:]}
        parts["found"] = render_to_string("web/tournaments/hall_found.html", context)
    return parts


@_public
def phone(request: HttpRequest, tournament: Tournament, code: str) -> HttpResponse:
    parts = _for_phone(request, board_of(tournament))
    context = {"club": tournament.club, "tournament": tournament, "parts": parts}
    return render(request, "web/tournaments/hall.html", context)


@_public
def screen(request: HttpRequest, tournament: Tournament, code: str) -> HttpResponse:
    context = {
        "club": tournament.club,
        "tournament": tournament,
        "board": board_of(tournament),
        "link": request.build_absolute_uri(reverse("web:hall", args=[code])),
    }
    return render(request, "web/tournaments/screen.html", context)


@_public
def live(request: HttpRequest, tournament: Tournament, code: str) -> HttpResponse:
    """The parts of either page that change. Their ETag holds as long as they look the same."""
    board = board_of(tournament, is_poll=True)
    if "screen" in request.GET:
        parts = _part(board, "screen", tournament=tournament)
    else:
        parts = "".join(_for_phone(request, board).values())
    headers = {"ETag": etag_of(parts)}
    if is_seen(headers["ETag"], request.headers.get("If-None-Match", "")):
        return HttpResponseNotModified(headers=headers)
    return HttpResponse(parts, headers=headers)

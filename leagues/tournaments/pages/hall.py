"""The public link: a page for phones and one for the hall's screen, both live."""

from collections.abc import Callable, Sequence
from functools import wraps
from time import monotonic
from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.cache import patch_cache_control, set_response_etag
from django.utils.translation import get_language
from django.views.decorators.http import require_safe

from clubs.base import news
from clubs.base.addresses import url_if_phones_reach
from clubs.base.refusals import Refused
from clubs.names import MAX_NAME
from clubs.ui.visits import View, refusal_page
from leagues.tournaments.pages.board import Board, board_behind
from leagues.tournaments.pages.desk import REST_SECONDS, watch_tournament

A_PAGE = 50
MOST_FOUND = 8
# Enough for every entrant to look their name up.
MOST_PARTS = 2000


def _public(view: Callable[[HttpRequest, Board], HttpResponse]) -> View:
    @wraps(view)
    def page(request: HttpRequest, code: str) -> HttpResponse:
        try:
            board = board_behind(code, is_poll="If-None-Match" in request.headers)
        except Refused as refusal:
            return refusal_page(request, refusal, is_outsider=True)
        with timezone.override(board.tournament.club.zone):
            response = view(request, board)
        patch_cache_control(response, private=True, no_cache=True)
        response["X-Robots-Tag"] = "noindex"
        return response

    return require_safe(page)


def _context(board: Board, **more: Any) -> dict[str, Any]:
    return {"board": board, "tournament": board.tournament, "club": board.tournament.club, **more}


def _part(board: Board, name: str, *key: object, **more: Any) -> str:
    """Render a part of the page, once for each board and language."""
    key = (name, get_language(), *key)
    part = board.parts.get(key)
    if part is None:
        part = render_to_string(f"tournaments/hall_{name}.html", _context(board, **more))
        if len(board.parts) < MOST_PARTS:
            board.parts[key] = part
    return part


def _for_phone(request: HttpRequest, board: Board) -> dict[str, str]:
    query, ranked = request.GET, board.standings
    lists: dict[str, Sequence[object]] = {"teams": ranked.teams, "tables": board.tables}
    view = query["view"] if lists.get(query.get("view", "")) else "players"
    page = Paginator(lists.get(str(view), board.results), A_PAGE).get_page(query.get("page"))
    parts = {
        "state": _part(board, "state"),
        "list": _part(board, "list", view, page.number, view=view, page=page),
    }
    if name := query.get("q", "")[:MAX_NAME].strip():
        found = board.find(name)
        shown = {"found": found[:MOST_FOUND], "has_more": len(found) > MOST_FOUND}
        parts["found"] = _part(board, "found", name, **shown)
    return parts


@_public
def phone(request: HttpRequest, board: Board) -> HttpResponse:
    context = _context(board, parts=_for_phone(request, board))
    return render(request, "tournaments/hall.html", context)


@_public
def screen(request: HttpRequest, board: Board) -> HttpResponse:
    context = _context(
        board, link=url_if_phones_reach(request, request.path.removesuffix("screen/"))
    )
    return render(request, "tournaments/screen.html", context)


@_public
def live(request: HttpRequest, board: Board) -> HttpResponse:
    """The parts of either page that change. Their ETag holds as long as they look the same."""
    if "screen" in request.GET:
        parts = _part(board, "screen")
    else:
        parts = "".join(_for_phone(request, board).values())
    watch_tournament(request, board.tournament, board.session)
    if not news.is_quiet([board.tournament.club_id], board.looked):
        # The board may be resting on what it saw before the news.
        news.watch(request, within=max(board.rests_until - monotonic(), REST_SECONDS))
    set_response_etag(response := HttpResponse(parts))
    return response

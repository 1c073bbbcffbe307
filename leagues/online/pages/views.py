"""An online table's page. Its link opens nothing else of the club."""

from typing import Any

from django.http import HttpResponse
from django.middleware.csrf import get_token
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.cache import set_response_etag
from django.views.decorators.http import require_POST, require_safe

from clubs.base import news
from clubs.base.addresses import url_if_phones_reach
from clubs.people.services import players_of
from clubs.ui.visits import refusals_as_messages
from games.services import rules_of
from leagues.online.models import GUESTS, id_signed_by
from leagues.online.pages.board import Board
from leagues.online.pages.reasons import ranks_of_hands
from leagues.online.pages.visitors import Visitor, by_link, path_of, to_table
from leagues.online.rounds import RunningRound
from leagues.online.services import chairs


def _live_context(visitor: Visitor) -> dict[str, Any]:
    table = visitor.table
    board = Board(RunningRound(table.game), visitor) if table.game else None
    return {"visitor": visitor, "table": table, "board": board}


@require_safe
@by_link
def table_page(visitor: Visitor) -> HttpResponse:
    request, table = visitor.request, visitor.table
    # A guest's own link brings their chair to another device.
    brought = id_signed_by(GUESTS, request.GET.get("chair", ""))
    if chair := next((c for c in visitor.chairs if c.is_guest and c.id == brought), None):
        return to_table(chair)
    get_token(request)
    context = _live_context(visitor) | {
        "link": url_if_phones_reach(request, path_of(table)),
        "ranks": ranks_of_hands(rules_of(table.club), table.club.hand_names),
        "players": players_of(table.club_id).filter(active=True) if visitor.is_scorekeeper else (),
    }
    return render(request, "online/table.html", context)


@require_safe
@by_link
def live_parts(visitor: Visitor) -> HttpResponse:
    request, table, context = visitor.request, visitor.table, _live_context(visitor)
    news.watch(request, table.id, table.club_id)
    if board := context["board"]:
        news.watch(request, board.game.id)
        if (due_at := board.round.due_at) and due_at > timezone.now():
            news.watch(request, within=(due_at - timezone.now()).total_seconds())
    response = render(request, "online/live.html", context)
    set_response_etag(response)
    return response


@require_POST
@by_link
def take_seat(visitor: Visitor) -> HttpResponse:
    table = visitor.table
    with refusals_as_messages(visitor.request):
        if player := visitor.chair.player if visitor.chair else visitor.player:
            chairs.sit_down(table, player)
        else:
            return to_table(chairs.sit_down_as_guest(table, visitor.request.POST.get("name", "")))
    return redirect(path_of(table))

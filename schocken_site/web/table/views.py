"""The table and its TV view. They only show: the scripts write through the API."""

import hashlib
from collections import Counter
from typing import Any

from django.http import HttpResponse, HttpResponseNotModified
from django.utils.translation import get_language
from django.views.decorators.http import require_safe

from games.models import Game
from games.replay import state_of
from leagues.money.services.units import format_amount, unit_names
from schocken_site.web.decorators import Visit, club_page, id_in
from schocken_site.web.table import facts, fines
from schocken_site.web.table.board import Board
from schocken_site.web.table.tonight import tonight_at


@require_safe
@club_page()
def table(visit: Visit, template: str) -> HttpResponse:
    request, club = visit.request, visit.club
    tonight = tonight_at(club)
    own = visit.player.pk if visit.player else None
    game = tonight.game_for(id_in(request.GET.get("game")), own, follow="follow" in request.GET)
    players = list(club.players.values_list("id", "name", "active"))
    given = list(fines.given(tonight).select_related("player"))

    versions = [(each.pk, each.version) for each in [*tonight.games, game] if each]
    settings = (club.depth, club.house_rules, club.hand_names)
    shown = (versions, tonight.date, players, [fine.pk for fine in given], settings)
    digest = hashlib.sha256(repr((shown, visit.role, own, get_language())).encode()).hexdigest()
    etag = f'"{digest[:20]}"'
    # Only the scripts ask this. The answer has no ETag, or a browser would keep old messages.
    if request.headers.get("If-None-Match") == etag:
        return HttpResponseNotModified()

    names = {str(player): name for player, name, _ in players}
    active = [str(player) for player, _, is_active in players if is_active]
    units = unit_names(club.pk)
    losers = {each.pk: names.get(str(each.loser_id)) for each in tonight.games}
    told = facts.of_club(tonight) | {
        "etag": etag,
        "url": request.path,
        "names": names,
        "active": active,
        "game": None,
    }
    context: dict[str, Any] = {
        "section": "table",
        "facts": told,
        "games": [(each, losers[each.pk]) for each in reversed(tonight.games)],
        "tally": Counter(filter(None, losers.values())).most_common(),
        "fines": [(fine, format_amount(fine.amount, fine.unit, units)) for fine in given],
        "fine_types": fines.catalogue(club.pk, units) if visit.is_scorekeeper else [],
    }
    if game:
        # Read again with its state, so that version and board are of the same moment.
        game = Game.objects.get(pk=game.pk)
        board = Board(state_of(game), names, club.hand_names)
        successor = tonight.successor(game)
        # Whoever opens an earlier game means to stay with it.
        told["url"] += f"?game={game.pk}" + ("" if successor else "&follow=1")
        told["game"] = facts.of_game(game, board)
        context |= {
            "game": game,
            "board": board,
            "successor": successor,
            "my_turn": board.state.turn and board.state.turn.player == str(own),
            "bystanders": [
                {"id": player, "name": names[player]}
                for player in active
                if player not in board.state.playing
                and (board.state.stock or player in board.state.mats)
            ],
        }
    return visit.render(template, context)

from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.http import require_safe

from clubs.ui.visits import Visit, club_page
from games.history import History
from games.replay import log_of, namer
from games.view import view_of
from leagues.seasons.pages.dates import games_on


@require_safe
@club_page()
def game_page(visit: Visit, game: UUID) -> HttpResponse:
    club = visit.club
    found = get_object_or_404(club.games.select_related("evening").defer("state"), pk=game)
    log, name = log_of(found), namer(club.pk)
    ids = list(games_on(club, found.evening.date).values_list("pk", flat=True))
    neighbours = [None, *ids, None]
    context = {
        "section": "evenings",
        "game": found,
        "log": log,
        "view": view_of(found, name, log.state),
        "history": History(log, name, club.hand_names),
        "previous": neighbours[ids.index(game)],
        "next": neighbours[ids.index(game) + 2],
    }
    return visit.render("seasons/game.html", context)

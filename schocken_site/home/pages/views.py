"""The club's front page."""

from django.http import HttpResponse
from django.views.decorators.http import require_safe

from clubs.ui.visits import Visit, club_page
from games.models import Game
from games.tonight import tonight_at


@require_safe
@club_page()
def home(visit: Visit) -> HttpResponse:
    games = tonight_at(visit.club).games
    context = {
        "section": "home",
        "played": sum(game.status == Game.Status.FINISHED for game in games),
        "running": [game for game in games if game.status == Game.Status.PLAYING],
        "last_evening": visit.club.evenings.filter(date__lt=visit.club.today()).first(),
    }
    return visit.render("home/home.html", context)

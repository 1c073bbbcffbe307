"""Past evenings and their games. All evenings of one date are shown as one."""

from collections import Counter
from dataclasses import dataclass, field
from uuid import UUID

from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.http import require_safe

from clubs.ui.visits import Visit, club_page
from games.models import Evening, Game
from games.replay import namer
from games.rules.names import NAMES
from leagues.seasons.models import Season
from leagues.seasons.pages.choice import SeasonChoice
from leagues.seasons.pages.dates import games_on
from leagues.seasons.pages.leaderboard import rows_of
from leagues.seasons.services import statistics, tables

DATES_A_PAGE = 20


@dataclass
class Glance:
    """A date in the list."""

    evening: Evening
    losses: Counter[str] = field(default_factory=Counter)

    @property
    def games(self) -> int:
        return self.losses.total()

    @property
    def most_losses(self) -> int:
        return max(self.losses.values(), default=0)

    @property
    def worst(self) -> list[str]:
        return sorted(name for name, lost in self.losses.items() if lost == self.most_losses)


@require_safe
@club_page()
def evenings(visit: Visit) -> HttpResponse:
    club = visit.club
    dates = club.evenings.order_by("-date").values_list("date", flat=True).distinct()
    page = Paginator(dates, DATES_A_PAGE).get_page(visit.request.GET.get("page"))
    shown = club.evenings.filter(date__in=list(page))
    glances = {evening.date: Glance(evening) for evening in shown}
    finished = Game.objects.filter(evening__in=shown, status=Game.Status.FINISHED)
    name = namer(club.pk)
    for day, loser in finished.values_list("evening__date", "loser"):
        glances[day].losses[name(str(loser))] += 1
    context = {"section": "evenings", "page": page, "glances": glances.values()}
    return visit.render("seasons/evenings.html", context)


def _season_of(evening: Evening) -> Season | None:
    """Of several that hold its date, the one that began last."""
    seasons = Season.objects.filter(club=evening.club_id).defer("frozen").order_by("-starts_on")
    return seasons.filter(starts_on__lte=evening.date, ends_on__gte=evening.date).first()


@require_safe
@club_page()
def evening_page(visit: Visit, evening: UUID) -> HttpResponse:
    club, found = visit.club, get_object_or_404(visit.club.evenings, pk=evening)
    season, name = _season_of(found), namer(club.pk)
    # The named scorings rank an evening by par; a club's own formula ranks it itself.
    own = season if season and season.formula else None
    table = tables.evening_standings(club.pk, found.date, own)
    context = {
        "section": "evenings",
        "evening": found,
        "up_to_date": table.up_to_date,
        "rows": rows_of(table, visit.player.pk if visit.player else None),
        "choice": SeasonChoice(season, []),
        "points_query": SeasonChoice(own, []).query,
        "statistics": statistics.evening_statistics(club.pk, found.date),
        "hand_names": NAMES[club.hand_names],
        "games": [
            (game, name(str(game.loser_id)) if game.loser_id else None)
            for game in games_on(club, found.date)
        ],
    }
    return visit.render("seasons/evening.html", context)

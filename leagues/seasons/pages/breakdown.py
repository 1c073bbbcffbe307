"""A player's points, from the season's lines down to the game."""

from contextlib import suppress
from datetime import date
from typing import Any
from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.http import require_safe

from clubs.ui.visits import Visit, club_page
from leagues.seasons.formulas import formula_of
from leagues.seasons.models import Scoring, Season
from leagues.seasons.pages.choice import choose
from leagues.seasons.pages.leaderboard import lines_of, rows_of
from leagues.seasons.pages.points import Writer, writer_for
from leagues.seasons.services import points, tables


@require_safe
@club_page()
def by_evening(visit: Visit, player: UUID) -> HttpResponse:
    club, before = visit.club, None
    found, choice = get_object_or_404(club.players, pk=player), choose(visit.request, club)
    with suppress(ValueError):
        before = date.fromisoformat(visit.request.GET.get("before", ""))
    page, write = points.by_evening(club.pk, player, choice.season, before), _writer(choice.season)
    rows = rows_of(tables.standings(club.pk, choice.season), player)
    context = {
        "section": "season",
        "choice": choice,
        "player": found,
        "page": page,
        "up_to_date": page.up_to_date,
        "row": next((row for row in rows if row["own"]), None),
        "scoring": tables.explain_scoring(choice.season),
        "evenings": [
            _entry(one, write) | {"earned": one.earned is not None and write(one.earned)}
            for one in page.results
        ],
    }
    return visit.render("seasons/points.html", context)


@require_safe
@club_page()
def by_game(visit: Visit, player: UUID, evening: UUID) -> HttpResponse:
    club, choice = visit.club, choose(visit.request, visit.club)
    found = get_object_or_404(club.players, pk=player)
    day = get_object_or_404(club.evenings, pk=evening).date
    games, write = points.by_game(club.pk, player, day, choice.season), _writer(choice.season)
    context = {
        "section": "season",
        "choice": choice,
        "player": found,
        "day": day,
        "total": write(games.points),
        "divided": formula_of(choice.season).per,
        "games": [_entry(one, write) for one in games.results],
    }
    return visit.render("seasons/points_of_evening.html", context)


def _writer(season: Season | None) -> Writer:
    """Write plain numbers under `loss_rate`, since only a whole season's points are a rate."""
    scoring = season.scoring if season else Scoring.PAR
    return writer_for(Scoring.FORMULA if scoring == Scoring.LOSS_RATE else scoring)


def _entry(one: points.EveningPoints | points.GamePoints, write: Writer) -> dict[str, Any]:
    return {"of": one, "points": write(one.points), "parts": lines_of(one.parts, write)}

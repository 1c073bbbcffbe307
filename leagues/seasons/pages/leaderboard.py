"""A season's table with its course, and its records."""

from decimal import Decimal
from typing import Any
from uuid import UUID

from django.http import HttpResponse
from django.template.defaultfilters import floatformat
from django.views.decorators.http import require_safe

from clubs.models import Club
from clubs.ui.visits import Visit, club_page
from games.rules.names import NAMES
from leagues.seasons.pages.charts import EVENINGS_DRAWN, course_chart
from leagues.seasons.pages.choice import SeasonChoice, choose
from leagues.seasons.pages.points import Writer, writer_for
from leagues.seasons.services import statistics, tables
from leagues.seasons.wording import number


def rows_of(table: tables.Leaderboard, own: UUID | None = None) -> list[dict[str, Any]]:
    write = writer_for(table.scoring)
    return [
        {
            "standing": standing,
            "points": write(standing.points),
            "places": abs(standing.move or 0),
            "own": standing.player == own,
            "parts": lines_of(standing.parts, write),
        }
        for standing in table.results
    ]


def lines_of(parts: list[tables.Part], write: Writer) -> list[tuple[tables.Part, str, str]]:
    return [(part, _sum_of(part), write(part.points)) for part in parts if part.count]


def _sum_of(part: tables.Part) -> str:
    """The calculation that gives a line's points."""
    count, weight = floatformat(part.count, -2), number(Decimal(str(part.weight)))
    # The games or evenings that count, which are fewer than all where only the best evenings do.
    divisor = round(part.count * part.weight / part.points) if part.points else 1
    if divisor == 1:
        return f"{count} × {weight}"
    return f"{count} ÷ {divisor}" if part.weight == 1 else f"{count} × {weight} ÷ {divisor}"


def leaderboard_of(club: Club, choice: SeasonChoice, own: UUID | None = None) -> dict[str, Any]:
    """The public page shows all of this, so nothing about money belongs here."""
    table = tables.standings(club.pk, choice.season)
    course = tables.course(club.pk, choice.season, last=EVENINGS_DRAWN)
    return {
        "choice": choice,
        "up_to_date": table.up_to_date,
        "scoring": tables.explain_scoring(choice.season),
        "rows": rows_of(table, own),
        "chart": course_chart(course, writer_for(table.scoring), own),
    }


@require_safe
@club_page()
def leaderboard(visit: Visit) -> HttpResponse:
    choice, own = choose(visit.request, visit.club), visit.player.pk if visit.player else None
    context = {"section": "season", **leaderboard_of(visit.club, choice, own)}
    return visit.render("seasons/leaderboard.html", context)


@require_safe
@club_page()
def records(visit: Visit) -> HttpResponse:
    choice = choose(visit.request, visit.club)
    found = statistics.statistics(visit.club.pk, choice.season)
    context = {
        "section": "season",
        "choice": choice,
        "up_to_date": found.up_to_date,
        "statistics": found,
        "hand_names": NAMES[visit.club.hand_names],
        "records": [record for record in found.records if record.holders],
    }
    return visit.render("seasons/records.html", context)

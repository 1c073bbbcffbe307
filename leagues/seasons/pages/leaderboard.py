"""A season's table with its course."""

from decimal import Decimal
from typing import Any
from uuid import UUID

from django.http import HttpResponse
from django.template.defaultfilters import floatformat
from django.views.decorators.http import require_safe

from clubs.models import Club
from clubs.ui.visits import Visit, club_page
from leagues.seasons.pages.charts import EVENINGS_DRAWN, course_chart
from leagues.seasons.pages.choice import SeasonChoice, choose
from leagues.seasons.pages.points import Writer, writer_for
from leagues.seasons.services import tables
from leagues.seasons.services.current import is_over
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
        "champions": table.leaders if is_over(choice.season, club.today()) else [],
        "chart": course_chart(course, writer_for(table.scoring), own),
    }


@require_safe
@club_page()
def leaderboard(visit: Visit) -> HttpResponse:
    choice, own = choose(visit.request, visit.club), visit.player.pk if visit.player else None
    today, season = visit.club.today(), choice.season
    running = [one for one in choice.seasons if one.starts_on <= today and not is_over(one, today)]
    context = {"section": "season", **leaderboard_of(visit.club, choice, own)}
    if season and is_over(season, today):
        context |= {"to_close": not season.closed, "running": running[0] if running else None}
        context["lacks_next"] = all(is_over(one, today) for one in choice.seasons)
    return visit.render("seasons/leaderboard.html", context)

"""What a table has to note, because a club's own formula counts it."""

from datetime import date
from uuid import UUID

from leagues.events.lines import Line
from leagues.seasons.formulas import Formula, formula_of
from leagues.seasons.models import Scoring, Season


def counted_events(club_id: UUID, day: date) -> list[Line]:
    """List the lines of the club's own formulas, in all seasons that hold this day."""
    seasons = Season.objects.filter(
        club=club_id, scoring=Scoring.FORMULA, starts_on__lte=day, ends_on__gte=day
    )
    formulas = [
        Formula.of(stored) for stored in seasons.values_list("formula", flat=True) if stored
    ]
    return list(dict.fromkeys(line for formula in formulas for line in formula.counted))


def scored_events(club_id: UUID, day: date) -> list[Line]:
    """List the lines that decide any table on this day, whatever its scoring."""
    seasons = Season.objects.filter(club=club_id, starts_on__lte=day, ends_on__gte=day)
    formulas = [formula_of(season) for season in seasons.defer("frozen")]
    earning = [line for formula in formulas for line, points in formula.lines if points]
    return [*earning, *(line for formula in formulas for line, _best in formula.tie_breaks)]

"""How an evening ended. All evenings of one date count as one."""

from dataclasses import dataclass
from datetime import date

from clubs.models import Club
from leagues.seasons.models import DayCounts, Season
from leagues.seasons.services.current import season_on
from leagues.seasons.services.tables import Leaderboard, evening_standings


@dataclass
class EveningResult:
    season: Season | None
    ranked_by: Season | None  # None: by par
    table: Leaderboard


def result_on(club: Club, day: date) -> EveningResult:
    season = season_on(club.pk, day)
    # The named scorings rank an evening by par; a club's own formula ranks it itself.
    own = season if season and season.formula else None
    return EveningResult(season, own, evening_standings(club.pk, day, own))


def last_day_played(club: Club) -> date | None:
    """Read the latest date with a finished game. Wait for the settlement first."""
    days = DayCounts.objects.filter(club=club, has_games=True).order_by("-date")
    return days.values_list("date", flat=True).first()

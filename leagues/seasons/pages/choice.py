"""Which of a club's tables a page shows."""

from dataclasses import dataclass

from django.http import HttpRequest
from django.utils.translation import gettext as _

from clubs.base.access import absent
from clubs.models import Club
from clubs.ui.visits import id_in
from leagues.seasons.models import Season
from leagues.seasons.services.current import current_season

ALL_TIME = "all"


@dataclass(frozen=True)
class SeasonChoice:
    season: Season | None  # None: all time
    seasons: list[Season]

    @property
    def name(self) -> str:
        return self.season.name if self.season else _("All time")

    @property
    def query(self) -> str:
        """Keeps the choice on a link to another page."""
        return f"?season={self.season.pk if self.season else ALL_TIME}"


def choose(request: HttpRequest, club: Club) -> SeasonChoice:
    """Choose the table that `?season=` names, or else the current season's."""
    seasons = list(Season.objects.filter(club=club).defer("frozen"))
    wanted = request.GET.get("season")
    if wanted == ALL_TIME:
        return SeasonChoice(None, seasons)
    if wanted:
        named = [season for season in seasons if season.pk == id_in(wanted)]
        if not named:
            raise absent()
        return SeasonChoice(named[0], seasons)
    return SeasonChoice(current_season(club), seasons)

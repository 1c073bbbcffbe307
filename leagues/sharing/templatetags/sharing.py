from typing import Any

from django import template

from clubs.models import Club
from leagues.seasons.models import Season
from leagues.seasons.services.current import is_over
from leagues.sharing.content import posters, standings

register = template.Library()
register.filter("listed", posters.listed)


@register.simple_tag
def final_podium(
    club: Club, season: Season | None, rows: list[dict[str, Any]]
) -> list[posters.PodiumStep]:
    """Give the podium of a season that is over, from the rows that its page has read."""
    if not (season and is_over(season, club.today())):
        return []
    return standings.podium_of([row["standing"] for row in rows], season.scoring)

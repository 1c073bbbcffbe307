from typing import Any

from django import template

from leagues.seasons.models import Season
from leagues.sharing.content import champions, posters, standings

register = template.Library()
register.filter("listed", posters.listed)


@register.simple_tag
def final_podium(season: Season | None, rows: list[dict[str, Any]]) -> list[posters.PodiumStep]:
    """Give the podium of a season that is over, from the rows that its page has read."""
    if not (season and champions.is_over(season)):
        return []
    return standings.podium_of([row["standing"] for row in rows], season.scoring)

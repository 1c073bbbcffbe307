"""Who has won the club's seasons."""

from dataclasses import dataclass
from uuid import UUID

from django.db.models import Q
from django.db.models.fields.json import KeyTransform

from clubs.alphabet import alphabetical
from clubs.models import Club
from leagues.seasons.models import Season, Standings


@dataclass
class Title:
    """A season that is over. Its champions are all who share the first rank."""

    season: UUID
    season_name: str
    players: list[UUID]
    names: list[str]


def roll_of_champions(club: Club) -> list[Title]:
    """List the latest season first. Wait for the settlement before."""
    over = Season.objects.filter(
        Q(closed_at__isnull=False) | Q(ends_on__lt=club.today()), club=club
    )
    seasons = over.order_by("-ends_on", "-starts_on").values_list(
        "pk", "name", KeyTransform("rows", "frozen"), KeyTransform("merged_since", "frozen")
    )
    still_open = Standings.objects.filter(season__in=over.filter(closed_at=None))
    stored = dict(still_open.values_list("season", "rows"))
    names = {str(pk): name for pk, name in club.players.values_list("pk", "name")}
    titles = []
    for pk, name, frozen, names_then in seasons:
        first = [row["player"] for row in frozen or stored.get(pk, []) if row["rank"] == 1]
        named = sorted(((names_then or {}).get(one) or names[one], UUID(one)) for one in first)
        named.sort(key=lambda one: alphabetical(one[0]))
        if named:
            titles.append(Title(pk, name, [one[1] for one in named], [one[0] for one in named]))
    return titles

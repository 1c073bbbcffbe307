"""Which season a member means by "the season"."""

from datetime import date
from uuid import UUID

from django.db.models import Exists, OuterRef

from clubs.models import Club
from games.models import Game
from leagues.seasons.models import Season


def current_season(club: Club) -> Season | None:
    """Find the running season, or the last one until the new one has a game. None is all time."""
    today = club.today()
    games = Game.objects.filter(
        evening__club=club,
        evening__date__range=(OuterRef("starts_on"), OuterRef("ends_on")),
        status=Game.Status.FINISHED,
    )
    begun = club.seasons.filter(starts_on__lte=today).defer("frozen").annotate(played=Exists(games))
    # Of equals, `max` takes the first, which is the one that began last.
    return max(
        begun, key=lambda one: (one.played, min(one.ends_on, today), not one.closed), default=None
    )


def is_over(season: Season | None, today: date) -> bool:
    return season is not None and (season.closed or season.ends_on < today)


def season_on(club_id: UUID, day: date) -> Season | None:
    """Find the season that holds this date. Of several, it is the one that began last."""
    seasons = Season.objects.filter(club=club_id, starts_on__lte=day, ends_on__gte=day)
    return seasons.defer("frozen").order_by("-starts_on", "ends_on").first()

"""All evenings of one date are shown as one."""

from datetime import date

from django.db.models import QuerySet

from clubs.models import Club
from games.models import Game


def games_on(club: Club, day: date) -> QuerySet[Game]:
    games = Game.objects.filter(evening__club=club, evening__date=day).defer("state")
    return games.order_by("evening__created_at", "evening_id", "number")

"""Found by name when an evening is closed. See `leagues.money.services.closings`."""

from datetime import date
from uuid import UUID

from clubs.models import Club
from leagues.planning.models import Answer


def excused_on(club: Club, day: date) -> set[UUID]:
    if not club.calendar:
        return set()
    answers = Answer.objects.filter(evening__club=club, evening__date=day, excused=True)
    return set(answers.filter(evening__called_off=False).values_list("player", flat=True))

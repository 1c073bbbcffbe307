"""Found by name when an evening is closed. See `leagues.money.services.closings`."""

from datetime import date
from uuid import UUID

from clubs.models import Club


def excused_on(club: Club, day: date) -> set[UUID]:
    if not club.calendar:
        return set()
    evenings = club.planned_evenings.filter(date=day, called_off=False)
    return {each.player_id for one in evenings for each in one.answers.all() if each.excuses}

"""Giving a sheet another date."""

from datetime import date

from django.db import transaction
from django.utils.translation import gettext as _

from clubs.base.access import require
from clubs.base.features import require_switched_on
from clubs.base.locks import lock_club
from clubs.base.refusals import Conflict
from clubs.models import Club, Role, User
from games.services import save_evening
from leagues.paper.services import sheets
from leagues.paper.services.saving import refuse_future
from leagues.seasons.services.guard import refuse_if_closed


@transaction.atomic
def move_sheet(user: User | None, club: Club, day: date, to: date) -> None:
    """Moves what is stored for the day. If nothing is, it only checks that `to` takes a sheet."""
    require(user, club.pk, Role.SCOREKEEPER)
    require_switched_on(club, "paper")
    lock_club(club.pk)
    refuse_future(club, to)
    refuse_if_closed(club.pk, to, to)
    if day == to or not _holds_anything(club, day):
        return
    if _holds_anything(club, to):
        detail = _("That date has games or fines already. Move those first, or choose another.")
        raise Conflict("date_taken", detail, "date")
    for evening in sheets.evenings_on(club, day):
        evening.date = to
        save_evening(user, evening)


def _holds_anything(club: Club, day: date) -> bool:
    return bool(sheets.standing_games(club, day) or sheets.fines_on(club, day))

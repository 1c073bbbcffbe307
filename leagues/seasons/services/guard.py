"""Nothing changes within a closed season."""

from datetime import date
from typing import Any
from uuid import UUID

from django.utils.translation import gettext as _

from clubs.base.refusals import Conflict
from leagues.seasons.models import Season


def refuse_if_closed(club_id: UUID, first: date | None, last: date | None) -> None:
    """Call it in the transaction that changes these days (None: an open end).

    It locks their seasons, so none of them can close before that transaction ends.
    """
    covering = Season.objects.filter(
        club_id=club_id, starts_on__lte=last or date.max, ends_on__gte=first or date.min
    )
    locked = covering.select_for_update(no_key=True).order_by("id")
    for name, closed_at in locked.values_list("name", "closed_at"):
        if closed_at:
            raise season_closed(name)


def season_closed(name: str) -> Conflict:
    detail = _("The season “%(name)s” is closed. An owner of the club can reopen it.")
    return Conflict("season_closed", detail % {"name": name})


def guard_day(club_id: UUID, day: date, **_signal: Any) -> None:
    refuse_if_closed(club_id, day, day)

"""Nothing changes within a closed season."""

from collections.abc import Collection
from datetime import date
from typing import Any
from uuid import UUID

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from clubs.base.refusals import Conflict
from leagues.seasons.models import Season


def closed_seasons(club_id: UUID) -> QuerySet[Season]:
    """While the club is locked, no further season can close."""
    return Season.objects.filter(club_id=club_id, closed_at__isnull=False).defer("frozen")


def refuse_if_closed(
    club_id: UUID, first: date | None, last: date | None, instead: str = ""
) -> None:
    """Call it under the club's lock. None is an open end, and `instead` names another way."""
    covering = closed_seasons(club_id).filter(
        starts_on__lte=last or date.max, ends_on__gte=first or date.min
    )
    if season := covering.first():
        raise season_closed(season.name, instead)


def refuse_closed_days(club_id: UUID, days: Collection[date], **_signal: Any) -> None:
    for season in closed_seasons(club_id):
        if any(season.starts_on <= day <= season.ends_on for day in days):
            raise season_closed(season.name)


def season_closed(name: str, instead: str = "") -> Conflict:
    detail = _("The season “%(name)s” is closed. An owner of the club can reopen it.")
    if instead:
        detail = _("The season “%(name)s” is closed. %(instead)s Or ask an owner to reopen it.")
    return Conflict("season_closed", detail % {"name": name, "instead": instead})

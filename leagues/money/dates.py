"""On which day the books count an entry: never in the future, and never in a closed season."""

from dataclasses import dataclass
from datetime import date, timedelta
from uuid import UUID

from django.utils.translation import gettext as _

from clubs.base.refusals import Invalid
from leagues.seasons.models import Season


def refuse_future(day: date, today: date, attr: str = "date") -> None:
    if day > today:
        detail = _("This day lies in the future. The books take only what has happened.")
        raise Invalid("in_the_future", detail, attr)


@dataclass(frozen=True)
class ClosedPeriods:
    """A club's seasons, as they decide where an entry counts that is made late."""

    seasons: list[Season]

    @classmethod
    def of(cls, club_id: UUID) -> "ClosedPeriods":
        """Call it under the club's lock or the books lock. Closing a season takes both."""
        seasons = Season.objects.filter(club_id=club_id).select_related("club").defer("frozen")
        return cls(list(seasons))

    def carry(self, day: date) -> date | None:
        """Return the day on which a late entry counts in the cash report, or None if in time."""
        passed = [one for one in self.seasons if day <= _closed_until(one)]
        if not passed:
            return None
        closed = [one for one in passed if one.starts_on <= day]
        open_ = [
            one for one in self.seasons if not one.closed and one.starts_on <= day <= one.ends_on
        ]
        if open_ and not closed:
            return None
        # The money of a closed cup still belongs to the open year around it.
        around = [one.ends_on for one in open_ if all(_encloses(one, each) for each in closed)]
        return min([passed[0].club.today(), *around])


def _closed_until(season: Season) -> date:
    """Closing a season early does not close the days that were still to come."""
    if season.closed_on is None or season.closed_on < season.starts_on:
        return date.min
    return min(season.ends_on, season.closed_on - timedelta(days=1))


def _encloses(outer: Season, inner: Season) -> bool:
    spans = [(one.starts_on, one.ends_on) for one in (outer, inner)]
    within = outer.starts_on <= inner.starts_on and inner.ends_on <= outer.ends_on
    return within and spans[0] != spans[1]

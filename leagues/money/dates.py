"""On which days the books take an entry: none in the future, and none that has been signed."""

from dataclasses import dataclass
from datetime import date, timedelta
from uuid import UUID

from django.utils.translation import gettext as _

from clubs.base.refusals import Invalid
from clubs.models import Club
from leagues.seasons.services.guard import closed_seasons


def refuse_future(day: date, today: date, attr: str = "date") -> None:
    if day > today:
        detail = _("This day lies in the future. The books take only what has happened.")
        raise Invalid("in_the_future", detail, attr)


@dataclass(frozen=True)
class SignedDays:
    """All days up to the end of the last closed season, since earlier ones are in its opening."""

    last: date = date.min
    open_day: date = date.min

    def carry(self, day: date) -> date | None:
        """The day on which a late entry counts in the cash report. None if it is not late."""
        return self.open_day if day <= self.last else None


def signed_days(club_id: UUID) -> SignedDays:
    """Call it under the books lock, which closing a season takes too."""
    spans = list(closed_seasons(club_id).values_list("starts_on", "ends_on"))
    if not spans:
        return SignedDays()
    today = Club.objects.get(pk=club_id).today()
    # A season that was closed before it began must not hold up today's books.
    last = max((ends_on for starts_on, ends_on in spans if starts_on <= today), default=date.min)
    return SignedDays(last, max(today, last + timedelta(days=1)))

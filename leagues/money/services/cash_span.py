"""Which rows a cash report counts before its first day, and which up to its last."""

import datetime
from dataclasses import dataclass

from django.db.models import Q, QuerySet

from clubs.models import Club
from leagues.money.models import Voucher
from leagues.money.models.ledger import COUNTS_ON
from leagues.seasons.models import Season


@dataclass(frozen=True)
class CashSpan:
    """A report's days. Its filters need the alias `day`; `booked` names a row's time field."""

    club: Club
    first: datetime.date
    last: datetime.date
    # The closed season with these very dates. Its report stays as it was at closing.
    closed: Season | None
    # If these are a season's dates, the season that ended the day before.
    previous: Season | None

    @classmethod
    def of(cls, club: Club, first: datetime.date, last: datetime.date | None) -> "CashSpan":
        if last is None:
            return cls(club, first, max(first, club.today()), None, None)
        seasons = list(club.seasons.defer("frozen").order_by("starts_on", "closed_at"))
        same = [one for one in seasons if (one.starts_on, one.ends_on) == (first, last)]
        closed = next((one for one in same if one.closed), None)
        previous = next((one for one in seasons if same and (first - one.ends_on).days == 1), None)
        return cls(club, first, last, closed, previous)

    @property
    def today(self) -> datetime.date:
        return (self.closed and self.closed.closed_on) or self.club.today()

    def until_the_end(self, booked: str) -> Q:
        if self.closed:
            # Books from before `carried_to` hold late rows that their reports have always counted.
            its_own = Q(carried_to=None, day__gte=self.first, day__lt=self.closed.closed_on)
            in_time = Q(**{f"{booked}__lte": self.closed.closed_at})
            return Q(in_time | its_own, day__lte=self.last)
        # Balances include what is dated ahead, so it counts today at the latest.
        return Q(day__lte=self.last if self.last < self.today else datetime.date.max)

    def before_the_start(self, booked: str) -> Q:
        is_to_come = self.first > self.today and not self.closed
        early = self.until_the_end(booked) if is_to_come else Q(day__lt=self.first)
        if self.previous and self.previous.closed:
            # A season that was closed early hands its remaining days on to this one.
            since = {f"{booked}__gt": self.previous.closed_at, "day__gte": self.previous.closed_on}
            early &= ~Q(**since)
        return early

    def vouchers(self) -> QuerySet[Voucher]:
        """Return all vouchers up to the report's end, in the order in which they count."""
        return self._all_vouchers().filter(self.until_the_end("created_at"))

    def vouchers_since_closing(self) -> QuerySet[Voucher]:
        """Return the vouchers that came too late for a closed season's report."""
        dated = self._all_vouchers().filter(Q(day__lte=self.last))
        return dated.exclude(self.until_the_end("created_at"))

    def _all_vouchers(self) -> QuerySet[Voucher]:
        rows: QuerySet[Voucher] = Voucher.objects.filter(club=self.club).alias(day=COUNTS_ON)
        return rows.select_related("reverses").order_by("day", "created_at", "id")

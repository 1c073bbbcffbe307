"""Monthly dues: owed in full for each month of membership, at the price of the month's first."""

import calendar
import datetime
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from typing import Any
from uuid import UUID

from django.utils.formats import number_format
from django.utils.translation import gettext as _
from more_itertools import ilen

from clubs.base.refusals import Invalid
from clubs.models import Club, Player
from clubs.people.services import players_of
from leagues.money.models import DuesMark, OwnRate, Tariff

# The limit counts all of a club's members together: a hundred members for fifty years.
MOST_MONTHS = 60_000


@dataclass(frozen=True)
class MemberDues:
    player: UUID
    name: str
    since: datetime.date
    months: int
    amount: int  # cents


class Dues:
    """What a club's members owe under its tariffs, up to and including one month."""

    def __init__(self, club: Club, tariffs: Iterable[Tariff], month: datetime.date) -> None:
        dated = sorted(tariffs, key=lambda tariff: tariff.starts_on)
        self.club, self.month = club, month
        self.starts = [tariff.starts_on for tariff in dated]
        self.prices = [0, *(tariff.monthly_dues for tariff in dated)]
        self.first_month = next((one.dues_from for one in dated if one.monthly_dues), None)

    @classmethod
    def so_far(cls, club: Club, tried: Tariff | None = None) -> "Dues":
        """A `tried` tariff replaces the one of its date."""
        in_force = Tariff.objects.filter(club=club, withdrawn_at=None)
        by_day = {one.starts_on: one for one in [*in_force, tried] if one and one.starts_on}
        return cls(club, by_day.values(), club.today().replace(day=1))

    @classmethod
    def to_show(cls, club: Club, tried: Tariff | None = None) -> "Dues":
        """Where dues have yet to begin, their first month stands in for this one."""
        dues = cls.so_far(club, tried)
        dues.month = max(dues.month, dues.first_month or dues.month)
        return dues

    def of(self, player: Player) -> dict[datetime.date, int]:
        """Return the cents that the player owes, by the first of each month that costs any."""
        if not self.first_month:
            return {}
        days = calendar.monthrange(self.month.year, self.month.month)[1]
        months = player.member_months(self.month.replace(day=days))
        months = months[bisect_left(months, self.first_month) :]
        priced = ((first, self.prices[bisect_right(self.starts, first)]) for first in months)
        owed = {first: self._rate(player, first, price) for first, price in priced if price}
        return {first: price for first, price in owed.items() if price}

    def _rate(self, player: Player, month: datetime.date, usual: int) -> int:
        return next((one.amount for one in self.own_rates[player.pk] if one.covers(month)), usual)

    @cached_property
    def own_rates(self) -> defaultdict[UUID, list[OwnRate]]:
        """Each player's rates that are in force, the last entered first."""
        rates = OwnRate.objects.filter(club=self.club, withdrawn_at=None).select_related("player")
        found = defaultdict(list)
        for rate in rates.order_by("-created_at", "id"):
            found[rate.player.merged_into_id or rate.player_id].append(rate)
        return found

    def by_member(self) -> list[MemberDues]:
        return [
            MemberDues(player.pk, player.name, min(owed), len(owed), sum(owed.values()))
            for player in self._players()
            if (owed := self.of(player))
        ]

    def are_too_many(self) -> bool:
        if not self.first_month:
            return False
        # Nearly every club is so far below the limit that nothing has to be counted.
        years = self.month.year - self.first_month.year + 1
        if players_of(self.club.pk).count() * years * 12 <= MOST_MONTHS:
            return False
        months = (month for player in self._players() for month in self.of(player))
        return ilen(islice(months, MOST_MONTHS + 1)) > MOST_MONTHS

    def check(self, attr: str | None = None) -> None:
        if self.are_too_many():
            raise Invalid("too_many_dues", too_many_dues(), attr)

    def _players(self) -> Iterator[Player]:
        if self.first_month:
            yield from players_of(self.club.pk).prefetch_related("periods", "club")


def too_many_dues() -> str:
    detail = _(
        "The books hold at most %(most)s months of dues, of all members together. "
        "Let the dues or the memberships begin later."
    )
    return detail % {"most": number_format(MOST_MONTHS, force_grouping=True)}


def refuse_too_many_dues(club: Club, **_signal: Any) -> None:
    Dues.so_far(club).check()


def next_due(club_id: UUID) -> datetime.datetime | None:
    """Return when the first month without booked dues begins, if the club has dues."""
    if not Tariff.objects.filter(club_id=club_id, withdrawn_at=None, monthly_dues__gt=0).exists():
        return None
    booked = DuesMark.objects.select_related("club").get(club_id=club_id)
    first = (booked.month + datetime.timedelta(days=31)).replace(day=1)
    return datetime.datetime.combine(first, datetime.time(), booked.club.zone)

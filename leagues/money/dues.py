"""Monthly dues: owed in full for each month of membership, at the price of the month's first."""

import calendar
import datetime
from bisect import bisect_right
from uuid import UUID

from clubs.models import Club
from clubs.people.services import players_of
from leagues.money.charges import Charge, Charges
from leagues.money.models import CENT, Cause, DuesMark
from leagues.money.services.tariffs import tariffs_in_force


def this_month(club_id: UUID) -> datetime.date:
    return Club.objects.get(pk=club_id).today().replace(day=1)


def next_due(club_id: UUID) -> datetime.datetime | None:
    """When the first month begins whose dues are not booked, if the club has dues."""
    if not tariffs_in_force(club_id).filter(monthly_dues__gt=0).exists():
        return None
    booked = DuesMark.objects.select_related("club").get(club_id=club_id)
    first = (booked.month + datetime.timedelta(days=31)).replace(day=1)
    return datetime.datetime.combine(first, datetime.time(), booked.club.zone)


def dues_until(club_id: UUID, month: datetime.date) -> Charges:
    tariffs = list(tariffs_in_force(club_id).order_by("starts_on"))
    if not any(tariff.monthly_dues for tariff in tariffs):
        return Charges()
    starts = [tariff.starts_on for tariff in tariffs]
    prices = [0, *(tariff.monthly_dues for tariff in tariffs)]
    last_day = month.replace(day=calendar.monthrange(month.year, month.month)[1])
    players = players_of(club_id).prefetch_related("periods", "club")
    return +Charges(
        {
            Charge(first, Cause.DUES, player.pk, None, CENT): prices[bisect_right(starts, first)]
            for player in players
            for first in player.member_months(last_day)
        }
    )

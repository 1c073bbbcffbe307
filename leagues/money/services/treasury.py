"""What the kitty holds, and who still owes it money."""

import datetime
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple
from uuid import UUID

from django.db.models import Max, Q, QuerySet, Sum
from django.db.models.functions import Coalesce

from clubs.alphabet import alphabetical
from clubs.models import Club
from clubs.people.services import merged_ids
from leagues.money.models import CENT, Balance, Reminder, Voucher
from leagues.money.services.balances import debts_by_day
from leagues.money.services.reported_payments import waiting_in
from leagues.money.services.tariffs import tariff_on

# A debt's age is followed back only this far, so that the years before are never read.
OLDEST_AGE = datetime.timedelta(days=365)
PLAYER = Coalesce("player__merged_into", "player")


class Holdings(NamedTuple):
    box: int
    bank: int


@dataclass(frozen=True)
class KittyDebtor:
    player: UUID
    name: str
    amount: int
    overdue: int
    # The first day on which the oldest unpaid debt was overdue. None if that is over a year ago.
    overdue_since: datetime.date | None
    reported: int
    reminded_at: datetime.datetime | None


@dataclass(frozen=True)
class Treasury:
    box: int
    bank: int
    outstanding: int
    overdue: int
    # What the kitty owes its players.
    credit: int
    has_due_date: bool
    debtors: list[KittyDebtor]

    @property
    def to_remind(self) -> list[KittyDebtor]:
        return [one for one in self.debtors if one.reported < one.amount]

    @property
    def worth(self) -> int:
        return self.box + self.bank + self.outstanding - self.credit


def holdings(vouchers: QuerySet[Voucher]) -> Holdings:
    sums = vouchers.aggregate(all=Sum("cash", default=0), bank=Sum("banked", default=0))
    return Holdings(sums["all"] - sums["bank"], sums["bank"])


def treasury(club: Club) -> Treasury:
    """Return the kitty's figures in cents, with the debtor who is longest overdue first."""
    money = Balance.objects.filter(Q(debtor=None) | Q(creditor=None), club=club, unit=CENT)
    balances = list(money.select_related("debtor"))
    owing = [one for one in balances if one.debtor]
    due_days = tariff_on(club.pk, club.today()).due_days
    overdue = {} if due_days is None or not owing else _overdue(club, owing, due_days)
    reported = Counter[UUID]()
    for player, amount in waiting_in(club.pk).values_list(PLAYER, "amount"):
        reported[player] += amount
    reminders = Reminder.objects.filter(club=club).values_list(PLAYER)
    reminded = dict(reminders.annotate(last=Max("created_at")))
    debtors = [
        KittyDebtor(
            debtor.pk,
            debtor.name,
            one.amount,
            *overdue.get(debtor.pk, (0, None)),
            reported[debtor.pk],
            reminded.get(debtor.pk),
        )
        for one in owing
        if (debtor := one.debtor)
    ]
    debtors.sort(
        key=lambda d: (
            not d.overdue,
            d.overdue_since or datetime.date.min,
            -d.amount,
            alphabetical(d.name),
        )
    )
    return Treasury(
        *holdings(Voucher.objects.filter(club=club)),
        outstanding=sum(one.amount for one in debtors),
        overdue=sum(one.overdue for one in debtors),
        credit=sum(one.amount for one in balances if one.creditor_id),
        has_due_date=due_days is not None,
        debtors=debtors,
    )


def _overdue(
    club: Club, owing: Sequence[Balance], due_days: int
) -> dict[UUID | None, tuple[int, datetime.date | None]]:
    """Payments cover the oldest debt first, so a balance is traced back from today."""
    today, term = club.today(), datetime.timedelta(due_days)
    with_kitty = (Q(debtor=None) | Q(creditor=None)) & Q(unit=CENT)
    charged = debts_by_day(club.pk, today - term - OLDEST_AGE, merged_ids(club.pk), with_kitty)
    found: dict[UUID | None, tuple[int, datetime.date | None]] = {}
    for one in owing:
        days = charged[one.debtor_id, None, CENT]
        recent = max(0, sum(amount for day, amount in days.items() if day >= today - term))
        left, since = one.amount - recent, None
        for day in sorted((day for day in days if day < today - term), reverse=True):
            left -= days[day]
            if left <= 0:
                since = day + term + datetime.timedelta(days=1)
                break
        if one.amount > recent:
            found[one.debtor_id] = one.amount - recent, since
    return found

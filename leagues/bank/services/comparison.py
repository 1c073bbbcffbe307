"""Holds the bank's balance against the books'."""

import datetime
from bisect import bisect
from dataclasses import dataclass
from itertools import accumulate, pairwise, takewhile
from uuid import UUID

from django.db import transaction
from django.db.models import Q, Sum
from django.db.models.functions import Coalesce
from django.utils.translation import gettext as _

from clubs.base.access import require
from clubs.base.locks import lock_books
from clubs.base.refusals import Conflict
from clubs.models import Club, Role, User
from leagues.bank.models import BankBalance, BankLine, LineState
from leagues.money.models import CENT, Cause, Method, Voucher
from leagues.money.services.vouchers import enter_voucher


@dataclass(frozen=True)
class BankComparison:
    """All figures are cents at the end of `date`, the last day of which the bank told a balance.

    `difference` is the bank's less ours, and has stood since `since`. `open` of it is in lines that
    are not booked yet, and `opening` was in the account before the books knew of it.
    """

    date: datetime.date | None
    bank: int | None
    ours: int | None
    difference: int | None
    since: datetime.date | None
    open: int
    opening: int


def compare(club_id: UUID) -> BankComparison:
    told = dict(BankBalance.objects.filter(club=club_id).values_list("date", "amount"))
    if not told:
        return BankComparison(None, None, None, None, None, 0, 0)
    moves, last = _moves(club_id), max(told)
    ours = sum(cents for day, cents in moves.items() if day <= last)
    since = None if ours == told[last] else _differs_since(club_id, told, moves)
    lines = BankLine.objects.in_state(LineState.OPEN).filter(club=club_id, same_as=None)
    unbooked = lines.filter(date__lte=last).aggregate(sum=Sum("amount"))["sum"] or 0
    opening = _opening(club_id, told, moves)[1]
    return BankComparison(last, told[last], ours, told[last] - ours, since, unbooked, opening)


@transaction.atomic
def book_opening(user: User | None, club: Club) -> Voucher:
    """Enter what the account held before its first statement."""
    require(user, club.pk, Role.TREASURER)
    lock_books(club.pk)
    told = dict(BankBalance.objects.filter(club=club).values_list("date", "amount"))
    day, amount = _opening(club.pk, told, _moves(club.pk))
    if not (day and amount):
        raise Conflict("no_opening", _("The books know the account's opening balance already."))
    voucher = Voucher(club=club, kind=Cause.OPENING, date=day, unit=CENT, amount=amount)
    voucher.method = Method.BANK
    return enter_voucher(user, voucher)


def _moves(club_id: UUID) -> dict[datetime.date, int]:
    """Count a voucher on its line's day. One that was reversed by hand never met the bank."""
    never = Q(reversed_by__isnull=False, reversed_by__bank_line=None)
    never |= Q(reverses__isnull=False, bank_line=None)
    vouchers = Voucher.objects.filter(club=club_id).exclude(banked=0).exclude(never)
    days = vouchers.values(day=Coalesce("bank_line__date", "date")).annotate(sum=Sum("banked"))
    return dict(days.order_by().values_list("day", "sum"))


def _differs_since(
    club_id: UUID, told: dict[datetime.date, int], moves: dict[datetime.date, int]
) -> datetime.date | None:
    lines = BankLine.objects.filter(club=club_id, same_as=None).order_by()
    at_the_bank = dict(lines.values_list("date").annotate(Sum("amount")))
    days = sorted({*told, *moves, *at_the_bank})
    ours = dict(zip(days, accumulate(moves.get(day, 0) for day in days), strict=True))
    summed = dict(zip(days, accumulate(at_the_bank.get(day, 0) for day in days), strict=True))
    known = dict(told)
    for one, later in pairwise(sorted(told)):
        # Where the lines lead from one balance to the next, the days between are known too.
        if (before := told[one] - summed[one]) == told[later] - summed[later]:
            between = days[bisect(days, one) : bisect(days, later)]
            known |= {day: before + summed[day] for day in between}
    differing = takewhile(lambda day: known[day] != ours[day], sorted(known, reverse=True))
    return min(differing, default=None)


def _opening(
    club_id: UUID, told: dict[datetime.date, int], moves: dict[datetime.date, int]
) -> tuple[datetime.date | None, int]:
    """It is offered only while the books hold neither an opening balance nor anything earlier."""
    first = BankLine.objects.filter(club=club_id).first()
    openings = Voucher.objects.filter(club=club_id, kind=Cause.OPENING, banked__gt=0)
    if (
        not (told and first and min(told) < first.date)
        or openings.filter(reversed_by=None).exists()
    ):
        return None, 0
    day = min(told)
    return day, 0 if any(moved <= day for moved in moves) else max(told[day], 0)

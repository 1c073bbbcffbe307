"""The treasurer's report: the cash box and what is owed to the kitty, from opening to closing."""

import datetime
from collections import Counter, defaultdict
from dataclasses import dataclass
from uuid import UUID

from django.db.models import Q, Sum
from django.utils.translation import gettext as _

from clubs.models import Player
from clubs.people.services import survivors
from leagues.money.models.ledger import Cause, LedgerEntry, Voucher
from leagues.money.services.statements import check_span


@dataclass(frozen=True)
class CashLine:
    voucher: UUID
    date: datetime.date
    kind: str
    text: str
    amount: int  # cents; negative when they left the box


@dataclass(frozen=True)
class Movement:
    cause: str
    text: str
    amount: int


@dataclass(frozen=True)
class Debtor:
    player: UUID
    name: str
    amount: int


@dataclass(frozen=True)
class Owed:
    """What all players together owe the kitty in one unit; credit counts against it."""

    unit: str
    opening: int
    movements: list[Movement]
    closing: int
    debtors: list[Debtor]


@dataclass(frozen=True)
class CashReport:
    """opening_cash + brought_in + paid_in - paid_out - expenses = closing_cash, in cents."""

    first: datetime.date
    last: datetime.date
    opening_cash: int
    brought_in: int
    paid_in: int
    paid_out: int
    expenses: int
    closing_cash: int
    lines: list[CashLine]
    owed: list[Owed]


def cash_report(club_id: UUID, first: datetime.date, last: datetime.date) -> CashReport:
    check_span(first, last)
    who = survivors(club_id)
    names = dict(Player.objects.filter(club_id=club_id).values_list("pk", "name"))
    vouchers = Voucher.objects.filter(club_id=club_id).exclude(cash=0)
    opening = vouchers.filter(date__lt=first).aggregate(cash=Sum("cash", default=0))["cash"]
    sums: Counter[tuple[str, bool]] = Counter()
    lines = []
    for one in vouchers.filter(date__range=(first, last)).order_by("date", "created_at"):
        sums[one.kind, one.creditor_id is not None] += one.cash
        player = one.debtor_id or one.creditor_id
        words = [one.get_kind_display(), names[who[player]] if player else "", one.note]
        text = ", ".join(word for word in words if word)
        if one.reverses_id:
            text = _("Reversed: %(cause)s") % {"cause": text}
        lines.append(CashLine(one.pk, one.date, one.kind, text, one.cash))
    return CashReport(
        first=first,
        last=last,
        opening_cash=opening,
        brought_in=sums[Cause.OPENING, False],
        paid_in=sums[Cause.PAYMENT, False],
        paid_out=-sums[Cause.PAYMENT, True],
        expenses=-sums[Cause.EXPENSE, False],
        closing_cash=opening + sum(line.amount for line in lines),
        lines=lines,
        owed=_owed(club_id, first, last, who, names),
    )


def _owed(
    club_id: UUID,
    first: datetime.date,
    last: datetime.date,
    who: dict[UUID, UUID],
    names: dict[UUID, str],
) -> list[Owed]:
    sums = (
        LedgerEntry.objects.filter(Q(debtor=None) | Q(creditor=None), club=club_id, date__lte=last)
        .values_list("unit", "cause", "debtor", "creditor")
        .annotate(early=Sum("amount", filter=Q(date__lt=first), default=0), total=Sum("amount"))
    )
    opening: Counter[str] = Counter()
    by_cause: defaultdict[str, Counter[str]] = defaultdict(Counter)
    by_player: defaultdict[str, Counter[UUID]] = defaultdict(Counter)
    for unit, cause, debtor, creditor, early, total in sums:
        sign = 1 if debtor else -1
        opening[unit] += sign * early
        by_cause[unit][cause] += sign * (total - early)
        by_player[unit][who[debtor or creditor]] += sign * total
    return [
        Owed(
            unit=unit,
            opening=opening[unit],
            movements=[
                Movement(cause.value, str(cause.label), by_cause[unit][cause])
                for cause in Cause
                if by_cause[unit][cause]
            ],
            closing=by_player[unit].total(),
            debtors=sorted(
                (Debtor(pk, names[pk], owes) for pk, owes in by_player[unit].items() if owes),
                key=lambda debtor: debtor.name,
            ),
        )
        for unit in sorted(by_player)
    ]

"""The treasurer's report: the cash box and what is owed to the kitty, from opening to closing."""

import datetime
from collections import Counter, defaultdict
from dataclasses import dataclass
from uuid import UUID

from django.db.models import Q, Sum
from django.db.models.functions import Coalesce
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from clubs.models import Club
from clubs.people.spellings import Spelling, spellings
from games.rules.names import renamed
from leagues.money.models.ledger import Cause, LedgerEntry, Voucher
from leagues.money.services.statements import check_span
from leagues.money.services.voucher_kinds import KINDS
from leagues.seasons.services.guard import closed_seasons

COUNTS_ON = Coalesce("carried_to", "date")
LAID_OUT = Q(kind=Cause.EXPENSE, cash=0)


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
    late: int  # the part of it that is for closed seasons


@dataclass(frozen=True)
class Debtor:
    player: UUID
    name: str
    amount: int


@dataclass(frozen=True)
class OwedToKitty:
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
    # Expenses that players paid. They leave the box only when the kitty pays them back.
    laid_out: int
    laid_out_lines: list[CashLine]
    owed: list[OwedToKitty]

    @property
    def all_expenses(self) -> int:
        return self.expenses + self.laid_out


def cash_report(club_id: UUID, first: datetime.date, last: datetime.date) -> CashReport:
    check_span(first, last)
    # A closed season's report keeps apart the players who were merged after it was signed.
    signed = closed_seasons(club_id).filter(starts_on=first, ends_on=last).order_by("closed_at")
    who = spellings(club_id, signed.values_list("closed_at", flat=True).first())
    vouchers = Voucher.objects.filter(club_id=club_id).alias(day=COUNTS_ON)
    opening = vouchers.filter(day__lt=first).aggregate(cash=Sum("cash", default=0))["cash"]
    within = (
        vouchers.filter(day__range=(first, last))
        .select_related("reverses")
        .order_by("day", "created_at")
    )
    sums: Counter[str] = Counter()
    lines = []
    for one in within.exclude(cash=0):
        kind, came_in = KINDS[one.kind], (one.reverses or one).cash > 0
        sums[kind.cash_in if came_in else kind.cash_out] += one.cash
        lines.append(_line(one, one.cash, who))
    laid_out = [
        _line(one, one.amount if one.reverses else -one.amount, who)
        for one in within.filter(LAID_OUT)
    ]
    return CashReport(
        first=first,
        last=last,
        opening_cash=opening,
        brought_in=sums["brought_in"],
        paid_in=sums["paid_in"],
        paid_out=-sums["paid_out"],
        expenses=-sums["expenses"],
        closing_cash=opening + sums.total(),
        lines=lines,
        laid_out=-sum(line.amount for line in laid_out),
        laid_out_lines=laid_out,
        owed=_owed(Club.objects.get(pk=club_id), first, last, who),
    )


def _line(voucher: Voucher, amount: int, who: dict[UUID, Spelling]) -> CashLine:
    player = voucher.debtor_id or voucher.creditor_id
    words = [voucher.get_kind_display(), who[player].name if player else "", voucher.note]
    text = ", ".join(word for word in words if word)
    if voucher.reverses:
        text = _("Reversed: %(cause)s") % {"cause": text}
    if (refers_to := (voucher.reverses or voucher).date) != voucher.counts_on:
        day = date_format(refers_to, "SHORT_DATE_FORMAT")
        text = _("%(what)s (of %(day)s)") % {"what": text, "day": day}
    return CashLine(voucher.pk, voucher.counts_on, voucher.kind, text, amount)


def _owed(
    club: Club, first: datetime.date, last: datetime.date, who: dict[UUID, Spelling]
) -> list[OwedToKitty]:
    sums = (
        LedgerEntry.objects.alias(day=COUNTS_ON)
        .filter(Q(debtor=None) | Q(creditor=None), club=club, day__lte=last)
        .values_list("unit", "cause", "debtor", "creditor")
        .annotate(
            early=Sum("amount", filter=Q(day__lt=first), default=0),
            late=Sum("amount", filter=Q(carried_to__gte=first), default=0),
            total=Sum("amount"),
        )
    )
    opening: Counter[str] = Counter()
    moved: Counter[tuple[str, str]] = Counter()
    carried: Counter[tuple[str, str]] = Counter()
    by_player: defaultdict[str, Counter[Spelling]] = defaultdict(Counter)
    for unit, cause, debtor, creditor, early, late, total in sums:
        sign = 1 if debtor else -1
        opening[unit] += sign * early
        moved[unit, cause] += sign * (total - early)
        carried[unit, cause] += sign * late
        by_player[unit][who[debtor or creditor]] += sign * total
    labels = {cause: renamed(label, club.hand_names) for cause, label in Cause.choices}
    return [
        OwedToKitty(
            unit=unit,
            opening=opening[unit],
            movements=[
                Movement(cause, label, moved[unit, cause], carried[unit, cause])
                for cause, label in labels.items()
                if moved[unit, cause] or carried[unit, cause]
            ],
            closing=by_player[unit].total(),
            debtors=sorted(
                (Debtor(one.id, one.name, owes) for one, owes in by_player[unit].items() if owes),
                key=lambda debtor: (debtor.name, debtor.player),
            ),
        )
        for unit in sorted(by_player)
    ]

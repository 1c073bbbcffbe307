"""The treasurer's report: the cash box and what is owed to the kitty, from opening to closing."""

import datetime
from collections import Counter, defaultdict
from dataclasses import dataclass
from uuid import UUID

from django.db.models import Sum
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from clubs.models import Club
from clubs.people.spellings import Spelling, spellings
from leagues.money.models import Cause, Method, Voucher
from leagues.money.services.cash_span import CashSpan
from leagues.money.services.kitty_debts import OwedToKitty, owed_to_kitty
from leagues.money.services.statements import check_span
from leagues.money.services.voucher_kinds import KINDS


@dataclass(frozen=True)
class CashLine:
    voucher: UUID
    date: datetime.date
    kind: str
    text: str
    amount: int  # cents; negative when they left the kitty
    method: str


@dataclass(frozen=True)
class Holding:
    """The box or the bank account: opening + moved + transferred = closing."""

    opening: int
    moved: int
    transferred: int
    closing: int


@dataclass(frozen=True)
class CashReport:
    """opening_cash + brought_in + paid_in + incomes - paid_out - expenses = closing_cash."""

    first: datetime.date
    last: datetime.date
    opening_cash: int
    brought_in: int
    paid_in: int
    incomes: int
    paid_out: int
    expenses: int
    closing_cash: int
    lines: list[CashLine]
    box: Holding
    bank: Holding
    # Their amounts are what went into the bank.
    transfers: list[CashLine]
    # Expenses that players paid. They leave the box only when the kitty pays them back.
    laid_out: int
    laid_out_lines: list[CashLine]
    # Incomes that players hold. They reach the box only when the players pay.
    collected: int
    collected_lines: list[CashLine]
    owed: list[OwedToKitty]

    @property
    def all_expenses(self) -> int:
        return self.expenses + self.laid_out

    @property
    def all_incomes(self) -> int:
        return self.incomes + self.collected

    @property
    def has_bank(self) -> bool:
        banked = any(line.method == Method.BANK for line in self.lines)
        return bool(banked or self.transfers or self.bank.opening)


def cash_report(
    club_id: UUID, first: datetime.date, last: datetime.date | None = None
) -> CashReport:
    """Without `last` it runs up to now, even if a closed season has the same dates."""
    span = CashSpan.of(Club.objects.get(pk=club_id), first, last)
    check_span(first, span.last)
    # A closed season's report keeps apart the players who were merged after it was signed.
    who = spellings(club_id, span.closed.closed_at if span.closed else None)
    early = span.before_the_start("created_at")
    before = (
        span.vouchers()
        .filter(early)
        .aggregate(all=Sum("cash", default=0), bank=Sum("banked", default=0))
    )
    today = span.today
    sums: Counter[str] = Counter()
    lines, transfers, with_players = [], [], defaultdict(list)
    for one in span.vouchers().exclude(early):
        if one.cash:
            kind, came_in = KINDS[one.kind], (one.reverses or one).cash > 0
            sums[kind.cash_in if came_in else kind.cash_out] += one.cash
            lines.append(_line(one, one.cash, who, today))
        elif one.banked:
            transfers.append(_line(one, one.banked, who, today))
        elif one.kind in (Cause.EXPENSE, Cause.INCOME):
            gained = (one.kind == Cause.INCOME) != bool(one.reverses)
            amount = one.amount if gained else -one.amount
            with_players[one.kind].append(_line(one, amount, who, today))
    laid_out, collected = with_players[Cause.EXPENSE], with_players[Cause.INCOME]
    return CashReport(
        first=first,
        last=span.last,
        opening_cash=before["all"],
        brought_in=sums["brought_in"],
        paid_in=sums["paid_in"],
        incomes=sums["incomes"],
        paid_out=-sums["paid_out"],
        expenses=-sums["expenses"],
        closing_cash=before["all"] + sums.total(),
        lines=lines,
        box=_holding(Method.CASH, before["all"] - before["bank"], lines, -_total(transfers)),
        bank=_holding(Method.BANK, before["bank"], lines, _total(transfers)),
        transfers=transfers,
        laid_out=-_total(laid_out),
        laid_out_lines=laid_out,
        collected=_total(collected),
        collected_lines=collected,
        owed=owed_to_kitty(span, who),
    )


def cash_since_closing(span: CashSpan) -> list[CashLine]:
    """The money that a closed season's report leaves out because it was entered afterwards."""
    who, today = spellings(span.club.pk, None), span.club.today()
    late = span.vouchers_since_closing().exclude(cash=0)
    return [_line(one, one.cash, who, today) for one in late]


def _total(lines: list[CashLine]) -> int:
    return sum(line.amount for line in lines)


def _holding(method: Method, opening: int, lines: list[CashLine], transferred: int) -> Holding:
    moved = _total([line for line in lines if line.method == method])
    return Holding(opening, moved, transferred, opening + moved + transferred)


def _line(
    voucher: Voucher, amount: int, who: dict[UUID, Spelling], today: datetime.date
) -> CashLine:
    player = voucher.debtor_id or voucher.creditor_id
    words = [voucher.get_kind_display(), who[player].name if player else "", voucher.note]
    if voucher.kind == Cause.TRANSFER:
        words[0] = voucher.parties
    text = ", ".join(word for word in words if word)
    if voucher.reverses:
        text = _("Reversed: %(cause)s") % {"cause": text}
    counts_on = min(voucher.counts_on, today)
    if (refers_to := (voucher.reverses or voucher).date) != counts_on:
        day = date_format(refers_to, "SHORT_DATE_FORMAT")
        text = _("%(what)s (of %(day)s)") % {"what": text, "day": day}
    return CashLine(voucher.pk, counts_on, voucher.kind, text, amount, voucher.method)

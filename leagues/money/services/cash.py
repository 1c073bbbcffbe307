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
from leagues.money.models import Category, Cause, Method, Voucher
from leagues.money.services.cash_span import CashSpan
from leagues.money.services.kitty_debts import OwedToKitty, owed_to_kitty
from leagues.money.services.statements import check_span
from leagues.money.services.voucher_kinds import KINDS

# A player may lay out or collect the money of these, instead of the box or the bank.
WITH_PLAYERS = (Cause.EXPENSE, Cause.SPLIT, Cause.INCOME)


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
class CashSum:
    """The money of one category of expenses, or else of one kind of voucher."""

    key: str
    text: str
    amount: int
    # Players laid this out or collected it, so it is not part of `amount`.
    by_players: int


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
    # opening_cash + came_in - went_out = closing_cash
    came_in: list[CashSum]
    went_out: list[CashSum]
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
    def all_in(self) -> int:
        return sum(one.amount for one in self.came_in)

    @property
    def all_out(self) -> int:
        return sum(one.amount for one in self.went_out)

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
    vouchers = list(span.vouchers().exclude(early))
    for one in vouchers:
        if one.cash:
            kind, came_in = KINDS[one.kind], (one.reverses or one).cash > 0
            sums[kind.cash_in if came_in else kind.cash_out] += one.cash
            lines.append(_line(one, one.cash, who, today))
        elif one.banked:
            transfers.append(_line(one, one.banked, who, today))
        elif one.kind in WITH_PLAYERS:
            gained = (one.kind == Cause.INCOME) != bool(one.reverses)
            amount = one.amount if gained else -one.amount
            with_players[one.kind == Cause.INCOME].append(_line(one, amount, who, today))
    laid_out, collected = with_players[False], with_players[True]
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
        came_in=_sums(vouchers, came_in=True),
        went_out=_sums(vouchers, came_in=False),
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


def _sums(vouchers: list[Voucher], *, came_in: bool) -> list[CashSum]:
    """A reversal lessens the sum of its original."""
    moved, by_players = Counter[str](), Counter[str]()
    for one in vouchers:
        original, sign = one.reverses or one, -1 if one.reverses else 1
        key = one.category if one.kind == Cause.EXPENSE else one.kind
        if one.cash and (original.cash > 0) == came_in:
            moved[key] += sign * abs(one.cash)
        elif not one.cash and one.kind in WITH_PLAYERS and (one.kind == Cause.INCOME) == came_in:
            by_players[key] += sign * one.amount
    labels = {key: str(label) for key, label in (*Category.choices, *Cause.choices)}
    labels[Cause.PAYMENT] = _("Paid in by players") if came_in else _("Paid out to players")
    labels[Cause.BOX_COUNT] = _("Found in the box") if came_in else _("Missing from the box")
    return [
        CashSum(str(key), label, moved[key], by_players[key])
        for key, label in labels.items()
        if moved[key] or by_players[key]
    ]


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

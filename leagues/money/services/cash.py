"""The treasurer's report: the cash box and what is owed to the kitty, from opening to closing."""

import datetime
from collections import Counter, defaultdict
from dataclasses import dataclass
from uuid import UUID

from django.db.models import Q, Sum
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from clubs.models import Club
from clubs.people.spellings import Spelling, spellings
from games.rules.names import renamed
from leagues.money.ledger import Account
from leagues.money.models import Cause, LedgerEntry, Method, Voucher
from leagues.money.models.causes import CAUSES
from leagues.money.models.ledger import COUNTS_ON
from leagues.money.services.balances import debts_since, overdue
from leagues.money.services.statements import check_span
from leagues.money.services.tariffs import tariff_on
from leagues.money.services.voucher_kinds import KINDS
from leagues.seasons.services.guard import closed_seasons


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
    overdue: int  # the part of it, on the report's last day or else today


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


def cash_report(club_id: UUID, first: datetime.date, last: datetime.date) -> CashReport:
    check_span(first, last)
    # A closed season's report keeps apart the players who were merged after it was signed.
    signed = closed_seasons(club_id).filter(starts_on=first, ends_on=last).order_by("closed_at")
    club, signed_at = (
        Club.objects.get(pk=club_id),
        signed.values_list("closed_at", flat=True).first(),
    )
    who = spellings(club_id, signed_at)
    today = signed_at.astimezone(club.zone).date() if signed_at else club.today()
    vouchers = Voucher.objects.filter(club_id=club_id).alias(day=COUNTS_ON)
    before = vouchers.filter(day__lt=first).aggregate(
        all=Sum("cash", default=0), bank=Sum("banked", default=0)
    )
    within = list(
        vouchers.filter(day__range=(first, last))
        .select_related("reverses")
        .order_by("day", "created_at")
    )
    sums: Counter[str] = Counter()
    lines, transfers, with_players = [], [], defaultdict(list)
    for one in within:
        if one.cash:
            kind, came_in = KINDS[one.kind], (one.reverses or one).cash > 0
            sums[kind.cash_in if came_in else kind.cash_out] += one.cash
            lines.append(_line(one, one.cash, who))
        elif one.banked:
            transfers.append(_line(one, one.banked, who))
        elif one.kind in (Cause.EXPENSE, Cause.INCOME):
            gained = (one.kind == Cause.INCOME) != bool(one.reverses)
            with_players[one.kind].append(_line(one, one.amount if gained else -one.amount, who))
    laid_out, collected = with_players[Cause.EXPENSE], with_players[Cause.INCOME]
    return CashReport(
        first=first,
        last=last,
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
        owed=_owed(club, first, last, who, _not_yet_due(club_id, min(today, last), last, who)),
    )


def _total(lines: list[CashLine]) -> int:
    return sum(line.amount for line in lines)


def _holding(method: Method, opening: int, lines: list[CashLine], transferred: int) -> Holding:
    moved = _total([line for line in lines if line.method == method])
    return Holding(opening, moved, transferred, opening + moved + transferred)


def _not_yet_due(
    club_id: UUID, day: datetime.date, last: datetime.date, who: dict[UUID, Spelling]
) -> Counter[Account] | None:
    """None if debts never fall due."""
    due_days = tariff_on(club_id, day).due_days
    if due_days is None:
        return None
    counts_as = {player: spelling.id for player, spelling in who.items()}
    return debts_since(club_id, day - datetime.timedelta(due_days), last, counts_as)


def _line(voucher: Voucher, amount: int, who: dict[UUID, Spelling]) -> CashLine:
    player = voucher.debtor_id or voucher.creditor_id
    words = [voucher.get_kind_display(), who[player].name if player else "", voucher.note]
    if voucher.kind == Cause.TRANSFER:
        words[0] = voucher.parties
    text = ", ".join(word for word in words if word)
    if voucher.reverses:
        text = _("Reversed: %(cause)s") % {"cause": text}
    if (refers_to := (voucher.reverses or voucher).date) != voucher.counts_on:
        day = date_format(refers_to, "SHORT_DATE_FORMAT")
        text = _("%(what)s (of %(day)s)") % {"what": text, "day": day}
    return CashLine(voucher.pk, voucher.counts_on, voucher.kind, text, amount, voucher.method)


def _owed(
    club: Club,
    first: datetime.date,
    last: datetime.date,
    who: dict[UUID, Spelling],
    recent: Counter[Account] | None,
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
    labels = {cause: renamed(label, club.hand_names) for cause, label in CAUSES.items()}

    def debtor_of(one: Spelling, unit: str) -> Debtor:
        owes = by_player[unit][one]
        late = 0 if recent is None else overdue(owes, recent[one.id, None, unit])
        return Debtor(one.id, one.name, owes, late)

    return [
        OwedToKitty(
            unit=unit,
            opening=opening[unit],
            movements=[
                Movement(str(cause), label, moved[unit, cause], carried[unit, cause])
                for cause, label in labels.items()
                if moved[unit, cause] or carried[unit, cause]
            ],
            closing=by_player[unit].total(),
            debtors=sorted(
                (debtor_of(one, unit) for one, owes in by_player[unit].items() if owes),
                key=lambda debtor: (debtor.name, debtor.player),
            ),
        )
        for unit in sorted(by_player)
    ]

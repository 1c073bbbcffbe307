"""The cash report as the rows of one table, for a spreadsheet."""

import datetime
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from django.utils.translation import gettext as _

from leagues.money.models import CENT, Method
from leagues.money.services.cash import CashLine, CashReport
from leagues.money.services.kitty_debts import OwedToKitty


class CashRow(NamedTuple):
    account: str
    date: datetime.date | None
    item: str
    amount: int
    unit: str = CENT


def cash_rows(report: CashReport) -> Iterator[CashRow]:
    yield from _holding(report, Method.CASH)
    if report.has_bank:
        yield from _holding(report, Method.BANK)
    yield from _lines(_("Laid out by players"), report.laid_out_lines)
    yield from _lines(_("Collected by players"), report.collected_lines)
    for owed in report.owed:
        yield from _owed(report, owed)


def _holding(report: CashReport, method: Method) -> Iterator[CashRow]:
    account = str(method.label)
    holding, sign = (report.bank, 1) if method == Method.BANK else (report.box, -1)
    rows = _lines(account, [line for line in report.lines if line.method == method])
    rows += _lines(account, report.transfers, sign)
    yield CashRow(account, report.first, _("Brought forward"), holding.opening)
    yield from sorted(rows, key=lambda row: row.date or report.first)
    yield CashRow(account, report.last, _("Closing balance"), holding.closing)


def _lines(account: str, lines: Sequence[CashLine], sign: int = 1) -> list[CashRow]:
    return [CashRow(account, line.date, line.text, sign * line.amount) for line in lines]


def _owed(report: CashReport, owed: OwedToKitty) -> Iterator[CashRow]:
    account, unit = _("Owed to the kitty"), owed.unit
    yield CashRow(account, report.first, _("Brought forward"), owed.opening, unit)
    for movement in owed.movements:
        yield CashRow(account, None, movement.text, movement.amount, unit)
    yield CashRow(account, report.last, _("Closing balance"), owed.closing, unit)
    for debtor in owed.debtors:
        yield CashRow(_("Owed by each player"), report.last, debtor.name, debtor.amount, unit)
    for debtor in owed.debtors:
        if debtor.overdue:
            yield CashRow(_("Overdue"), report.last, debtor.name, debtor.overdue, unit)

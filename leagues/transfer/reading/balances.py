"""Opening balances: who owes whom, or the kitty, how much."""

import re
from datetime import date
from decimal import Decimal

from django.utils.translation import gettext as _

from leagues.transfer.reading.dated_rows import DateColumn, note_skipped
from leagues.transfer.reading.findings import BalanceRow, Findings, Hints, Unreadable
from leagues.transfer.reading.headers import DRINKS, UNITS, Column, Header, fold
from leagues.transfer.reading.name_cells import read_name
from leagues.transfer.reading.numbers import read_amount
from leagues.transfer.reading.rows import Row, is_blank

WHO = (Column.DEBTOR, Column.NAME, Column.PLAYERS)
HOW_MUCH = (Column.AMOUNT, Column.DEBT, Column.CREDIT, Column.BALANCE)
KITTY = re.compile("(?:die|the)?(?:club|klub|vereins|schock)?(?:kasse|kitty)")


def read_balances(header: Header, rows: list[Row], hints: Hints, found: Findings) -> None:
    unclear = header.first(Column.BALANCE)
    if unclear is not None and not header.has(Column.DEBTOR):
        message = _(
            "“%(heading)s” does not say whether a positive amount is owed or in hand. "
            "Head the column “Owes” or “Credit”."
        )
        raise Unreadable(
            "ambiguous_column", message, header.row.place.line, heading=header.row[unclear]
        )
    dates = DateColumn(rows, header.first(Column.DATE), hints, found)
    columns = header.all(*HOW_MUCH) or header.all(Column.SUM)
    units = {column: _unit_of_column(header, column, rows) for column in columns}
    for row in rows:
        if dates.is_sum(row) or row.cells == header.row.cells:
            continue
        filled = {column: unit for column, unit in units.items() if not is_blank(row[column])}
        if not filled:
            note_skipped(row, found)
            continue
        day = dates.day_of(row) if row[dates.column] else None
        for column, unit in filled.items():
            try:
                balance = _balance(header, row, day, column, unit, hints)
            except Unreadable as fault:
                found.problems.append(fault.at(row.place))
            else:
                if balance.amount:
                    found.balances.append(balance)


def _unit_of_column(header: Header, column: int, rows: list[Row]) -> str:
    """What a bare number means here, by the heading or else by the other cells."""
    heading = fold(header.row[column])
    if named := re.search(f"{UNITS}$", heading):
        return named[0].removeprefix("in")
    like_money = (re.search(r"€|eur|[.,][0-9]", row[column].lower()) for row in rows)
    return "euro" if heading in ("betrag", "amount") or any(like_money) else ""


def _balance(
    header: Header, row: Row, day: date | None, column: int, usual_unit: str, hints: Hints
) -> BalanceRow:
    number, written_unit = read_amount(row[column])
    unit, amount = _in_units(number, written_unit or row[header.first(Column.UNIT)] or usual_unit)
    if amount is None:
        message = _("“%(text)s” is neither euros, like 1,50 €, nor a whole number of a unit.")
        raise Unreadable("bad_amount", message, text=row[column])
    debtor = _party(row[header.first(*WHO)], hints)
    creditor = _party(row[header.first(Column.CREDITOR)], hints)
    if debtor is None and creditor is None:
        raise Unreadable("no_player", _("The player is missing. Fill in whose balance this is."))
    if (amount < 0) != (column in header.all(Column.CREDIT)):
        debtor, creditor = creditor, debtor
    return BalanceRow(row.place, day, debtor, creditor, unit, abs(amount))


def _in_units(number: Decimal, word: str) -> tuple[str, int | None]:
    if not word and number:
        message = _("Is this money or drinks? Write it like 3,00 €, or add a column “Unit”.")
        raise Unreadable("ambiguous_unit", message)
    if re.fullmatch("euro?s?|geld|money", fold(word)):
        word, number = "cent", number * 100
    elif re.fullmatch("cents?|ct", fold(word)):
        word = "cent"
    elif re.fullmatch(DRINKS, fold(word)):
        word = "drink"
    return word, int(number) if number == int(number) else None


def _party(cell: str, hints: Hints) -> str | None:
    if not hints.is_player(cell) and (is_blank(cell) or KITTY.fullmatch(fold(cell))):
        return None
    return read_name(cell, hints.is_player)[0]

"""Opening balances: who owes whom, or the kitty, how much."""

from collections import Counter
from datetime import date
from decimal import Decimal

from django.utils.formats import number_format
from django.utils.translation import gettext as _

from clubs.sheets.dates import looks_like_date
from clubs.sheets.numbers import read_amount
from clubs.sheets.remarks import Unreadable
from clubs.sheets.rows import Row, is_blank
from leagues.transfer.reading.findings import BalanceRow, Findings
from leagues.transfer.reading.mapping import Column, Mark, Numbers, RowKind
from leagues.transfer.reading.names import read_name
from leagues.transfer.reading.records.days import Days
from leagues.transfer.reading.records.sheets import MappedSheet, note_left_out, wrong_sum
from leagues.transfer.reading.vocabulary import CENTS, DRINKS, EUROS, KITTY

OWED = (Column.AMOUNT, Column.CREDIT, Column.OPEN)

# A unit, and how many of it: cents, drinks, or one of the club's own.
Amount = tuple[str, int]


def read_debts(sheet: MappedSheet, found: Findings) -> None:
    sheet.require(Column.NAME)
    sheet.require(*OWED)
    days = Days(sheet, found)
    above: list[Row] = []
    totals: Counter[int] = Counter()
    for row, kind in sheet.kinds:
        try:
            if kind == RowKind.SUM:
                if not found.problems:
                    _check_sums(sheet, row, above, totals)
                above = []
            elif kind == RowKind.IGNORE:
                note_left_out(row, found)
            else:
                above.append(row)
                day = days.of(row) if row[sheet.date] else None
                owed = (each for each in _owed(sheet, row) if each[0] or each[1])
                found.balances += [_balance(sheet, row, day, each) for each in owed]
        except Unreadable as fault:
            found.problems.append(fault.at(row.place))
    if sheet.mapping.numbers == Numbers.RUNNING_TOTALS:
        in_order = sorted(found.balances, key=lambda each: each.day or date.max)
        found.balances = list({account_of(each): each for each in in_order}.values())


def account_of(balance: BalanceRow) -> tuple[frozenset[str], str]:
    parties = (balance.debtor or "", balance.creditor or "")
    return frozenset(map(str.casefold, parties)), balance.unit


def _owed(sheet: MappedSheet, row: Row) -> list[Amount]:
    """What is left to pay; negative for credit."""
    amounts = _amounts(sheet, row, Column.AMOUNT)
    amounts += [(unit, -amount) for unit, amount in _amounts(sheet, row, Column.CREDIT)]
    if not sheet.all(Column.PAID, Column.OPEN):
        return amounts
    left: Counter[str] = Counter()
    for unit, amount in amounts:
        left[unit] += amount
    for column in sheet.all(Column.PAID):
        mark = sheet.mark(row[column])
        if mark == Mark.PAID or (not mark and _is_a_day(row[column])):
            left = Counter(dict.fromkeys(left, 0))
        elif mark == Mark.AMOUNT and not any(map(str.isdigit, row[column])):
            # A word such as "Einzahlung" says so of the row's own amount.
            left = Counter({unit: -amount for unit, amount in left.items()})
        elif mark != Mark.UNPAID and not is_blank(row[column]):
            left.subtract(dict([amount_in(sheet, row, column)]))
    if not sheet.all(Column.OPEN):
        return list(left.items())
    stated = _amounts(sheet, row, Column.OPEN)
    is_checked = sheet.all(Column.PAID) and sheet.all(Column.AMOUNT)
    if is_checked and sum(amount for _unit, amount in stated) != left.total():
        counted = _shown(next(iter(left), ""), left.total())
        raise wrong_sum(sheet.name_in(row), row[sheet.first(Column.OPEN)] or 0, counted)
    return stated or (list(left.items()) if is_checked else [])


def _is_a_day(cell: str) -> bool:
    return looks_like_date(cell) and not cell.replace(",", "").replace(".", "", 1).isdigit()


def _amounts(sheet: MappedSheet, row: Row, meaning: Column) -> list[Amount]:
    return [amount_in(sheet, row, c) for c in sheet.all(meaning) if not is_blank(row[c])]


def amount_in(sheet: MappedSheet, row: Row, column: int) -> Amount:
    number, unit = read_amount(row[column])
    usual = sheet.mapping.units.get(sheet.table.keys[column], "")
    unit = unit or row[sheet.first(Column.UNIT)] or usual
    if unit in EUROS:
        unit, number = "cent", number * 100
    if number != int(number):
        message = _("“%(text)s” is neither euros, like 1,50 €, nor a whole number of a unit.")
        raise Unreadable("bad_amount", message, text=row[column])
    return "cent" if unit in CENTS else "drink" if unit in DRINKS else unit, int(number)


def _check_sums(sheet: MappedSheet, sums: Row, above: list[Row], totals: Counter[int]) -> None:
    """A sum covers the rows since the last one, or all; or only what is left to pay of them."""
    left = sum(amount for row in above for _unit, amount in _owed(sheet, row))
    for column in sheet.all(*OWED, Column.PAID):
        filled = [row for row in above if not is_blank(row[column])]
        if any(sheet.mark(row[column]) or _is_a_day(row[column]) for row in filled):
            continue
        amounts = [amount_in(sheet, row, column) for row in filled]
        counted = sum(amount for _unit, amount in amounts)
        totals[column] += counted
        if is_blank(sums[column]) or len(dict(amounts)) != 1 or sheet.all(Column.UNIT):
            continue
        unit, stated = amount_in(sheet, sums, column)
        if stated not in (counted, totals[column], left):
            raise wrong_sum(sums.filled[0], sums[column], _shown(unit, counted))


def _shown(unit: str, amount: int) -> str:
    return number_format(Decimal(amount) / 100, 2) if unit == "cent" else str(amount)


def _balance(sheet: MappedSheet, row: Row, day: date | None, owed: Amount) -> BalanceRow:
    unit, amount = owed
    debtor = _party(sheet, sheet.name_in(row))
    creditor = _party(sheet, row[sheet.first(Column.CREDITOR)])
    if debtor is None and creditor is None:
        raise Unreadable("no_player", _("The player is missing. Fill in whose balance this is."))
    if amount < 0:
        debtor, creditor = creditor, debtor
    return BalanceRow(row.place, day, debtor, creditor, unit, abs(amount))


def _party(sheet: MappedSheet, cell: str) -> str | None:
    if not sheet.hints.is_player(cell) and (is_blank(cell) or cell in KITTY):
        return None
    return read_name(cell, sheet.hints.is_player)[0]

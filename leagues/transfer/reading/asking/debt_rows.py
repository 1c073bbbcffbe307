"""Rows in a list of debts that may be no debts."""

from collections import defaultdict
from contextlib import suppress
from itertools import pairwise

from clubs.sheets.headings import fold
from clubs.sheets.numbers import read_amount
from clubs.sheets.remarks import Unreadable
from clubs.sheets.rows import Row, is_blank
from leagues.transfer.reading.asking.frames import AMOUNTS
from leagues.transfer.reading.asking.interview import Interview
from leagues.transfer.reading.mapping import Column, RowKind
from leagues.transfer.reading.records.sheets import MappedSheet


def ask_debt_rows(interview: Interview, sheet: MappedSheet) -> None:
    amounts, creditor = sheet.all(*AMOUNTS), sheet.first(Column.CREDITOR)
    apart = {row.key for row in (*_footer(sheet), *_unlabelled_sum(sheet))}
    for row in sheet.data:
        name = sheet.name_in(row)
        if all(is_blank(row[column]) for column in amounts):
            is_unclear = any(map(str.isdigit, name))
        else:
            is_the_kitty = not row[creditor] and ("kasse" in fold(name) or "kitty" in fold(name))
            is_unclear = is_blank(name) or is_the_kitty or row.key in apart
        if is_unclear and not sheet.hints.is_player(name):
            interview.ask_row(sheet, row)
    for row in (*_without_rest(sheet), *_listed_again(sheet)):
        interview.found.questions += sheet.doubt(row)


def _footer(sheet: MappedSheet) -> list[Row]:
    """Return what follows the last sum, or the list's only empty line if that is near its end."""
    sums = [index for index, (_row, kind) in enumerate(sheet.kinds) if kind == RowKind.SUM]
    if sums and sums[-1]:
        return [row for row, _kind in sheet.kinds[sums[-1] + 1 :]]
    rows = sheet.table.rows
    steps = enumerate(pairwise(row.place.line for row in rows), 1)
    gaps = [index for index, (above, line) in steps if line > above + 1]
    return rows[gaps[0] :] if len(gaps) == 1 and gaps[0] * 2 > len(rows) else []


def _unlabelled_sum(sheet: MappedSheet) -> list[Row]:
    """Return the last row if it adds up the others, under whatever name."""
    column = next(iter(sheet.all(*AMOUNTS)), None)
    with suppress(Unreadable):
        amounts = [read_amount(row[column])[0] for row in sheet.data if not is_blank(row[column])]
        if len(amounts) > 2 and amounts[-1] == sum(amounts[:-1]):
            return sheet.data[-1:]
    return []


def _without_rest(sheet: MappedSheet) -> list[Row]:
    """An amount with nothing under "Offen" may have been paid."""
    amount, rest = sheet.first(Column.AMOUNT), sheet.first(Column.OPEN)
    is_unchecked = rest is not None and not sheet.all(Column.PAID)
    return [row for row in sheet.data if is_unchecked and row[amount] and not row[rest]]


def _listed_again(sheet: MappedSheet) -> list[Row]:
    """A second list in the sheet may add to the first, or be a later state of it."""
    lists: dict[str, dict[int, list[Row]]] = defaultdict(lambda: defaultdict(list))
    for number, rows in enumerate(sheet.blocks):
        for row in rows:
            lists[fold(sheet.name_in(row))][number].append(row)
    again = (each.values() for each in lists.values() if len(each) > 1)
    return [row for blocks in again for rows in blocks for row in rows]

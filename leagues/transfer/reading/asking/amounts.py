"""What the amounts in a list of debts mean."""

import re
from collections import defaultdict

from django.utils.translation import gettext as _

from clubs.sheets.headings import fold
from clubs.sheets.numbers import is_number, looks_like_money
from clubs.sheets.questions import Subject, samples_of
from clubs.sheets.remarks import Unreadable
from clubs.sheets.rows import Row
from leagues.transfer.reading import vocabulary as words
from leagues.transfer.reading.asking.debt_rows import ask_debt_rows
from leagues.transfer.reading.asking.frames import AMOUNTS
from leagues.transfer.reading.asking.interview import Interview
from leagues.transfer.reading.asking.marks import ask_mark, cells_in, marks_among
from leagues.transfer.reading.mapping import OF_PAYING, Column, Mark, Unit
from leagues.transfer.reading.records.sheets import MappedSheet


def ask_amounts(interview: Interview, sheet: MappedSheet) -> None:
    paid = cells_in(sheet, Column.PAID)
    for cell in marks_among(paid):
        known = Mark.PAID if cell in words.YES or cell in words.PAID else None
        ask_mark(interview, cell, paid[cell], Mark.UNPAID if cell in words.NO else known, OF_PAYING)
    if "1" in paid and paid.keys() <= {"", "0", "1"}:
        ask_mark(interview, "1", paid["1"], None, OF_PAYING)
    _ask_units(interview, sheet)
    _ask_repeated(interview, sheet)
    ask_debt_rows(interview, sheet)


def _ask_units(interview: Interview, sheet: MappedSheet) -> None:
    table, unit_column = sheet.table, sheet.first(Column.UNIT)
    cells = cells_in(sheet, *AMOUNTS)
    has_cents = any(looks_like_money(cell) or re.fullmatch(r"-?\d+[.,]\d+", cell) for cell in cells)
    usual = ""
    for column in sheet.all(Column.AMOUNT) + sheet.all(Column.CREDIT, Column.OPEN, Column.PAID):
        heading, key = table.heading(column), table.keys[column]
        is_owed = sheet.mapping.columns[key] == Column.AMOUNT
        known = words.unit_in(heading) or ("" if is_owed else usual)
        known = known or (Unit.EURO if has_cents or words.IN_EUROS.found_in(heading) else "")
        unit = interview.resolve("units", key, known or None, str, fold(heading))
        usual = usual or unit or ""
        bare = [row[column] for row in sheet.data if not row[unit_column]]
        if unit is None and any(is_number(cell) and cell != "0" for cell in bare):
            doubt = Unreadable("ambiguous_unit", _("What is a bare number in this column?"))
            subject = Subject(key, heading or key, samples_of(bare))
            interview.ask(doubt, "units", list(Unit), subject=subject)


def _ask_repeated(interview: Interview, sheet: MappedSheet) -> None:
    """What somebody owes on several dates may be the same debt each time."""
    headings = map(sheet.table.heading, sheet.all(Column.AMOUNT))
    is_a_state = sheet.all(Column.OPEN, Column.CREDIT) or any(map(words.OWED.found_in, headings))
    is_a_state = is_a_state or (
        sheet.date is not None and fold(sheet.table.heading(sheet.date)) == "stichtag"
    )
    if interview.mapping.numbers or not is_a_state:
        return
    days: dict[tuple[str, str], dict[str, Row]] = defaultdict(dict)
    for row in sheet.data:
        account = fold(sheet.name_in(row)), row[sheet.first(Column.CREDITOR)]
        days[account][row[sheet.date]] = row
    if rows := next((each.values() for each in days.values() if len(each) > 1), None):
        samples = samples_of(" · ".join(row.filled) for row in rows)
        interview.ask_numbers(_("Each is a debt of its own"), samples)

"""The evening that each row belongs to."""

from contextlib import suppress
from datetime import date, time, timedelta

from django.utils.formats import date_format
from django.utils.translation import gettext as _

from clubs.sheets.dates import (
    Calendar,
    date_in,
    looks_like_date,
    names_another_weekday,
    time_in,
    years_in,
)
from clubs.sheets.remarks import Unreadable
from clubs.sheets.rows import Row
from leagues.transfer.reading.findings import Findings
from leagues.transfer.reading.mapping import Column, Layout
from leagues.transfer.reading.records.sheets import MappedSheet, note_left_out
from leagues.transfer.reading.vocabulary import DITTO

# As at the table, play before this hour belongs to the evening before.
MORNING = time(6)


class Days:
    """Reads from top to bottom. One date, or a title with a date, may stand for many rows."""

    def __init__(self, sheet: MappedSheet, found: Findings) -> None:
        self._sheet, self._found = sheet, found
        cells = (date_cell(sheet, row) for row, _kind in sheet.kinds)
        self._calendar = Calendar(cells, sheet.hints.mapping.date_order, sheet.mapping.year)
        self._time = sheet.first(Column.TIME)
        self._of_games = sheet.mapping.layout != Layout.DEBTS
        self._day = sheet.mapping.date
        self._begun = self._day is not None
        # The last cell that was read, and its date.
        self._written: tuple[str, date] | None = None

    def pass_over(self, row: Row) -> None:
        """A title, or a row that is left out, may give the date or year of the rows below it."""
        sheet = self._sheet
        is_title = row.key not in sheet.mapping.rows and len(row.filled) == 1
        if is_title and date_in(row.filled[0]):
            self._read(row, date_in(row.filled[0]))
            return
        if is_title and (years := years_in(row.filled[0])):
            self._calendar.begin_year(years[0])
            self._written = None
        if looks_like_date(row[sheet.date]) or (len(row.filled) == 1 and date_cell(sheet, row)):
            self._begun, self._day = False, None
            with suppress(Unreadable):
                self._day = self._calendar.read(row[sheet.date])
                self._begun = True
        elif is_title and sheet.date is None and any(map(str.isdigit, row.filled[0])):
            # "2. Spieltag" begins another evening, without saying which.
            is_numbering = row.filled[0].isdigit() or row is sheet.table.rows[0]
            self._begun, self._day = (self._begun, self._day) if is_numbering else (False, None)
        note_left_out(row, self._found)

    def pass_date(self, row: Row) -> None:
        """Takes the date of a row that holds no record."""
        if text := date_cell(self._sheet, row):
            self._read(row, text)

    def of(self, row: Row) -> date | None:
        """Return None if the date is faulty, which is reported on the row where it is written."""
        text = row[self._sheet.date]
        if text and text not in DITTO:
            self._read(row, text)
        elif not self._begun:
            fault = Unreadable("no_date", _("The date is missing. Fill it in."))
            self._found.problems.append(fault.at(row.place))
        if self._day and self._day > self._sheet.hints.today:
            message = _("%(date)s lies in the future. Correct the date.")
            fault = Unreadable("future_date", message, date=date_format(self._day))
            self._found.problems.append(fault.at(row.place))
            self._day = None
        if self._day and self._of_games:
            self._found.days.setdefault(self._day, row)
        return self._day

    def _read(self, row: Row, text: str) -> None:
        above, self._begun, self._day = self._day, True, None
        if self._written is None or self._written[0] != text:
            try:
                self._written = text, self._calendar.read(text)
            except Unreadable as fault:
                self._found.problems.append(fault.at(row.place))
                return
            if names_another_weekday(text, self._written[1]):
                doubt = Unreadable("wrong_weekday", _("The weekday is not that date's. Read it?"))
                self._found.questions += self._sheet.doubt(row, doubt)
        day = self._written[1]
        # A spreadsheet gives a bare date as midnight.
        stamp = time_in(text)
        is_early = stamp is not None and time() < stamp < MORNING
        # Beside a column of times, an evening's date may be written on past midnight.
        if day != above and (clock := time_in(row[self._time])) is not None:
            is_early = clock < MORNING
        self._day = day - timedelta(days=1) if is_early and self._of_games else day


def date_cell(sheet: MappedSheet, row: Row) -> str:
    """Return the date as it is written in the column of dates, or in a title."""
    return (date_in(row.filled[0]) if len(row.filled) == 1 else "") or row[sheet.date]

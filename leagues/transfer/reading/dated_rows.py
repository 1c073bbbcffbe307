"""The dates down the side of a table, where one may stand for the rows below it."""

from datetime import date

from django.utils.translation import gettext as _

from leagues.transfer.reading.dates import Calendar, looks_like_date, names_another_weekday
from leagues.transfer.reading.findings import Findings, Hints, Unreadable
from leagues.transfer.reading.headers import is_sum_label
from leagues.transfer.reading.rows import Row

DITTO = {"", '"', "〃", "„", "“", "”", '-"-', "dito", "dto.", "ditto"}


class DateColumn:
    def __init__(self, rows: list[Row], column: int | None, hints: Hints, found: Findings) -> None:
        self.column = column
        self._calendar = Calendar((row[column] for row in rows), hints.date_order)
        self._hints = hints
        self._found = found
        self._begun = False
        self._day: date | None = None

    def is_dated(self, row: Row) -> bool:
        return looks_like_date(row[self.column])

    def is_sum(self, row: Row) -> bool:
        labels = (cell for cell in row.cells if cell and is_sum_label(cell))
        return not self.is_dated(row) and not all(map(self._hints.is_player, labels))

    def is_title(self, row: Row) -> bool:
        """One cell of words. A lone date with a slip in it is no title: rows may hang on it."""
        text, *others = row.filled
        wordy = sum(map(str.isalpha, text)) > sum(map(str.isdigit, text)) or not text[0].isalnum()
        return not others and wordy and not text[0].isdigit() and not self.is_dated(row)

    def day_of(self, row: Row) -> date | None:
        """None if the date is faulty, which is reported on the row where it is written."""
        text = row[self.column]
        try:
            if text.lower() not in DITTO:
                self._begun, self._day = True, None
                self._day = self._calendar.read(text)
                if names_another_weekday(text, self._day):
                    message = _("The weekday in “%(text)s” is not that date's. The date counts.")
                    self._found.note(row.place, "wrong_weekday", message, text=text)
            elif not self._begun:
                raise Unreadable("no_date", _("The date is missing. Fill it in."))
        except Unreadable as fault:
            self._found.problems.append(fault.at(row.place))
        return self._day


def note_skipped(row: Row, found: Findings) -> None:
    message = _("“%(text)s” holds no game or balance, and is left out.")
    found.note(row.place, "row_left_out", message, text=" ".join(row.filled))

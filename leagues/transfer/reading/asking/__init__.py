"""Completes a sheet's mapping with what is known, and asks about the rest."""

from django.utils.translation import gettext as _

from clubs.sheets.remarks import Unreadable
from leagues.transfer.reading.asking.amounts import ask_amounts
from leagues.transfer.reading.asking.columns import ask_columns, ask_empty_columns
from leagues.transfer.reading.asking.dates import ask_dates
from leagues.transfer.reading.asking.frames import AMOUNTS, ask_frame
from leagues.transfer.reading.asking.interview import Interview
from leagues.transfer.reading.asking.marks import ask_counts, ask_seating
from leagues.transfer.reading.asking.rows import ask_rows
from leagues.transfer.reading.mapping import COLUMNS, Column, Layout

ABOUT_CELLS = {
    Layout.GAMES: ask_seating,
    Layout.GRID: ask_counts,
    Layout.PLAYERS: ask_counts,
    Layout.DEBTS: ask_amounts,
}


def conduct(interview: Interview) -> None:
    ask_frame(interview)
    layout = interview.mapping.layout
    if layout is None or interview.is_left_out:
        return
    for key, meaning in interview.given.columns.items():
        if key not in interview.table.keys or meaning not in COLUMNS[layout]:
            message = _("This table has no column %(key)s that can be “%(meaning)s”.")
            fault = Unreadable("bad_mapping", message, key=key, meaning=meaning.label)
            interview.found.problems.append(fault.at(interview.table.header.place))
            return
    ask_columns(interview, layout)
    # A grid's other questions do not wait for its players, so that all fit on one page.
    if not interview.is_open or layout == Layout.GRID:
        sheet = interview.sheet()
        is_struck = Column.IGNORE in interview.given.columns.values()
        if layout == Layout.DEBTS and is_struck and not sheet.all(*AMOUNTS):
            interview.mapping.layout = Layout.IGNORE
            return
        ABOUT_CELLS[layout](interview, sheet)
        ask_empty_columns(interview)
        ask_dates(interview, sheet)
        ask_rows(interview, sheet)

"""Where a sheet's table begins, and which layout its headings show."""

import re
from dataclasses import dataclass

from django.utils.translation import gettext as _

from clubs.sheets import limits
from clubs.sheets.dates import looks_like_date, years_in
from clubs.sheets.numbers import count_in, is_number
from clubs.sheets.questions import samples_of
from clubs.sheets.remarks import Unreadable
from clubs.sheets.rows import Row, is_blank
from clubs.sheets.tables import is_subheader, letter, table_of
from leagues.transfer.reading.asking.interview import Interview
from leagues.transfer.reading.mapping import Column, Layout
from leagues.transfer.reading.vocabulary import ASIDES, GAME_NUMBERS, is_mark, meaning_of

AMOUNTS = (Column.AMOUNT, Column.CREDIT, Column.OPEN, Column.PAID)


@dataclass(frozen=True)
class Frame:
    layout: Layout | None
    header: int
    names_down: str = ""


def ask_frame(interview: Interview) -> None:
    given, mapping, rows = interview.given, interview.mapping, interview.rows
    head = [row for row in rows if row.place.line >= (given.header or 0)][: limits.HEAD_ROWS]
    known = recognise(head) or _unknown(head)
    frame = _remembered(interview, head) or known
    mapping.layout = given.layout or frame.layout
    mapping.header = frame.header if given.header is None else given.header
    if given.names_down is None:
        mapping.names_down = frame.names_down if mapping.layout == frame.layout else ""
    interview.table = table_of(rows, mapping.header, given.last_line, mapping.names_down or "")
    header = interview.table.header
    if given.layout and given.layout != known.layout and header.filled and not mapping.names_down:
        key = _memory_key(interview, header, given.layout == Layout.IGNORE)
        interview.to_remember[key] = given.layout.value
    if mapping.layout is None and not any(map(holds_data, rows)) and len(header.filled) < 2:
        mapping.layout = Layout.IGNORE
    elif mapping.layout is None:
        doubt = Unreadable("unknown_shape", _("What does this sheet hold?"))
        samples = samples_of(" · ".join(row.filled) for row in rows)
        interview.ask(doubt, "layout", list(Layout), samples)


def _memory_key(interview: Interview, header: Row, is_left_out: bool) -> str:
    """Another sheet with the same headings is not left out with this one."""
    return interview.memory_key(header, f"layout {interview.name if is_left_out else ''}")


def _remembered(interview: Interview, head: list[Row]) -> Frame | None:
    for row in head if interview.hints.remembered else ():
        for is_left_out in (True, False):
            if layout := interview.hints.remembered.get(_memory_key(interview, row, is_left_out)):
                return Frame(Layout(layout), row.place.line)
    return None


def is_figure(cell: str) -> bool:
    """Tell whether the cell is a count, an amount or a mark."""
    is_amount = re.fullmatch(r"[-+−€ ]*\d[\d.,]*-? ?(?:€|EUR)?|[xX]+", cell)
    is_one = is_amount or count_in(cell) is not None or is_mark(cell)
    return bool(is_one) and not looks_like_date(cell)


def holds_data(row: Row) -> bool:
    return len(row.filled) > 1 or any(map(str.isdigit, row.filled[0]))


def _is_wordy(row: Row) -> bool:
    """A header has no date and no number, except for a year."""
    return not any(looks_like_date(c) or (is_number(c) and not years_in(c)) for c in row.filled)


def _unknown(head: list[Row]) -> Frame:
    """The widest row of words above the first date or number is the header, if there is one."""
    wordy = []
    for row in (row for row in head if len(row.filled) > 1):
        if not _is_wordy(row) or any(map(is_figure, row.filled[1:])):
            break
        wordy.append(row)
    return Frame(None, max(wordy, key=lambda row: len(row.filled)).place.line if wordy else 0)


def recognise(head: list[Row]) -> Frame | None:
    wide = [row for row in head if len(row.filled) > 1]
    for index, row in enumerate(wide):
        below = wide[index + 1 :]
        if below and _is_wordy(below[0]) and _heads_dates(below[0], row):
            continue
        below = below[1:] if below and is_subheader(row, below[0]) else below
        if frame := _under_headings(row, below) if _is_wordy(row) else _turned(row, below):
            return frame
    return _headerless(wide)


def _heads_dates(row: Row, above: Row) -> bool:
    """What stands right above the heading of the dates is a title, whatever it says."""
    mine, its = ([meaning_of(cell, Layout.GRID) for cell in each.cells] for each in (row, above))
    return Column.DATE in mine and Column.DATE not in its and bool(above[mine.index(Column.DATE)])


def _holds_figures(rows: list[Row], column: int) -> bool:
    first = [row[column] for row in rows if not is_blank(row[column])][:3]
    return sum(map(is_figure, first)) * 2 > len(first)


def _under_headings(row: Row, below: list[Row]) -> Frame | None:
    def headed(layout: Layout, *meanings: Column) -> list[int]:
        return [c for c, cell in enumerate(row.cells) if meaning_of(cell, layout) in meanings]

    line = row.place.line
    losers, counted = headed(Layout.GAMES, Column.LOSER), headed(Layout.PLAYERS, Column.LOST)
    seats = headed(Layout.GAMES, Column.PLAYERS, Column.SEAT)
    is_dated = headed(Layout.GRID, Column.DATE) or any(
        looks_like_date(cell) for each in below[:3] for cell in each.filled
    )
    has_figures = any(_holds_figures(below, column) for column in counted)
    if has_figures and headed(Layout.PLAYERS, Column.NAME, Column.FAMILY_NAME):
        return Frame(Layout.PLAYERS, line)
    is_header = len(row.filled) > 2 or not (below and _is_wordy(below[0]) and not seats)
    is_unfilled = losers and not seats and all(is_blank(each[losers[0]]) for each in below)
    if losers and not (_holds_figures(below, losers[0]) or is_unfilled) and is_header:
        return Frame(Layout.GAMES, line)
    who = headed(Layout.DEBTS, Column.NAME, Column.FAMILY_NAME)
    if who and headed(Layout.DEBTS, *AMOUNTS):
        return Frame(Layout.DEBTS, line)
    is_numbered = any(cell in GAME_NUMBERS for cell in row.filled)
    is_first = below and (any(map(is_figure, below[0].filled)) or not _is_wordy(below[0]))
    counts = [c for c, cell in enumerate(row.cells) if cell and any(is_figure(b[c]) for b in below)]
    is_a_title = below and any(meaning_of(c, Layout.GRID) == Column.DATE for c in below[0].filled)
    if (is_dated or is_numbered) and is_first and counts and not (who or seats or is_a_title):
        return Frame(Layout.GRID, line)
    return None


def _turned(row: Row, below: list[Row]) -> Frame | None:
    """The dates run across, and the names down a column to their left."""
    across = [column for column, cell in enumerate(row.cells) if looks_like_date(cell)]
    is_named = any(meaning_of(cell, Layout.PLAYERS) == Column.NAME for cell in row.cells)
    # A title with one date may stand above a header of words.
    top = below[: 5 if is_named or len(across) > 1 else 1]
    if not any(is_figure(each[column]) for each in top for column in across):
        return None
    left = [c for c in range(across[0]) if below[0][c] and not is_figure(below[0][c])]
    named = [c for c in left if meaning_of(row[c], Layout.PLAYERS) == Column.NAME]
    names = named or [c for c in left if row[c] not in ASIDES and not looks_like_date(below[0][c])]
    return Frame(Layout.GRID, row.place.line, letter(names[0])) if names else None


def _headerless(wide: list[Row]) -> Frame | None:
    """Tele-Schocken's export has the date, the loser, and then the others."""
    games = [row for row in wide if looks_like_date(row.filled[0])]
    if not games or any(is_figure(cell) for row in games for cell in row.filled[1:]):
        return None
    # A row of words as wide as a game is a header that is not understood.
    above = wide[: wide.index(games[0])]
    has_header = any(_is_wordy(row) and len(row.filled) > 2 for row in above)
    return None if has_header else Frame(Layout.GAMES, 0)

"""What numbers mean, and cells that hold neither a number nor a name."""

from collections import Counter
from collections.abc import Sequence

from django.utils.translation import gettext as _

from clubs.sheets.numbers import count_in
from clubs.sheets.questions import LabelledChoice, Subject, samples_of
from clubs.sheets.remarks import Unreadable, shorten
from clubs.sheets.rows import Row, is_blank
from clubs.sheets.tables import NO_COLUMN
from leagues.transfer.reading import vocabulary as words
from leagues.transfer.reading.asking.interview import Interview
from leagues.transfer.reading.mapping import (
    OF_COUNTS,
    OF_LISTS,
    OF_TICKS,
    Column,
    Layout,
    Mark,
)
from leagues.transfer.reading.names import all_but, split_names
from leagues.transfer.reading.records.sheets import MappedSheet

# More kinds than this are no marks. The rest are named as faults.
MOST_MARKS = 30


def cells_in(sheet: MappedSheet, *meanings: Column) -> dict[str, Row]:
    """Return each text in these columns, with the first row that has it."""
    first: dict[str, Row] = {}
    columns = sheet.all(*meanings)
    for row in sheet.data:
        for column in columns:
            first.setdefault(row[column], row)
    first.pop(NO_COLUMN, None)
    return first


def marks_among(cells: dict[str, Row]) -> list[str]:
    plain = (cell for cell in cells if count_in(cell) is None and not is_blank(cell))
    texts = (cell for cell in plain if not (any(map(str.isdigit, cell)) or words.is_error(cell)))
    return list(texts)[:MOST_MARKS]


def ask_mark(
    interview: Interview, cell: str, row: Row, known: Mark | None, choices: Sequence[str]
) -> None:
    mark = words.mark_of(cell)
    # A cross means something else in the next sheet, and a loss is never assumed.
    is_lasting = cell not in words.YES and interview.given.marks.get(mark) != Mark.LOST
    if interview.resolve("marks", mark, known, Mark, f"“{mark}”" if is_lasting else "") is None:
        label = _("“%(text)s”") % {"text": shorten(cell)} if cell else _("An empty cell")
        subject = Subject(mark, label, [shorten(" · ".join(each or "␣" for each in row.cells))])
        doubt = Unreadable("ambiguous_mark", _("What does this mean?"))
        interview.ask(doubt, "marks", choices, subject=subject, place=row.place)


def ask_counts(interview: Interview, sheet: MappedSheet) -> None:
    """Asks about the cells of a grid, or of the column that says what a row's player lost."""
    cells = cells_in(sheet, Column.PLAYER, Column.LOST)
    marks = marks_among(cells)
    counts = {count_in(cell) for cell in cells} - {None}
    has_numbers = bool(counts) or any(map(str.isdigit, "".join(cells)))
    if has_numbers and interview.mapping.numbers is None:
        shown = [sheet.table.header, *sheet.data[:3]]
        samples = samples_of(interview.titles()) + samples_of(" · ".join(r.cells) for r in shown)
        interview.ask_numbers(_("Games lost that evening"), samples)
    is_a_list = interview.mapping.layout == Layout.PLAYERS
    names_loser = any(cell in words.LOST for cell in marks)
    for cell in marks:
        known = Mark.ABSENT if cell in words.ABSENT else None
        is_beside_the_loser = names_loser and not has_numbers and cell in words.YES
        if not has_numbers and (cell in words.LOST or (is_a_list and cell in words.YES)):
            known = Mark.LOST
        elif cell in words.PLAYED or (is_a_list and cell in words.NO) or is_beside_the_loser:
            known = Mark.PLAYED
        ask_mark(interview, cell, cells[cell], known, OF_COUNTS)

    # A blank cell means "absent" where "played along" is written, and absence in no other way.
    said = [interview.mapping.marks.get(words.mark_of(cell)) for cell in marks]
    blanks = {words.mark_of(cell): row for cell, row in cells.items() if is_blank(cell)}
    for blank, row in blanks.items():
        is_only_way = blank == "-" or not (is_a_list or "-" in blanks or Mark.ABSENT in said)
        known = Mark.ABSENT if (0 in counts or Mark.PLAYED in said) and is_only_way else None
        if sheet.all(Column.PRESENT, Column.ABSENT):
            known = Mark.PLAYED
        ask_mark(interview, blank, row, known, [Mark.PLAYED, Mark.ABSENT])


def ask_seating(interview: Interview, sheet: MappedSheet) -> None:
    """Asks about the cells that say who played in a game."""
    ticks = cells_in(sheet, Column.PLAYER)
    for cell in [cell for cell in ticks if not (is_blank(cell) or words.is_error(cell))][
        :MOST_MARKS
    ]:
        known = Mark.PLAYED if cell in words.YES or cell in words.PLAYED else None
        known = Mark.ABSENT if cell in words.NO or cell in words.ABSENT else known
        ask_mark(interview, cell, ticks[cell], known, OF_TICKS)
    for cell, row in cells_in(sheet, Column.PLAYERS, Column.SEAT).items():
        first = all_but(cell)[0]
        if first and not interview.hints.is_player(first):
            if first in words.DITTO:
                ask_mark(interview, first, row, Mark.ABOVE, OF_LISTS)
            elif first in words.EVERYONE:
                ask_mark(interview, first, row, Mark.EVERYONE, OF_LISTS)
    nobody = LabelledChoice(Mark.ABSENT.value, _("Nobody"))
    person = LabelledChoice(Mark.PLAYED.value, _("A new player"))
    for cell, row in _lone_strangers(sheet).items():
        ask_mark(interview, cell, row, None, [*OF_LISTS, nobody, person])
    if not ticks and sheet.all(Column.PLAYERS, Column.SEAT):
        _ask_empty_lists(interview, sheet)
    mapping = interview.mapping
    if Mark.EVERYONE in mapping.marks.values() and mapping.everyone is None:
        doubt = Unreadable("who_is_everyone", _("Who is “everyone”? Give the names, with commas."))
        interview.ask(doubt, "everyone")


def _lone_strangers(sheet: MappedSheet) -> dict[str, Row]:
    """Return new words that are unlike the names around them, such as "dieselben" and "frei"."""
    lists, seats = cells_in(sheet, Column.PLAYERS), cells_in(sheet, Column.SEAT)
    is_player, identity = sheet.hints.is_player, sheet.hints.identity
    split = {cell: split_names(cell, is_player) for cell in lists}
    listed = {name for names in split.values() if len(names) > 1 for name in names}
    capitalised = {cell for cell in seats if cell[:1].isupper()}
    people = set(map(identity, {*listed, *capitalised, *cells_in(sheet, Column.LOSER)}))
    unlike = {cell: row for cell, row in lists.items() if listed and len(split[cell]) == 1}
    unlike |= {cell: row for cell, row in seats.items() if capitalised and cell.islower()}
    return {
        cell: row
        for cell, row in unlike.items()
        if not (is_player(cell) or identity(cell) in people or sheet.mark(all_but(cell)[0]))
        and not (any(map(str.isdigit, cell)) or "(" in cell)
    }


def _ask_empty_lists(interview: Interview, sheet: MappedSheet) -> None:
    """An empty list means the players above if they are written only once an evening."""
    columns, losers = sheet.all(Column.PLAYERS, Column.SEAT), sheet.all(Column.LOSER, Column.LOSERS)
    lists: Counter[str] = Counter()
    day, empty = "", None
    for row in sheet.data:
        is_new_day = row[sheet.date] not in ("", day)
        day = row[sheet.date] or day
        if not all(is_blank(row[column]) for column in columns):
            lists[day] += 1
        elif not is_new_day and any(row[column] for column in losers):
            empty = empty or row
    if empty:
        known = Mark.ABOVE if max(lists.values(), default=0) == 1 else None
        ask_mark(interview, "", empty, known, OF_LISTS)

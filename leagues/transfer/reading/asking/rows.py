"""Rows that are neither records, nor sums, nor titles."""

from itertools import pairwise

from django.utils.translation import gettext as _

from clubs.sheets.dates import looks_like_date, years_in
from clubs.sheets.headings import fold
from clubs.sheets.questions import Subject
from clubs.sheets.remarks import Unreadable, shorten
from clubs.sheets.rows import Row
from leagues.transfer.reading.asking.frames import is_figure
from leagues.transfer.reading.asking.interview import Interview
from leagues.transfer.reading.mapping import Column, Layout, RowKind
from leagues.transfer.reading.records.sheets import MappedSheet, note_left_out
from leagues.transfer.reading.vocabulary import is_of_the_calendar, is_remark


def ask_rows(interview: Interview, sheet: MappedSheet) -> None:
    found = interview.found
    for row in sheet.table.titles:
        if _is_title(row) or str(row.place.line) in interview.mapping.rows:
            note_left_out(row, found)
        else:
            message = _("This stands above the headings. Leave it out, or move it in the file.")
            subject = Subject(row.key, shorten(" · ".join(row.filled)))
            doubt = Unreadable("ambiguous_row", message)
            interview.ask(doubt, "rows", [RowKind.IGNORE], subject=subject, place=row.place)
    is_headerless = not sheet.table.header.filled and sheet.date is not None
    first_line = next((row.place.line for row in sheet.data), 0)
    for row, kind in sheet.judged:
        is_above = is_headerless and row.place.line < first_line
        if kind is None and is_above and _is_title(row) and not row.filled[0][0].isdigit():
            interview.mapping.rows[row.key] = RowKind.IGNORE
        elif kind is None:
            interview.ask_row(sheet, row)
        elif interview.given.rows.get(row.key) == RowKind.IGNORE and interview.row_memory(row):
            interview.to_remember[interview.row_memory(row)] = RowKind.IGNORE.value
    _ask_remarks(interview, sheet)
    if sheet.mapping.layout == Layout.PLAYERS:
        for row in _undated_strangers(sheet):
            interview.ask_row(sheet, row)
    if interview.maybe_players:
        return
    is_dated_grid = sheet.mapping.layout == Layout.GRID and sheet.date is not None
    asked = _ask_second_table(interview, sheet) if is_dated_grid else set()
    if not sheet.table.places:
        _ask_under_titles(interview, sheet, asked)


def _is_title(row: Row) -> bool:
    """A title may spread over cells, as in "Saison | 2026" and "Stand | 14.03.2026"."""
    if len(row.filled) == 1:
        return True
    has_figures = any(is_figure(cell) and not years_in(cell) for cell in row.filled)
    return not (has_figures or looks_like_date(row.filled[0]))


def _ask_remarks(interview: Interview, sheet: MappedSheet) -> None:
    """A remark may say that its row does not count, and only a person can read that."""
    columns = [sheet.table.keys.index(key) for key in interview.remark_columns]
    doubt = Unreadable("remarked_row", _("These rows have a remark. Do they count?"))
    for row in sheet.data if columns else ():
        remarks = [row[c] for c in columns if is_remark(row[c], sheet.table.heading(c))]
        if remarks and row.key not in interview.mapping.rows:
            subject = Subject(
                row.key, shorten(" · ".join(remarks)), [shorten(" · ".join(row.filled))]
            )
            choices = [RowKind.DATA, RowKind.IGNORE]
            interview.ask(doubt, "rows", choices, subject=subject, place=row.place)


def _undated_strangers(sheet: MappedSheet) -> list[Row]:
    """Where every player's row has its date, one without is a footer or has lost it."""
    dated = [row for row in sheet.data if row[sheet.date]]
    if not any(one[sheet.date] == next[sheet.date] for one, next in pairwise(dated)):
        return []
    names = set(map(sheet.name_in, dated))
    return [row for row in sheet.data if sheet.name_in(row) not in names]


def _ask_second_table(interview: Interview, sheet: MappedSheet) -> set[str]:
    """The same dates again, under a title or another header, may count something else."""
    message = _("These dates stand further up too. Are these more games lost?")
    earlier: set[str] = set()
    asked = set()
    is_again, last, players = False, "", sheet.all(Column.PLAYER)
    for rows in sheet.blocks:
        for row in rows:
            # With a row for each game, an evening may well go on below a note.
            if (day := row[sheet.date]) and (day != last or any(row[c].isdigit() for c in players)):
                is_again, last = day in earlier, day
            if is_again:
                asked.add(row.key)
                interview.found.questions += sheet.doubt(row, Unreadable("ambiguous_row", message))
        earlier.update(row[sheet.date] for row in rows)
    return asked


def _ask_under_titles(interview: Interview, sheet: MappedSheet, asked: set[str]) -> None:
    """What the headings say may not hold under a title such as "Gespielt" or "Bezahlt"."""
    table, title = sheet.table, ""
    repeats = set(table.repeats)
    corners = (row for row in interview.rows if row.place.line in repeats)
    rows = [row for row in corners if row[0] and fold(row[0]) != fold(table.header[0])]
    rows += [row for row, kind in sheet.judged if kind == RowKind.IGNORE and len(row.filled) == 1]
    if sheet.mapping.layout == Layout.DEBTS:
        # A title in the column of names looks like a newcomer who owes nothing.
        lone = (
            row for row in sheet.data if len(row.filled) == 1 and row.key not in sheet.mapping.rows
        )
        rows += [row for row in lone if not sheet.hints.is_player(row.filled[0])]
    # Where there is no header, what stands above the first record is the sheet's own title.
    top = table.header if table.header.filled else next(iter(sheet.data), table.header)
    rows = [row for row in rows if row.place.line > top.place.line]
    titles = {row.place.line: row.filled[0] for row in rows}
    said = {fold(each) for each in interview.titles()}
    message = _("These rows stand under “%(title)s”. Do they count?")
    for row in sorted([*rows, *sheet.data], key=lambda row: row.place.line):
        if text := titles.get(row.place.line):
            if not is_of_the_calendar(text):
                title = "" if fold(text) in said else text
        elif title and row.key not in asked:
            doubt = Unreadable("titled_row", message, title=shorten(title))
            interview.found.questions += sheet.doubt(row, doubt)

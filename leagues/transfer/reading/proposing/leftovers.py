"""Asks about what a mapping passes over, if it is not understood and may change the result."""

import re
from collections.abc import Iterator
from itertools import pairwise

from django.utils.translation import gettext as _

from clubs.sheets.dates import date_in
from clubs.sheets.numbers import count_in
from clubs.sheets.remarks import Place, Unreadable
from clubs.sheets.rows import Row, is_blank
from leagues.transfer.reading.mapping import Column, Layout, RowKind
from leagues.transfer.reading.proposing import remarks
from leagues.transfer.reading.proposing.headings import Heading, heading_of
from leagues.transfer.reading.proposing.proposal import Proposal, filled, mostly
from leagues.transfer.reading.proposing.topics import HALVES, LOSING
from leagues.transfer.reading.records.debts import OWED
from leagues.transfer.reading.records.rows import Sheet
from leagues.transfer.reading.values.words import ABSENT, LOST, Words

H = Heading
OF_PEOPLE = (Column.LOSER, Column.NAME)
UNEXPLAINED = (H.UNKNOWN, H.NONE, H.RESULT)
BEFORE_AN_OFFICER = Words(
    r"bei|von|an|durch|by|at|to|with|ask|\w*wart(?:in)?|schriftfuhr\w+|kassierer\w*|prasident\w*"
    "|treasurer|secretary|jahres|saison|year|season|gluckwunsch|congratulations"
)
GUESTS = Words("gast|gaste|gastspieler|besuch|guests?|visitors?")
TABLES = Words("tisch|table|gruppe|group")
# A debt's reason is free text. Only its remarks tell what has become of it.
OF_REASONS = Words("grund|wofur|fur|anlass|beschreibung|vergehen|reason|for|whatfor|description")
REMARKS = Words(
    r"\w*merkung(?:en)?|notiz(?:en)?|kommentare?|notes?|comments?|remarks?|info|hinweis"
)

Text = tuple[str, Place]


def doubt_leftovers(proposal: Proposal) -> None:
    sheet = proposal.sheet()
    _doubt_remarks(proposal, sheet)
    if any(question.path[2:3] in (("layout",), ("numbers",)) for question in proposal.questions):
        return  # The owner is already asked what the table holds.
    if proposal.given.numbers:
        return
    message = _("The sheet says “%(text)s”. Is it read rightly all the same?")
    choices = [proposal.mapping.layout, Layout.IGNORE]
    asked = len(proposal.questions)
    for text, place in _unclear_texts(proposal, sheet):
        doubt = Unreadable("ambiguous_sheet", message, text=text)
        layout = proposal.settle("layout", choices[0], doubt, choices, about=text, place=place)
        if layout == Layout.IGNORE or len(proposal.questions) > asked:
            return


def _unclear_texts(proposal: Proposal, sheet: Sheet) -> Iterator[Text]:
    titles = [(proposal.name, sheet.table.header.place), *map(_text, sheet.table.titles)]
    is_grid = sheet.mapping.layout == Layout.GRID
    titles += _labels(sheet) if is_grid else []
    between, below = _passed_over(proposal, sheet)
    is_debts = sheet.mapping.layout == Layout.DEBTS
    lines = [*titles, *between, *below]
    yield from (line for line in lines if remarks.casts_doubt(line[0], is_debts))
    yield from (line for line in lines if is_grid and remarks.is_other_loss(line[0]))
    # A line between the rows may begin another table, and a note with a name may amend one.
    unclear = [line for line in between if not (date_in(line[0]) or ABSENT.found_in(line[0]))]
    names = _names(sheet) if below else set()
    yield from (line for line in below if _tells_of(names, line[0]))
    if not _says_what_it_holds(sheet, [text for text, _place in lines]):
        unclear += [*titles, *below]
    for text, place in unclear:
        is_of_debts = is_debts and remarks.OF_DEBTS.found_in(text)
        if not (is_of_debts or remarks.is_harmless(text, proposal.hints.club)):
            yield text, place
    if not is_debts:
        yield from _parts_of_games(sheet)


def _text(row: Row) -> Text:
    return " ".join(row.filled), row.place


def _labels(sheet: Sheet) -> list[Text]:
    """What a grid counts may also stand in its corner, or on every row."""
    header, rows = sheet.table.header, sheet.data
    labels = [header[sheet.date]] if heading_of(header[sheet.date]) is H.UNKNOWN else []
    for column in sheet.all(Column.IGNORE):
        words = {row[column] for row in rows}
        if len(words) == 1 < len(rows) and heading_of(header[column]) in UNEXPLAINED:
            labels += words - _names(sheet)
    return [(label, header.place) for label in labels]


def _tells_of(names: set[str], note: str) -> bool:
    """Whether it names a player, other than as in "bei Moni" or "Kassenwart: Uwe"."""
    words = pairwise(["", *remarks.words_in(note)])
    return any(word in names and before not in BEFORE_AN_OFFICER for before, word in words)


def _passed_over(proposal: Proposal, sheet: Sheet) -> tuple[list[Text], list[Text]]:
    """The lines of words between the rows of the table, and those below it."""
    if sheet.table.places:
        lone = (row for row in proposal.rows if len(row.filled) == 1)
        body = (row for row in lone if row.place.line > sheet.table.header.place.line)
        return [], [_text(row) for row in body if len(row.filled[0].split()) > 2]
    last = sheet.data[-1].place.line if sheet.data else 0
    lines = [
        _text(row)
        for row, kind in sheet.kinds
        if kind == RowKind.IGNORE
        and row.key not in sheet.mapping.rows
        and sum(not is_blank(cell) for cell in row.cells) in (1, 2)
        and not any(count_in(cell) is not None for cell in row.filled[1:])
    ]
    between = [line for line in lines if line[1].line < last]
    return between, lines[len(between) :]


def _names(sheet: Sheet) -> set[str]:
    names = {name for column in sheet.all(*OF_PEOPLE) for name in filled(sheet.data, column)}
    return names | {sheet.player_of(column) for column in sheet.all(Column.PLAYER)}


def _says_what_it_holds(sheet: Sheet, lines: list[str]) -> bool:
    """Bare numbers under names could count anything, and a bare amount could be a payment."""
    header = sheet.table.header
    if sheet.mapping.layout == Layout.DEBTS:
        is_bare = all(heading_of(header[column]) is H.AMOUNT for column in sheet.all(*OWED))
        is_said = sheet.all(Column.PAID, Column.CREDITOR) or H.DEBTOR in map(
            heading_of, header.cells
        )
        return not is_bare or bool(is_said) or any(map(remarks.OF_DEBTS.found_in, lines))
    if sheet.mapping.layout != Layout.GRID or any(mark in LOST for mark in sheet.mapping.marks):
        return True
    headings = map(sheet.table.heading, sheet.all(Column.PLAYER, Column.SUM))
    return any(map(LOSING.found_in, [*lines, *headings, header[0]]))


def _parts_of_games(sheet: Sheet) -> Iterator[Text]:
    """Rows that share a game's number, or are labelled as halves, are no whole games."""
    rows, header = sheet.data, sheet.table.header
    for column in sheet.all(Column.IGNORE):
        if len(cells := filled(rows, column)) * 2 > len(rows) and mostly(_is_half, cells):
            yield cells[0], header.place
        is_game = heading_of(header[column]) is H.NUMBER and not TABLES.found_in(header[column])
        if is_game and sheet.mapping.layout != Layout.PLAYERS and _repeats(sheet, column):
            yield header[column], header.place


def _is_half(cell: str) -> bool:
    return heading_of(cell) in (H.HALF, H.FINAL) or cell in HALVES


def _repeats(sheet: Sheet, column: int) -> bool:
    """Whether a number stands over several rows, and changes within an evening."""
    steps = {
        row[column] in ("", above[column])
        for above, row in pairwise(sheet.data)
        if row[sheet.date] in ("", above[sheet.date])
    }
    return len(steps) == 2


def _doubt_remarks(proposal: Proposal, sheet: Sheet) -> None:
    is_debts = sheet.mapping.layout == Layout.DEBTS
    message = _("“%(text)s”: does this row count as it stands?")
    doubted: dict[str, tuple[Row, str]] = {}
    for column in sheet.all(Column.IGNORE):
        cells = {cell for cell in filled(sheet.data, column) if len(cell) > 1}
        if is_debts:
            odd = {cell for cell in cells if _may_settle(sheet, column, cell)}
        else:
            odd = {cell for cell in cells if _may_change_games(sheet, column, cell)}
        excuses = set() if is_debts else {cell for cell in cells if ABSENT.found_in(cell)}
        for row in sheet.data if odd or excuses else ():
            if row[column] in odd or (row[column] in excuses and _seats_absent(sheet, row, column)):
                doubted.setdefault(row.key, (row, row[column]))
    records = sheet.all(
        *OWED, Column.LOSER, Column.LOSERS, Column.FINAL, Column.PLAYER, Column.LOST
    )
    for row, text in doubted.values():
        if row.key not in sheet.mapping.rows and any(row[c].strip("-0,. €") for c in records):
            is_void = remarks.VOID.found_in(text)
            doubt = Unreadable("ambiguous_row", message, text=text)
            proposal.doubt_row(row, RowKind.IGNORE if is_void else RowKind.DATA, doubt)


def _may_change_games(sheet: Sheet, column: int, cell: str) -> bool:
    is_times = re.fullmatch(r"[2-9] ?(?:[x×]|mal)|[x×] ?[2-9]", cell)
    is_remark = sheet.table.header[column] in REMARKS or len(cell.split()) > 2
    has_guest = GUESTS.found_in(cell) and " " in cell and not sheet.all(Column.GUESTS)
    has_losses = LOSING.found_in(cell) and any(map(str.isdigit, cell))
    return bool(is_remark and (is_times or has_guest or has_losses)) or remarks.casts_doubt(
        cell, is_debts=False
    )


def _seats_absent(sheet: Sheet, row: Row, column: int) -> bool:
    """Whether the remark excuses someone who has a 0 all the same."""
    named = remarks.words_in(row[column])
    return any(row[c] == "0" and sheet.player_of(c) in named for c in sheet.all(Column.PLAYER))


def _may_settle(sheet: Sheet, column: int, cell: str) -> bool:
    """Where no column says what is paid, a remark may."""
    if sheet.all(Column.OPEN) or not any(map(str.isalpha, cell)):
        return False
    if remarks.casts_doubt(cell, is_debts=True):
        return True
    text = sheet.table.header[column]
    is_sentence = text in REMARKS and (len(cell.split()) > 2 or any(map(str.isdigit, cell)))
    is_unknown = heading_of(text) in UNEXPLAINED and text not in OF_REASONS
    if sheet.all(Column.PAID) or not (is_sentence or is_unknown):
        return False
    return not (remarks.STILL_OWED.found_in(cell) or remarks.OF_DEBTS.found_in(cell))

"""A table with its mapping: which rows hold records, and on which dates."""

from collections import defaultdict
from datetime import date
from functools import cached_property

from django.utils.formats import date_format
from django.utils.translation import gettext as _

from clubs.sheets.dates import (
    Calendar,
    date_in,
    looks_like_date,
    names_another_weekday,
    years_in,
)
from clubs.sheets.remarks import Unreadable
from clubs.sheets.rows import Row, is_blank
from clubs.sheets.tables import Table
from leagues.transfer.reading.findings import Findings, Hints
from leagues.transfer.reading.mapping import Column, Mark, RowKind, SheetMapping
from leagues.transfer.reading.values.names import full_names
from leagues.transfer.reading.values.words import DITTO, SUMS, Words, mark_of

# What stands beside the figures under a table.
FOOTERS = Words(
    "(?:durch)?schnitt|mittel(?:wert)?|ø|average|avg|mean|quote|prozent|platz(?:ierung)?|rang|rank"
    "|spiele|games|anzahl|gespielt|played|anwesen.*|abende|teilnahmen?|strafen?|euro|kosten|stand"
    "|legende|hinweis|bemerkung(?:en)?|notes?|erstellt|quelle|source|exportiert|exported"
    "|ubertrag|vortrag|vorjahr|vorsaison|carried|brought|tendenz|anteil|punkte|points|rate|position"
    "|verl(?:oren|ust).*|niederlagen|loss(?:es)?|lost|nights|attendance|present|betrag"
)
PARTS_OF_A_YEAR = Words(r"\d(?:quartal|halbjahr)|q\d|\d\d?(?:spieltag|abend)")
# A lone cell in one of these is a record, not a title.
OF_RECORDS = (Column.LOSER, Column.LOSERS, Column.PLAYER, Column.NAME, Column.LOST, Column.AMOUNT)


class Sheet:
    """Make it anew when the mapping's columns or rows change."""

    def __init__(self, table: Table, mapping: SheetMapping, hints: Hints) -> None:
        self.table, self.mapping, self.hints = table, mapping, hints
        self._columns: dict[Column, list[int]] = defaultdict(list)
        for column, key in enumerate(table.keys):
            self._columns[mapping.columns.get(key, Column.IGNORE)].append(column)
        self.date = self.first(Column.DATE)
        self._name = self.first(Column.NAME)
        self._of_records = self.all(*OF_RECORDS)

    def all(self, *meanings: Column) -> list[int]:
        return sorted(column for meaning in meanings for column in self._columns[meaning])

    def first(self, meaning: Column) -> int | None:
        return next(iter(self._columns[meaning]), None)

    def require(self, *meanings: Column) -> None:
        if not self.all(*meanings):
            message = _("No column is taken as “%(meaning)s”. Say which one it is.")
            raise Unreadable("missing_column", message, meaning=meanings[0].label)

    def player_of(self, column: int) -> str:
        return self.mapping.players.get(self.table.keys[column]) or self.table.header[column]

    def name_in(self, row: Row) -> str:
        return self._names.get((row[self._name], row[self.first(Column.FAMILY_NAME)]), "")

    @cached_property
    def _names(self) -> dict[tuple[str, str], str]:
        family = self.first(Column.FAMILY_NAME)
        people = {(row[self._name], row[family]) for row in self.data}
        return full_names(people, self.hints.is_player)

    def mark(self, cell: str) -> Mark | None:
        return self.mapping.marks.get(mark_of(cell))

    @cached_property
    def kinds(self) -> list[tuple[Row, RowKind]]:
        said = self.mapping.rows
        return [(row, said.get(row.key) or self._kind_of(row)) for row in self.table.rows]

    @cached_property
    def data(self) -> list[Row]:
        return [row for row, kind in self.kinds if kind == RowKind.DATA]

    def _kind_of(self, row: Row) -> RowKind:
        if row[self._name] and self._is_sum(row[self._name]):
            return RowKind.SUM
        if looks_like_date(row[self.date]):
            return RowKind.DATA
        filled = [cell for cell in row.cells if not is_blank(cell)]
        label = filled[0] if filled else ""
        if self._is_sum(label) or self._is_sum(row[self.date]):
            return RowKind.SUM
        is_footer = _first_word(label) in FOOTERS and row[self._name] in ("", label)
        if not filled or (is_footer and not self.hints.is_player(label)):
            return RowKind.IGNORE
        return RowKind.IGNORE if self._is_title(row, filled) else RowKind.DATA

    def _is_sum(self, cell: str) -> bool:
        return (cell in SUMS or _first_word(cell) in SUMS) and not self.hints.is_player(cell)

    def _is_title(self, row: Row, filled: list[str]) -> bool:
        """One cell of words. A lone date with a slip in it is no title: rows may hang on it."""
        if len(filled) > 1:
            is_pair = len(filled) == 2 and not any(row[c] for c in self.all(Column.AMOUNT))
            return self.date is None and is_pair and looks_like_date(filled[1])
        text = filled[0]
        if text in PARTS_OF_A_YEAR:
            return True
        if date_in(text) or (years_in(text) and (len(text) < 10 or not text[0].isdigit())):
            return True
        wordy = sum(map(str.isalpha, text)) > sum(map(str.isdigit, text)) or not text[0].isalnum()
        is_record = row.cells.index(text) in self._of_records and len(text.split()) < 4
        return wordy and not text[0].isdigit() and not is_record


def _first_word(cell: str) -> str:
    return cell.replace(":", " ").partition(" ")[0]


class Days:
    """The date of each row in turn. One date, or a title with a date, may stand for many rows."""

    def __init__(self, sheet: Sheet, found: Findings) -> None:
        self._sheet, self._found = sheet, found
        cells = (row[sheet.date] for row in sheet.data)
        self._calendar = Calendar(cells, sheet.hints.mapping.date_order, sheet.mapping.year)
        self._text = ""
        self._day = sheet.mapping.date
        self._begun = self._day is not None

    def pass_over(self, row: Row) -> None:
        """A title may give the date or the year of the rows below it."""
        title = " ".join(row.filled)
        is_title = row.key not in self._sheet.mapping.rows and len(row.filled) <= 2
        if is_title and date_in(title) and _first_word(title) not in FOOTERS:
            self._read(row, date_in(title))
            return
        if is_title and (years := years_in(title)):
            self._calendar.begin_year(years[0])
        if is_title and self._sheet.date is None:
            self._begun, self._day = False, None
        note_left_out(row, self._found)

    def of(self, row: Row) -> date | None:
        """None if the date is faulty, which is reported on the row where it is written."""
        text = row[self._sheet.date]
        if text and text.lower() not in DITTO:
            if text != self._text or self._day is None:
                self._read(row, text)
        elif not self._begun:
            fault = Unreadable("no_date", _("The date is missing. Fill it in."))
            self._found.problems.append(fault.at(row.place))
        if self._day and self._day > self._sheet.hints.today:
            message = _("%(date)s lies in the future. Correct the date.")
            fault = Unreadable("future_date", message, date=date_format(self._day))
            self._found.problems.append(fault.at(row.place))
            self._day = None
        return self._day

    def _read(self, row: Row, text: str) -> None:
        self._begun, self._text, self._day = True, text, None
        try:
            self._day = self._calendar.read(text)
        except Unreadable as fault:
            self._found.problems.append(fault.at(row.place))
            return
        if names_another_weekday(text, self._day):
            message = _("The weekday in “%(text)s” is not that date's. The date counts.")
            self._found.note(row.place, "wrong_weekday", message, text=text)


def note_left_out(row: Row, found: Findings) -> None:
    message = _("“%(text)s” holds no game or balance, and is left out.")
    found.note(row.place, "row_left_out", message, text=" ".join(row.filled))


def wrong_sum(subject: str, stated: object, counted: object) -> Unreadable:
    message = _(
        "The sum for “%(subject)s” says %(stated)s, but it adds up to %(counted)s. "
        "Correct the one that is wrong."
    )
    return Unreadable("wrong_sum", message, subject=subject, stated=stated, counted=counted)


def bad_count(text: str, name: str, most: int) -> Unreadable:
    message = _(
        "“%(text)s” for %(name)s is not a number of games lost. Write 0 to %(most)s, "
        "or nothing for someone absent."
    )
    return Unreadable("bad_count", message, text=text, name=name, most=most)

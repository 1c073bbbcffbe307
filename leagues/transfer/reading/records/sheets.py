"""A table with its mapping: which rows hold records, sums or titles."""

from bisect import bisect
from collections import Counter, defaultdict
from functools import cached_property
from itertools import zip_longest

from django.utils.translation import gettext as _

from clubs.sheets.dates import date_in, looks_like_date, years_in
from clubs.sheets.headings import words_of
from clubs.sheets.questions import Question, Subject
from clubs.sheets.remarks import Unreadable, shorten
from clubs.sheets.rows import Row, is_blank
from clubs.sheets.tables import HeadedRows
from leagues.transfer.reading.findings import Findings, Hints
from leagues.transfer.reading.mapping import Column, Layout, Mark, Numbers, RowKind, SheetMapping
from leagues.transfer.reading.names import full_names
from leagues.transfer.reading.vocabulary import (
    ASIDES,
    CARRIED,
    DITTO,
    SUMS,
    is_of_the_calendar,
    mark_of,
)

# A row with nothing in any other column holds no record.
BESIDE_RECORDS = (Column.IGNORE, Column.DATE, Column.TIME, Column.VENUE, Column.SUM, Column.GAME)


class MappedSheet:
    """A table as the mapping reads it. Make it anew when the mapping's columns or rows change."""

    def __init__(self, name: str, table: HeadedRows, mapping: SheetMapping, hints: Hints) -> None:
        self.name, self.table, self.mapping, self.hints = name, table, mapping, hints
        self._columns: dict[Column, list[int]] = defaultdict(list)
        for column, key in enumerate(table.keys):
            self._columns[mapping.columns.get(key, Column.IGNORE)].append(column)
        self.date = self.first(Column.DATE)
        self._name = self.first(Column.NAME)
        self._of_records = self.all(*(each for each in Column if each not in BESIDE_RECORDS))
        # For running totals: what each player's stood at before the first row, then after the last.
        self.totals: Counter[str] = Counter()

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
        written = row[self._name], row[self.first(Column.FAMILY_NAME)]
        return self._names.get(written, written[0])

    @cached_property
    def _names(self) -> dict[tuple[str, str], str]:
        family = self.first(Column.FAMILY_NAME)
        people = {(row[self._name], row[family]) for row in self.data}
        return full_names(people, self.hints.is_player)

    def mark(self, cell: str) -> Mark | None:
        return self.mapping.marks.get(mark_of(cell))

    def doubt(self, row: Row, doubt: Unreadable | None = None) -> list[Question]:
        """Return the question what this row is, unless the mapping says so."""
        if row.key in self.mapping.rows:
            return []
        doubt = doubt or Unreadable("ambiguous_row", _("What does this row hold?"))
        subject = Subject(row.key, shorten(" · ".join(row.filled)))
        kinds = [RowKind.DATA, RowKind.SUM, RowKind.CARRIED, RowKind.IGNORE]
        if self.mapping.layout not in (Layout.GRID, Layout.PLAYERS):
            kinds.remove(RowKind.CARRIED)
        return [Question(doubt.at(row.place), ("sheets", self.name, "rows"), kinds, (), [subject])]

    @cached_property
    def kinds(self) -> list[tuple[Row, RowKind]]:
        return [(row, kind) for row, kind in self.judged if kind]

    @cached_property
    def data(self) -> list[Row]:
        return [row for row, kind in self.judged if kind == RowKind.DATA]

    @cached_property
    def blocks(self) -> list[list[Row]]:
        """The rows of data, parted wherever a title, a sum or another header stands between."""
        blocks: dict[tuple[int, int], list[Row]] = defaultdict(list)
        breaks = 0
        for row, kind in self.judged:
            breaks += kind != RowKind.DATA
            if kind == RowKind.DATA:
                blocks[breaks, bisect(self.table.repeats, row.place.line)].append(row)
        return list(blocks.values())

    @cached_property
    def judged(self) -> list[tuple[Row, RowKind | None]]:
        """Return each row with its kind, or with None if that has to be asked."""
        rows, said = self.table.rows, self.mapping.rows
        pairs = zip_longest(rows, rows[1:])
        return [(row, said.get(row.key) or self._kind_of(row, below)) for row, below in pairs]

    def _kind_of(self, row: Row, below: Row | None) -> RowKind | None:
        filled = [cell for cell in row.cells if not is_blank(cell)]
        if not filled or (self.table.places and row[0] in ASIDES):
            return RowKind.IGNORE
        if len(filled) == 1 and self._is_sum(filled[0]):
            return self._kind_of_title(row, filled[0])
        if self._is_sum(row[self._name]):
            return RowKind.SUM
        has_record = self._has_record(row)
        if looks_like_date(row[self.date]):
            heads_an_evening = below and not below[self.date] and self._has_record(below)
            return RowKind.DATA if has_record or heads_an_evening else None
        if self._is_sum(filled[0]) or self._is_sum(row[self.date]):
            return RowKind.SUM
        if CARRIED.found_in(filled[0]) and not self.hints.is_player(filled[0]):
            may_run = self.mapping.layout == Layout.GRID and self.mapping.numbers != Numbers.COUNTS
            return RowKind.CARRIED if may_run else None
        if len(filled) == 1 and not (has_record and not _names_a_time(filled[0])):
            return self._kind_of_title(row, filled[0])
        is_undated = is_blank(row[self.date]) or row[self.date] in DITTO
        return RowKind.DATA if has_record and is_undated else None

    def _has_record(self, row: Row) -> bool:
        return any(not is_blank(row[column]) for column in self._of_records)

    def _is_sum(self, cell: str) -> bool:
        return bool(cell) and SUMS.found_in(cell) and not self.hints.is_player(cell)

    def _kind_of_title(self, row: Row, text: str) -> RowKind | None:
        """A lone cell is a title if it has no number in it, or only one of the calendar."""
        if text.isdigit() and not years_in(text):
            is_numbering = row.cells.index(text) in self.all(Column.IGNORE, Column.GAME)
            return RowKind.IGNORE if is_numbering else None
        has_words = any(not word.isdigit() for word in words_of(text))
        is_of_a_time = is_of_the_calendar(text) and (has_words or _names_a_time(text))
        return RowKind.IGNORE if is_of_a_time or not any(map(str.isdigit, text)) else None


def _names_a_time(text: str) -> bool:
    return bool(date_in(text) or years_in(text))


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

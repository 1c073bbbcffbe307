"""One sheet's mapping while it is worked out: what was said, what is guessed, what is asked."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from django.utils.translation import gettext as _

from clubs.sheets.remarks import Place, Unreadable
from clubs.sheets.rows import Row, is_blank
from clubs.sheets.tables import Table
from leagues.transfer.reading.findings import Findings, Hints, Question
from leagues.transfer.reading.mapping import COLUMNS, Column, Mark, RowKind, SheetMapping
from leagues.transfer.reading.proposing.headings import Heading, heading_of
from leagues.transfer.reading.records.rows import Sheet

T = TypeVar("T")

# A column's meaning, and the doubt about it, if any.
Guess = tuple[Column, Unreadable | None]


class Proposal:
    table: Table

    def __init__(self, name: str, rows: list[Row], given: SheetMapping, hints: Hints) -> None:
        self.name, self.rows, self.given, self.hints = name, rows, given, hints
        self.mapping = SheetMapping()
        self.questions: list[Question] = []
        # The answers that may hold for the club's next file too.
        self.to_remember: dict[str, str] = {}
        self.found = Findings()

    def settle(
        self,
        field: str,
        guess: T,
        doubt: Unreadable | None = None,
        choices: Sequence[Any] = (),
        *,
        key: str | None = None,
        about: str | None = None,
        place: Place | None = None,
    ) -> T:
        """Fills a field of the mapping, or a `key` of it: as given, as remembered, or as guessed.

        A guess with a `doubt` is a question. An answer is remembered if it is `about` something.
        """
        said = getattr(self.given, field)
        value: T | None = said if key is None else said.get(key)
        memory = "" if about is None else self.memory_key(field, about)
        if value is None and (doubt or field == "columns"):
            value = next((c for c in choices if c == self.hints.remembered.get(memory)), None)
        if value is None:
            value = guess
            if doubt:
                path = ("sheets", self.name, field, *([] if key is None else [key]))
                remark = doubt.at(place or self.table.header.place)
                self.questions.append(Question(remark, path, guess, choices))
        elif memory and (doubt or value != guess):
            self.to_remember[memory] = str(value)
        if key is None:
            setattr(self.mapping, field, value)
        else:
            getattr(self.mapping, field)[key] = value
        return value

    def memory_key(self, field: str, about: str) -> str:
        layout = "" if field == "layout" else self.mapping.layout
        return self.hints.digest(f"{layout} {field} {about.casefold()}")

    def settle_columns(self, guesses: dict[int, Guess]) -> None:
        assert self.mapping.layout
        for column, key in enumerate(self.table.keys):
            guess, doubt = guesses.get(column, (Column.IGNORE, None))
            place = self.table.place_of(self.table.header, column)
            about, choices = self.table.heading(column) or None, COLUMNS[self.mapping.layout]
            self.settle("columns", guess, doubt, choices, key=key, about=about, place=place)

    def settle_mark(
        self, mark: str, guess: Mark, doubt: Unreadable | None, choices: list[Mark], place: Place
    ) -> None:
        self.settle("marks", guess, doubt, choices, key=mark, about=mark, place=place)

    def doubt_row(self, row: Row, guess: RowKind, doubt: Unreadable) -> None:
        choices = [RowKind.DATA, RowKind.IGNORE]
        self.settle("rows", guess, doubt, choices, key=row.key, place=row.place)

    def sheet(self) -> Sheet:
        """The table as the mapping has it so far."""
        return Sheet(self.table, self.mapping, self.hints)

    def headed(self, *headings: Heading) -> list[int]:
        cells = enumerate(self.table.header.cells)
        return [column for column, text in cells if heading_of(text) in headings]

    def titles(self) -> list[str]:
        """The sheet's name and what stands above its table."""
        return [self.name, *(" ".join(row.filled) for row in self.table.titles)]

    def unclear_column(self, column: int) -> Unreadable:
        heading = self.table.heading(column) or self.table.keys[column]
        return Unreadable("ambiguous_column", _("What does “%(heading)s” hold?"), heading=heading)


def filled(rows: list[Row], column: int | None) -> list[str]:
    return [cell for row in rows if not is_blank(cell := row[column])]


def mostly(test: Callable[[str], object], cells: Sequence[str]) -> bool:
    """Judged by a sample, so that a long sheet costs no more than a short one."""
    sample = cells[:: len(cells) // 200 + 1]
    return sum(bool(test(cell)) for cell in sample) * 2 > len(sample)

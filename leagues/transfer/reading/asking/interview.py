"""One sheet's mapping while it is worked out: what was said, what is known, what is asked."""

from collections.abc import Callable, Sequence
from copy import deepcopy
from typing import Any, TypeVar

import msgspec
from django.utils.translation import gettext as _

from clubs.sheets.headings import fold
from clubs.sheets.questions import LabelledChoice, Question, Subject
from clubs.sheets.remarks import Place, Unreadable
from clubs.sheets.rows import Row
from clubs.sheets.tables import HeadedRows
from leagues.transfer.reading.findings import Findings, Hints
from leagues.transfer.reading.mapping import Column, Layout, Numbers, RowKind, SheetMapping
from leagues.transfer.reading.records.sheets import MappedSheet

T = TypeVar("T")

# What has been said of a heading in the file's earlier sheets. None means that it is being asked.
SaidOfHeadings = dict[tuple[Layout, str], Column | None]


class Interview:
    table: HeadedRows

    def __init__(
        self, name: str, rows: list[Row], given: SheetMapping, hints: Hints, said: SaidOfHeadings
    ) -> None:
        self.name, self.rows, self.given, self.hints = name, rows, given, hints
        self.said_of_headings = said
        self.mapping = deepcopy(given)
        self.found = Findings()
        # The answers that hold for the club's next file with these headings too.
        self.to_remember: dict[str, str] = {}
        # The keys of a grid's columns that hold counts, while it is open whether they are players.
        self.maybe_players: list[str] = []
        # A grid's columns that have a heading and nothing under it.
        self.empty_columns: list[int] = []
        # The keys of the columns of remarks that the owner has not left out.
        self.remark_columns: list[str] = []
        # Its headings alone do not say what it holds.
        self.needs_answers = False
        # It waits for an answer about an earlier sheet.
        self.waits = False
        self._headings: tuple[Row | None, str] = None, ""

    @property
    def is_open(self) -> bool:
        return self.waits or bool(self.found.questions or self.found.problems)

    @property
    def is_left_out(self) -> bool:
        return self.mapping.layout == Layout.IGNORE or self.mapping.numbers == Numbers.OTHER

    @property
    def unconfirmed_names(self) -> list[str]:
        """The key of the column of names, if its new names are asked about along with the rest."""
        found = (key for key, each in self.mapping.columns.items() if each == Column.NAME)
        return [key for key in found if self.needs_answers and key not in self.given.columns]

    def ask(
        self,
        doubt: Unreadable,
        field: str,
        choices: Sequence[str] = (),
        samples: Sequence[str] = (),
        subject: Subject | None = None,
        place: Place | None = None,
    ) -> None:
        remark, path = doubt.at(place or self.table.header.place), ("sheets", self.name, field)
        subjects = [subject] if subject else []
        self.found.questions.append(Question(remark, path, choices, samples, subjects))

    def resolve(
        self, field: str, key: str, known: T | None, kind: Callable[[str], T], about: str = ""
    ) -> T | None:
        """Fill in what was said, or remembered `about` this, or is known. None has to be asked."""
        entries: dict[str, Any] = getattr(self.mapping, field)
        memory = about and self.memory_key(self.table.header, f"{field} {about}")
        if key in getattr(self.given, field):
            if memory and entries[key] != known:
                self.to_remember[memory] = str(entries[key])
        elif remembered := self.hints.remembered.get(memory):
            entries[key] = kind(remembered)
        elif known is not None:
            entries[key] = known
        return entries.get(key)

    def ask_numbers(self, as_counts: str, samples: Sequence[str]) -> None:
        doubt = Unreadable("ambiguous_numbers", _("What are the numbers in this sheet?"))
        counts = LabelledChoice(Numbers.COUNTS.value, as_counts)
        self.ask(doubt, "numbers", [counts, Numbers.RUNNING_TOTALS, Numbers.OTHER], samples)

    def ask_row(self, sheet: MappedSheet, row: Row, doubt: Unreadable | None = None) -> None:
        """A row such as "Schnitt" that was left out of an earlier file is left out again."""
        if self.hints.remembered.get(self.row_memory(row)) == RowKind.IGNORE:
            self.mapping.rows.setdefault(row.key, RowKind.IGNORE)
        self.found.questions += sheet.doubt(row, doubt)

    def row_memory(self, row: Row) -> str:
        label = next(iter(row.filled), "")
        is_lasting = not (any(map(str.isdigit, label)) or self.hints.is_player(label))
        return self.memory_key(self.table.header, f"rows {fold(label)}") if is_lasting else ""

    def memory_key(self, header: Row, about: str) -> str:
        if self._headings[0] is not header:
            self._headings = header, self.hints.digest(" ".join(sorted(map(fold, header.filled))))
        layout = "" if about.startswith("layout") else self.mapping.layout
        return self.hints.digest(f"{self._headings[1]} {layout} {about}")

    def sheet(self) -> MappedSheet:
        """Return the table as the mapping has it so far."""
        columns = dict.fromkeys(self.maybe_players, Column.PLAYER) | self.mapping.columns
        mapping = msgspec.structs.replace(self.mapping, columns=columns)
        return MappedSheet(self.name, self.table, mapping, self.hints)

    def titles(self) -> list[str]:
        """Return the sheet's name and what stands above its table."""
        return [*filter(None, [self.name]), *(" ".join(row.filled) for row in self.table.titles)]

    def certain_mapping(self, is_final: bool, is_only_sheet: bool) -> SheetMapping:
        """Leaves out what an open question may still change, so that it is safe to send back."""
        if is_final:
            return self.mapping
        known, given = self.mapping, self.given
        if known.layout is None:
            return given
        unsaid = [*self.remark_columns, *self.unconfirmed_names]
        return msgspec.structs.replace(
            given,
            layout=known.layout if is_only_sheet else given.layout,
            header=known.header,
            names_down=known.names_down,
            columns={k: each for k, each in known.columns.items() if k not in unsaid},
        )

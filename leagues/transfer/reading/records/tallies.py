"""How many games each player lost on an evening or in one game, as the sheet has it."""

from dataclasses import dataclass, field
from datetime import date
from functools import cache

from django.utils.translation import gettext as _

from clubs.sheets import limits
from clubs.sheets.numbers import MAX_LOSSES, count_in
from clubs.sheets.remarks import Place, Unreadable
from clubs.sheets.rows import Row, is_blank
from leagues.transfer.reading.findings import Findings
from leagues.transfer.reading.mapping import Column, Layout, Mark, RowKind
from leagues.transfer.reading.records.rows import Days, Sheet, bad_count, note_left_out
from leagues.transfer.reading.values.names import read_name
from leagues.transfer.reading.values.words import ABSENT, NO, YES


@dataclass(slots=True)
class Tally:
    row: Row
    day: date | None
    is_sum: bool = False
    # Of those present.
    lost: dict[str, int] = field(default_factory=dict)
    # What the sheet gives as the number of all its games, and where.
    stated: dict[str, Place] = field(default_factory=dict)
    is_faulty: bool = False

    @property
    def games(self) -> int:
        return sum(self.lost.values())


def is_present(sheet: Sheet, row: Row) -> bool:
    """Of the player whose row it is. Whoever lost a game was there."""
    if count_in(row[sheet.first(Column.LOST)]):
        return True
    ticks = (row[column].lower() for column in sheet.all(Column.PRESENT))
    excuses = (row[column].lower() for column in sheet.all(Column.ABSENT))
    return not (
        any(is_blank(tick) or tick in NO | {"0"} or tick in ABSENT for tick in ticks)
        or any(excuse in YES | {"1"} or excuse in ABSENT for excuse in excuses)
    )


class Tallies:
    def __init__(self, sheet: Sheet, found: Findings) -> None:
        self.sheet, self.found = sheet, found
        self.guests: set[str] = set()
        self.all: list[Tally] = []
        self._name = cache(lambda cell: read_name(cell, sheet.hints.is_player))
        self._open: dict[object, Tally] = {}
        self._player = ""
        is_grid = sheet.mapping.layout == Layout.GRID
        for needed in [Column.PLAYER] if is_grid else [Column.NAME, Column.LOST]:
            sheet.require(needed)
        days = Days(sheet, found)
        for row, kind in sheet.kinds:
            if kind == RowKind.IGNORE:
                days.pass_over(row)
            else:
                (self._of_all if is_grid else self._of_one)(row, kind == RowKind.SUM, days)

    def _of_all(self, row: Row, is_sum: bool, days: Days) -> None:
        """A row with a cell for each player."""
        sheet = self.sheet
        columns = sheet.all(Column.PLAYER)
        if all(is_blank(row[column]) for column in columns) and not is_sum:
            if row[sheet.date]:
                days.of(row)
            note_left_out(row, self.found)
            return
        tally = Tally(row, None if is_sum else days.of(row), is_sum)
        for column in columns:
            if not (is_sum and is_blank(row[column])):
                self._enter(tally, sheet.player_of(column), row, column)
        self._state(tally, row, sheet.first(Column.SUM))
        self.all.append(tally)

    def _of_one(self, row: Row, is_sum: bool, days: Days) -> None:
        """A row of one player. Those of one date and game number belong together."""
        sheet, column = self.sheet, self.sheet.all(Column.LOST)[0]
        if is_sum:
            self.all.append(Tally(row, None, is_sum))
            self._state(self.all[-1], row, column)
            return
        day, numbers = days.of(row), [row[each] for each in sheet.all(Column.GAME)]
        if is_blank(sheet.name_in(row)) and is_blank(row[column]):
            return
        # In a list by player, the name may stand only over the first of its dates.
        self._player = sheet.name_in(row) or (self._player if row[sheet.date] else "")
        # A game's number, like a date, may be written only once.
        is_same = self.all and self.all[-1].day == day and not any(numbers)
        tally = self.all[-1] if is_same else self._open.get((day, *numbers))
        if tally is None:
            tally = self._open[day, *numbers] = Tally(row, day)
            self.all.append(tally)
        if is_present(sheet, row):
            self._enter(tally, self._player, row, column)
            self._state(tally, row, sheet.first(Column.SUM))

    def _enter(self, tally: Tally, spelling: str, row: Row, column: int) -> None:
        try:
            count = self._count(row[column], spelling)
            if count is None:
                return
            name, is_guest = self._name(spelling)
            if name in tally.lost:
                message = _("%(name)s is named twice among the players. Remove one.")
                raise Unreadable("seated_twice", message, name=name)
        except Unreadable as fault:
            tally.is_faulty = True
            self.found.problems.append(fault.at(self.sheet.table.place_of(row, column)))
            return
        tally.lost[name] = count
        if is_guest:
            self.guests.add(name)

    def _count(self, cell: str, name: str) -> int | None:
        """None for someone absent."""
        mark, count = self.sheet.mark(cell), count_in(cell)
        if mark == Mark.LOST:
            # "xxx" is a tally of three.
            return len(cell) if len(set(cell.lower())) == 1 else 1
        if mark == Mark.PLAYED:
            return 0
        if mark == Mark.ABSENT or is_blank(cell):
            return None
        if count is None or count > limits.MAX_ROWS:
            raise bad_count(cell, name, MAX_LOSSES)
        return count

    def _state(self, tally: Tally, row: Row, column: int | None) -> None:
        if not is_blank(row[column]):
            tally.stated.setdefault(row[column], self.sheet.table.place_of(row, column))

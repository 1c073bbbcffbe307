"""How many games each player lost on an evening or in one game, as the sheet has it."""

from dataclasses import dataclass, field
from datetime import date
from functools import cache

from django.utils.translation import gettext as _

from clubs.sheets import limits
from clubs.sheets.numbers import MAX_LOSSES, count_in
from clubs.sheets.remarks import Place, Unreadable
from clubs.sheets.rows import Row, is_blank
from clubs.sheets.tables import NO_COLUMN
from leagues.transfer.reading.findings import Findings
from leagues.transfer.reading.mapping import Column, Layout, Mark, RowKind
from leagues.transfer.reading.names import read_name
from leagues.transfer.reading.records.days import Days
from leagues.transfer.reading.records.sheets import MappedSheet, bad_count
from leagues.transfer.reading.vocabulary import ABSENT, NO, YES


@dataclass(slots=True)
class Losses:
    row: Row
    day: date | None
    kind: RowKind = RowKind.DATA
    # Those who were absent are not in it.
    lost: dict[str, int] = field(default_factory=dict)
    # What the sheet gives as the number of all its games, and where.
    stated: dict[str, Place] = field(default_factory=dict)
    is_faulty: bool = False

    @property
    def games(self) -> int:
        return sum(self.lost.values())


def _is_present(sheet: MappedSheet, row: Row) -> bool:
    """Tell whether the player of this row was there. Whoever lost a game was."""
    if count_in(row[sheet.first(Column.LOST)]):
        return True
    ticks = [_is_ticked(row[column], False) for column in sheet.all(Column.PRESENT)]
    excuses = [_is_ticked(row[column], True) for column in sheet.all(Column.ABSENT)]
    return all(ticks) and not any(excuses)


def _is_ticked(cell: str, is_an_excuse: bool) -> bool:
    if cell in ABSENT:
        return is_an_excuse
    if not (is_blank(cell) or cell in YES or cell in NO or cell in ("0", "1")):
        message = _("“%(text)s” says neither yes nor no. Write one of them.")
        raise Unreadable("bad_mark", message, text=cell)
    return cell in YES or cell == "1"


class LossReader:
    def __init__(self, sheet: MappedSheet, found: Findings) -> None:
        self.sheet, self.found = sheet, found
        self.guests: set[str] = set()
        self.all: list[Losses] = []
        self._name = cache(lambda cell: read_name(cell, sheet.hints.is_player))
        self._open: dict[object, Losses] = {}
        self._player = ""
        is_grid = sheet.mapping.layout == Layout.GRID
        for needed in [Column.PLAYER] if is_grid else [Column.NAME, Column.LOST]:
            sheet.require(needed)
        days = Days(sheet, found)
        for row, kind in sheet.kinds:
            if kind == RowKind.IGNORE:
                days.pass_over(row)
            else:
                try:
                    (self._of_all if is_grid else self._of_one)(row, kind, days)
                except Unreadable as fault:
                    found.problems.append(fault.at(row.place))

    def _of_all(self, row: Row, kind: RowKind, days: Days) -> None:
        """Read a row that has a cell for each player."""
        sheet, is_sum = self.sheet, kind != RowKind.DATA
        columns = sheet.all(Column.PLAYER)
        if all(is_blank(row[column]) for column in columns) and not is_sum:
            days.pass_date(row)
            return
        losses = Losses(row, None if is_sum else days.of(row), kind)
        for column in columns:
            if not (is_sum and is_blank(row[column])):
                self._enter(losses, sheet.player_of(column), row, column)
        self._state(losses, row, sheet.first(Column.SUM))
        self.all.append(losses)

    def _of_one(self, row: Row, kind: RowKind, days: Days) -> None:
        """Read one player's row. Those of one date and game number belong together."""
        sheet, column = self.sheet, self.sheet.all(Column.LOST)[0]
        if kind == RowKind.CARRIED:
            self.all.append(Losses(row, None, kind))
            self._enter(self.all[-1], sheet.name_in(row), row, column)
            return
        if kind == RowKind.SUM:
            self.all.append(Losses(row, None, kind))
            self._state(self.all[-1], row, column)
            return
        day, numbers = days.of(row), [row[each] for each in sheet.all(Column.GAME)]
        if is_blank(sheet.name_in(row)) and is_blank(row[column]):
            return
        # In a list by player, the name may stand only over the first of its dates.
        self._player = sheet.name_in(row) or (self._player if row[sheet.date] else "")
        # A game's number, like a date, may be written only once.
        is_same = self.all and self.all[-1].day == day and not any(numbers)
        losses = self.all[-1] if is_same else self._open.get((day, *numbers))
        if losses is None:
            losses = self._open[day, *numbers] = Losses(row, day)
            self.all.append(losses)
        if _is_present(sheet, row):
            self._enter(losses, self._player, row, column)
            self._state(losses, row, sheet.first(Column.SUM))

    def _enter(self, losses: Losses, spelling: str, row: Row, column: int) -> None:
        try:
            count = self._count(row[column], spelling)
            if count is None:
                return
            name, is_guest = self._name(spelling)
            if name in losses.lost:
                message = _("%(name)s is named twice among the players. Remove one.")
                raise Unreadable("seated_twice", message, name=name)
        except Unreadable as fault:
            losses.is_faulty = True
            self.found.problems.append(fault.at(self.sheet.table.place_of(row, column)))
            return
        losses.lost[name] = count
        if is_guest:
            self.guests.add(name)

    def _count(self, cell: str, name: str) -> int | None:
        """Return None for someone absent."""
        if cell == NO_COLUMN:
            return None
        mark, count = self.sheet.mark(cell), count_in(cell)
        if mark == Mark.LOST:
            # "xxx" counts three.
            return len(cell) if len(set(cell.lower())) == 1 else 1
        if mark == Mark.PLAYED:
            return 0
        if mark == Mark.ABSENT or is_blank(cell):
            return None
        if count is None or count > limits.MAX_ROWS:
            raise bad_count(cell, name, MAX_LOSSES)
        return count

    def _state(self, losses: Losses, row: Row, column: int | None) -> None:
        if not is_blank(row[column]):
            losses.stated.setdefault(row[column], self.sheet.table.place_of(row, column))

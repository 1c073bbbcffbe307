"""Rows that name a loser, and who else played."""

from datetime import date
from functools import cache, lru_cache

from django.utils.translation import gettext as _

from clubs.sheets import limits
from clubs.sheets.numbers import MAX_LOSSES, count_in
from clubs.sheets.remarks import Unreadable
from clubs.sheets.rows import Row, is_blank
from leagues.transfer.reading.findings import Findings, GameRow
from leagues.transfer.reading.formats import format_in
from leagues.transfer.reading.mapping import OF_LISTS, Column, Mark, RowKind
from leagues.transfer.reading.names import (
    all_but,
    check_table,
    read_name,
    split_names,
    with_times,
)
from leagues.transfer.reading.records.days import Days
from leagues.transfer.reading.records.sheets import MappedSheet, bad_count, wrong_sum
from leagues.transfer.reading.vocabulary import DITTO

# A name, and whether it is a guest's.
Seat = tuple[str, bool]


def read_games(sheet: MappedSheet, found: Findings) -> None:
    sheet.require(Column.LOSER, Column.LOSERS, Column.FINAL)
    if sheet.mark("") != Mark.EVERYONE:
        sheet.require(Column.PLAYERS, Column.SEAT, Column.PLAYER)
    _Games(sheet, found).read()


class _Games:
    def __init__(self, sheet: MappedSheet, found: Findings) -> None:
        self.sheet, self.found = sheet, found
        self.losers, self.lists = sheet.all(Column.LOSER), sheet.all(Column.PLAYERS)
        self.several, self.final = sheet.all(Column.LOSERS), sheet.first(Column.FINAL)
        self.seats, self.ticks = sheet.all(Column.SEAT), sheet.all(Column.PLAYER)
        self.guests, self.absent = sheet.all(Column.GUESTS), sheet.all(Column.ABSENT)
        self.halves = [sheet.first(Column.FIRST_HALF), sheet.first(Column.SECOND_HALF)]
        self.halves += sheet.all(Column.LATER_HALF)
        self.times = sheet.first(Column.LOST)
        # In an export of ours every name has been a player's, however little it looks like one.
        is_export = bool(sheet.all(Column.FORMAT) and sheet.all(Column.PLAY))
        is_player = sheet.hints.is_player
        lost = {row[column] for row in sheet.data for column in self.losers}
        # Whoever lost is a player, which shows where a list without commas divides.
        single = {name.casefold() for name in lost if len(split_names(name, is_player)) == 1}
        self.key = cache(sheet.hints.identity)
        self.name = cache(lambda cell: read_name(cell, is_player, is_export))
        is_known = lru_cache(4096)(lambda name: name.casefold() in single or is_player(name))
        self.split = lru_cache(4096)(lambda cell: split_names(cell, is_known))
        # An evening may begin with a row of its own, which has only the date and the players.
        dated = (row for row in sheet.data if row[sheet.date])
        has_loser = any(row[column] for row in dated for column in self.losers)
        self.has_head_rows = sheet.mark("") == Mark.ABOVE and bool(self.losers) and not has_loser
        # Who sat in the row that was read last, and on which day.
        self.table: list[Seat] = []
        self.day: date | None = None

    def read(self) -> None:
        days, games, summed = Days(self.sheet, self.found), self.found.games, 0
        people = [*self.losers, *self.several, *self.lists, *self.seats, *self.ticks, *self.halves]
        for row, kind in self.sheet.kinds:
            if kind == RowKind.SUM:
                self._check_sum(row, summed)
                summed = len(games)
            elif kind == RowKind.IGNORE:
                days.pass_over(row)
            elif all(is_blank(row[column]) for column in people):
                days.pass_date(row)
            else:
                self._read_row(row, days.of(row))
            if len(games) > limits.MAX_ROWS:
                raise limits.too_many_rows()

    def _check_sum(self, row: Row, summed: int) -> None:
        stated, games = count_in(row[self.times]), len(self.found.games)
        if self.found.problems:
            return
        if stated not in (None, games, games - summed):
            self.found.problems.append(wrong_sum(row.filled[0], stated, games).at(row.place))
        elif any(count_in(row[c]) not in (None, games, games - summed) for c in self.losers):
            self.found.questions += self.sheet.doubt(row)

    def _read_row(self, row: Row, day: date | None) -> None:
        """A row under a faulty date is read all the same, to name its other problems too."""
        try:
            self.table, self.day = self._seated(row, day), day
            losers = self._losers(row)
            if not losers and self.has_head_rows and row[self.sheet.date]:
                return
            if not losers:
                raise Unreadable("no_loser", _("The loser is missing. Fill in who lost."))
            times = 1 if self.times is None else count_in(row[self.times] or "1")
            if times is None or times > MAX_LOSSES:
                raise bad_count(row[self.times], losers[0], MAX_LOSSES)
            listed = [self._seat_loser(loser) for loser in losers]
            games = [self._game(row, day or date.min, loser, all(listed)) for loser in losers]
        except Unreadable as fault:
            self.table = []
            self.found.problems.append(fault.at(row.place))
        else:
            self.found.games += games * times if day else []

    def _losers(self, row: Row) -> list[str]:
        """Return the loser of each game in the row."""
        if not (self.losers or self.several):
            first, second = (row[column] for column in self.halves[:2])
            lost_both = second if self.key(first) == self.key(second) else ""
            return [name for name in (row[self.final], lost_both) if not is_blank(name)][:1]
        losers = [row[column] for column in self.losers if not is_blank(row[column])]
        if len(losers) == 1 and losers[0] in DITTO and self.found.games:
            return [self.found.games[-1].loser]
        seated = {self.key(name) for name, _guest in self.table} if self.several else ()
        for text in (text for column in self.several for text in self.split(row[column])):
            name, times = (text, 1) if self.key(text) in seated else with_times(text)
            losers += [name] * times
        return losers

    def _seated(self, row: Row, day: date | None) -> list[Seat]:
        cells = [row[c] for c in (*self.lists, *self.seats) if not is_blank(row[c])]
        parts = {cell: all_but(cell) for cell in cells or [""]}
        marked = {
            cell: mark
            for cell, part in parts.items()
            if (mark := self.sheet.mark(part[0])) in OF_LISTS
        }
        marks = marked.values()
        if Mark.ABOVE in marks and (cells or day == self.day):
            seated = list(self.table)
        elif Mark.EVERYONE in marks:
            seated = [self.name(name) for name in self.sheet.mapping.everyone or ()]
        else:
            seated = []
        for column in (*self.lists, *self.seats):
            cell = row[column]
            if not (is_blank(cell) or cell in marked or self.sheet.mark(cell) == Mark.ABSENT):
                seated += map(self.name, self.split(cell) if column in self.lists else [cell])
        seated += (self.name(self.sheet.player_of(c)) for c in self.ticks if self._played(row, c))
        for column in self.guests:
            guests = [(self.name(name)[0], True) for name in self.split(row[column])]
            seated += [guest for guest in guests if guest not in seated]
        missing = [*(row[column] for column in self.absent), *(parts[cell][1] for cell in marked)]
        absent = {self.key(name) for cell in missing for name in self.split(cell)}
        return [seat for seat in seated if self.key(seat[0]) not in absent] if absent else seated

    def _played(self, row: Row, column: int) -> bool:
        mark = self.sheet.mark(row[column])
        if mark is None and not is_blank(row[column]):
            message = _("Did %(name)s play? Write x or nothing instead of “%(text)s”.")
            name = self.sheet.player_of(column)
            raise Unreadable("bad_mark", message, name=name, text=row[column])
        return mark in (Mark.PLAYED, Mark.LOST)

    def _seat_loser(self, cell: str) -> bool:
        """Whether the loser was among the players already."""
        loser, is_guest = self.name(cell)
        keys = [self.key(name) for name, _guest in self.table]
        if self.key(loser) in keys:
            return True
        if len(named := self.split(loser)) > 1 and self.key(named[0]) in keys:
            message = _("“%(name)s” names several losers. A game has one.")
            raise Unreadable("several_losers", message, name=loser)
        self.table.insert(0, (loser, is_guest))
        return False

    def _game(self, row: Row, day: date, cell: str, is_listed: bool) -> GameRow:
        sheet, seated, loser = self.sheet, self.table, self.name(cell)[0]
        keys = (self.key(name) for name, _guest in seated)
        final, format = row[self.final], row[sheet.first(Column.FORMAT)]
        if final and self.key(final) in keys and self.key(final) != self.key(loser):
            message = _("%(name)s lost the final, and so the game. Correct the final or the loser.")
            raise Unreadable("halves_disagree", message, name=final)
        return GameRow(
            row.place,
            day,
            loser,
            players=check_table([name for name, _guest in seated]),
            halves=self._halves(row),
            guests=tuple(name for name, guest in seated if guest),
            venue=" ".join(row[sheet.first(Column.VENUE)].split()),
            format=format_in(format) or format,
            play=row[sheet.first(Column.PLAY)],
            loser_listed=is_listed,
        )

    def _halves(self, row: Row) -> tuple[str, ...]:
        cells = [row[column] for column in self.halves]
        recorded = next((index for index, cell in enumerate(cells) if is_blank(cell)), len(cells))
        if not all(map(is_blank, cells[recorded:])):
            message = _(
                "A half is given without the one before it, and is left out. The game counts."
            )
            self.found.note(row.place, "half_left_out", message)
        return tuple(self.name(cell)[0] for cell in cells[:recorded])

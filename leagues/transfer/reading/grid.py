"""Games lost by date and player. Everyone present is taken to have played every game."""

from collections import Counter

from django.utils.translation import gettext as _

from leagues.transfer.reading import limits
from leagues.transfer.reading.dated_rows import DateColumn, note_skipped
from leagues.transfer.reading.findings import Findings, GameRow, Hints, Place, Unreadable
from leagues.transfer.reading.game_rows import check_table
from leagues.transfer.reading.headers import Column, Header, meaning
from leagues.transfer.reading.name_cells import read_name
from leagues.transfer.reading.numbers import MAX_LOSSES, count_in
from leagues.transfer.reading.rows import Row, is_blank


def read_turned_grid(head: Row, rows: list[Row], hints: Hints, found: Findings) -> None:
    """Dates across and players down."""
    names = Header(head).first(Column.NAME, Column.PLAYERS, Column.DATE) or 0
    header = Header(Row(head.place, ("Date", *(row[names] for row in rows))))
    evenings = [
        Row(head.place, (head[column], *(row[column] for row in rows)))
        for column in range(names + 1, len(head.cells))
        if head[column]
    ]
    places = {column: row.place for column, row in enumerate(rows, 1)}
    Grid(header, evenings, hints, found, places).read()


def read_grid(header: Header, rows: list[Row], hints: Hints, found: Findings) -> None:
    Grid(header, rows, hints, found, {}).read()


class Grid:
    def __init__(
        self,
        header: Header,
        rows: list[Row],
        hints: Hints,
        found: Findings,
        places: dict[int, Place],
    ) -> None:
        """`places` has the line of each player in a grid that was turned."""
        self.header, self.found, self.places = header, found, places
        self.rows = [row for row in rows if row.filled and row.cells != header.row.cells]
        self.dates = DateColumn(rows, header.first(Column.DATE), hints, found)
        self.names: dict[int, str] = {}
        self.guests: set[str] = set()
        self._find_players(hints)
        self.total: Counter[int] = Counter()
        self.subtotal: Counter[int] = Counter()
        self.sums_can_hold = True

    def _find_players(self, hints: Hints) -> None:
        unknown = set(self.header.all(Column.UNKNOWN, Column.GUESTS))
        dated = [row for row in self.rows if self.dates.is_dated(row)]
        for column, heading in enumerate(self.header.row.cells):
            if column == self.dates.column or not (column in unknown or hints.is_player(heading)):
                continue
            place = self.places.get(column, self.header.row.place)
            cells = {row[column] for row in dated if not is_blank(row[column])}
            if cells and not hints.is_player(heading) and all(count_in(c) is None for c in cells):
                message = _("“%(name)s” has no counts of games lost, and is left out.")
                self.found.note(place, "column_left_out", message, name=heading)
                continue
            try:
                self.names[column], guest = read_name(heading, hints.is_player)
            except Unreadable as fault:
                self.found.problems.append(fault.at(place))
                continue
            if guest:
                self.guests.add(self.names[column])

    def read(self) -> None:
        for row in self.rows:
            try:
                self._read_row(row)
            except Unreadable as fault:
                self.sums_can_hold = False
                self.found.problems.append(fault.at(row.place))

    def _read_row(self, row: Row) -> None:
        label = row[self.dates.column]
        if self.dates.is_sum(row):
            self._check_sums(row, self._counts(row, most=limits.MAX_ROWS))
            return
        cells = [row[column] for column in self.names if not is_blank(row[column])]
        aside = meaning(label) in (Column.ASIDE, Column.VENUE)
        if not cells or aside or self.dates.is_title(row):
            note_skipped(row, self.found)
            return
        if not label and (games := sum(count_in(cell) or 0 for cell in cells)) > 1:
            if games not in (self.total.total(), self.subtotal.total()):
                message = _("This row has no date. Fill it in, or write “Total” if these are sums.")
                raise Unreadable("no_date", message)
            self._check_sums(row, self._counts(row, most=limits.MAX_ROWS))
            return
        day = self.dates.day_of(row)
        lost = self._counts(row, most=MAX_LOSSES)
        self.total.update(lost)
        self.subtotal.update(lost)
        if day is None or not self._row_adds_up(row, lost) or not any(lost.values()):
            return
        players = check_table([self.names[column] for column in lost])
        guests = tuple(name for name in players if name in self.guests)
        venue = " ".join(row[self.header.first(Column.VENUE)].split())
        for column, count in lost.items():
            game = GameRow(row.place, day, self.names[column], players, (), guests, venue)
            self.found.games += [game] * count
        if len(self.found.games) > limits.MAX_ROWS:
            raise limits.too_many_rows()

    def _counts(self, row: Row, most: int) -> dict[int, int]:
        """Of those present. Nothing, if a cell is faulty."""
        counts = {}
        for column, name in self.names.items():
            if is_blank(row[column]):
                continue
            count = count_in(row[column])
            if count is None or count > most:
                message = _(
                    "“%(text)s” for %(name)s is not a number of games lost. Write 0 to %(most)s, "
                    "or nothing for someone absent."
                )
                fault = Unreadable("bad_count", message, text=row[column], name=name, most=most)
                self.found.problems.append(fault.at(self.places.get(column, row.place)))
                self.sums_can_hold = False
                return {}
            counts[column] = count
        return counts

    def _row_adds_up(self, row: Row, lost: dict[int, int]) -> bool:
        column = self._sum_column()
        stated, games = row[column], sum(lost.values())
        if not lost or is_blank(stated) or count_in(stated) == games:
            return True
        self._wrong_sum(
            self.places.get(column or 0, row.place), row[self.dates.column], stated, games
        )
        return False

    def _sum_column(self) -> int | None:
        return next((c for c in self.header.all(Column.SUM) if c not in self.names), None)

    def _check_sums(self, row: Row, stated: dict[int, int]) -> None:
        """A sum covers everything above it, or everything since the sum before."""
        subtotal, self.subtotal = self.subtotal, Counter()
        if not self.sums_can_hold:
            return
        for column, count in stated.items():
            if count not in (self.total[column], subtotal[column]):
                place = self.places.get(column, row.place)
                self._wrong_sum(place, self.names[column], row[column], self.total[column])
        grand = row[self._sum_column()]
        if not is_blank(grand) and count_in(grand) not in (self.total.total(), subtotal.total()):
            self._wrong_sum(row.place, row.filled[0], grand, self.total.total())

    def _wrong_sum(self, place: Place, subject: str, stated: str, counted: int) -> None:
        message = _(
            "The sum for “%(subject)s” says %(stated)s, but the games add up to %(counted)s. "
            "Correct the one that is wrong."
        )
        fault = Unreadable("wrong_sum", message, subject=subject, stated=stated, counted=counted)
        self.found.problems.append(fault.at(place))

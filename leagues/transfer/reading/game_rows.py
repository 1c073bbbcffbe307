"""A game a row: under a header, or headerless as Tele-Schocken writes it."""

from dataclasses import dataclass, field
from datetime import date

from django.utils.translation import gettext as _

from clubs.names import name_key
from games.rules.house_rules import CHOICES
from leagues.transfer.reading.dated_rows import DateColumn, note_skipped
from leagues.transfer.reading.findings import Findings, GameRow, Hints, Unreadable
from leagues.transfer.reading.headers import Column, Header, meaning
from leagues.transfer.reading.limits import HEAD_ROWS
from leagues.transfer.reading.name_cells import read_name, split_names
from leagues.transfer.reading.numbers import is_number
from leagues.transfer.reading.rows import Row, is_blank

TICKS = {"x", "✓", "✔", "1", "ja", "j", "yes", "y", "true", "wahr"}
CROSSES = {"0", "nein", "n", "no", "false", "falsch"}


@dataclass
class Layout:
    date: int | None
    loser: int | None
    lists: list[int] = field(default_factory=list)
    seats: list[int] = field(default_factory=list)
    guests: list[int] = field(default_factory=list)
    ticks: dict[int, str] = field(default_factory=dict)
    halves: list[int] = field(default_factory=list)
    final: int | None = None
    venue: int | None = None
    format: int | None = None
    play: int | None = None

    @property
    def is_own_export(self) -> bool:
        """Then every name has been a player's, however little it looks like one."""
        return self.format is not None and self.play is not None

    def people(self, row: Row) -> list[str]:
        columns = (self.loser, *self.lists, *self.seats, *self.ticks, *self.halves)
        return [row[column] for column in columns if not is_blank(row[column])]


def read_headerless(rows: list[Row], hints: Hints, found: Findings) -> None:
    first = min(row.cells.index(row.filled[0]) for row in rows[:HEAD_ROWS])
    others = list(range(first + 2, _width(rows)))
    layout = Layout(date=first, loser=first + 1)
    (layout.lists if len(others) == 1 else layout.seats).extend(others)
    _read_rows(rows, layout, hints, found)


def read_games(header: Header, rows: list[Row], hints: Hints, found: Findings) -> None:
    layout = Layout(
        date=header.first(Column.DATE),
        loser=header.first(Column.LOSER),
        lists=[c for c in header.all(Column.PLAYERS) if not _counts_players(c, rows, hints)],
        seats=header.all(Column.SEAT),
        guests=[c for c in header.all(Column.GUESTS) if not _counts_players(c, rows, hints)],
        halves=sorted(header.all(Column.HALF), key=header.half_number),
        final=header.first(Column.FINAL),
        venue=header.first(Column.VENUE),
    )
    # In a club's own sheet these two headings stand over remarks.
    format = header.first(Column.FORMAT)
    if any(row[format].lower() in CHOICES["format"] for row in rows):
        layout.format, layout.play = format, header.first(Column.PLAY)
    if len(header.all(Column.LOSER)) > 1:
        message = _("Several columns name the loser. Keep one, and rename the others.")
        raise Unreadable("ambiguous_column", message, header.row.place.line)
    if layout.halves and header.half_number(layout.halves[0]) != 1:
        layout.halves.insert(0, _width([header.row, *rows]))
    layout.seats += _overflow(header, layout, rows, hints)
    if not layout.lists and not layout.seats:
        layout.ticks = _ticked_columns(header, rows)
    if rows and not (layout.lists or layout.seats or layout.ticks):
        message = _("No column names the players. Head it “Players”, or “Player 1”, “Player 2”, …")
        raise Unreadable("missing_column", message, header.row.place.line)
    _read_rows(rows, layout, hints, found)


def _width(rows: list[Row]) -> int:
    return max((len(row.cells) for row in rows), default=0)


def _counts_players(column: int, rows: list[Row], hints: Hints) -> bool:
    cells = {row[column] for row in rows} - {""}
    return bool(cells) and all(is_number(cell) and not hints.is_player(cell) for cell in cells)


def _overflow(header: Header, layout: Layout, rows: list[Row], hints: Hints) -> list[int]:
    """Columns without a heading that carry on from "Players", one name to a cell."""
    if len(layout.lists) != 1:
        return []
    first = layout.lists[0]
    if any(len(split_names(cell, hints.is_player)) > 1 for cell in {row[first] for row in rows}):
        return []
    following = range(first + 1, _width(rows))
    end = next((column for column in following if header.row[column]), following.stop)
    return list(range(first + 1, end))


def _ticked_columns(header: Header, rows: list[Row]) -> dict[int, str]:
    """A column for each player, with a tick for who played."""
    marks = TICKS | CROSSES
    return {
        column: header.row[column]
        for column in header.all(Column.UNKNOWN)
        if any(row[column].lower() in marks for row in rows)
    }


def _read_rows(rows: list[Row], layout: Layout, hints: Hints, found: Findings) -> None:
    dates = DateColumn(rows, layout.date, hints, found)
    for row, following in zip(rows, [*rows[1:], None], strict=False):
        people = layout.people(row)
        if dates.is_sum(row) and (row[layout.date] or not _names_two(people, hints)):
            continue
        if not dates.is_dated(row) and meaning(row[layout.date]) is Column.DATE:
            continue
        if not people and (not row[layout.date] or dates.is_title(row)):
            note_skipped(row, found)
            continue
        day = dates.day_of(row)
        if not people:
            if following is None or following[layout.date]:
                note_skipped(row, found)
            continue
        try:
            # A row under a faulty date is read all the same, to name its other problems too.
            game = _game(row, day or date.min, layout, hints, found)
        except Unreadable as fault:
            found.problems.append(fault.at(row.place))
        else:
            if day:
                found.games.append(game)


def _names_two(cells: list[str], hints: Hints) -> bool:
    """Whether a row with a word such as "Summe" in some remark is a game after all."""
    names = [name for cell in cells for name in split_names(cell, hints.is_player)]
    return sum(name[0].isalpha() and meaning(name) is not Column.SUM for name in names) > 1


def _game(row: Row, day: date, layout: Layout, hints: Hints, found: Findings) -> GameRow:
    if is_blank(row[layout.loser]):
        raise Unreadable("no_loser", _("The loser is missing. Fill in who lost."))
    known = hints.is_player
    seated = [read_name(cell, known, layout.is_own_export) for cell in _seated(row, layout, hints)]
    for column in layout.guests:
        seated += [(read_name(cell, known)[0], True) for cell in split_names(row[column], known)]
    loser, loser_is_guest = read_name(row[layout.loser], known, layout.is_own_export)
    keys = [name_key(name) for name, _guest in seated]
    if name_key(loser) not in keys:
        if len(named := split_names(loser, known)) > 1 and name_key(named[0]) in keys:
            message = _("“%(name)s” names several losers. A game has one.")
            raise Unreadable("several_losers", message, name=loser)
        seated.insert(0, (loser, loser_is_guest))
    final = row[layout.final]
    if name_key(final) in keys and name_key(final) != name_key(loser):
        message = _("%(name)s lost the final, and so the game. Correct the final or the loser.")
        raise Unreadable("halves_disagree", message, name=final)
    return GameRow(
        row.place,
        day,
        loser,
        players=check_table([name for name, _guest in seated]),
        halves=_halves(row, layout, hints, found),
        guests=tuple(name for name, guest in seated if guest),
        venue=" ".join(row[layout.venue].split()),
        format=row[layout.format],
        play=row[layout.play],
        loser_listed=name_key(loser) in keys,
    )


def _seated(row: Row, layout: Layout, hints: Hints) -> list[str]:
    names = [name for column in layout.lists for name in split_names(row[column], hints.is_player)]
    names += [row[column] for column in layout.seats if not is_blank(row[column])]
    for column, name in layout.ticks.items():
        mark = row[column].lower()
        if mark in TICKS:
            names.append(name)
        elif mark not in CROSSES and not is_blank(mark):
            message = _("Did %(name)s play? Write x or nothing instead of “%(text)s”.")
            raise Unreadable("bad_mark", message, name=name, text=row[column])
    return names


def _halves(row: Row, layout: Layout, hints: Hints, found: Findings) -> tuple[str, ...]:
    cells = [row[column] for column in layout.halves]
    recorded = next((index for index, cell in enumerate(cells) if is_blank(cell)), len(cells))
    if not all(map(is_blank, cells[recorded:])):
        message = _("A half is given without the one before it, and is left out. The game counts.")
        found.note(row.place, "half_left_out", message)
    return tuple(
        read_name(cell, hints.is_player, layout.is_own_export)[0] for cell in cells[:recorded]
    )


def check_table(names: list[str]) -> tuple[str, ...]:
    if len(names) < 2:
        message = _("A game needs at least two players. Fill in who else played.")
        raise Unreadable("too_few_players", message)
    if len(names) > 20:
        raise Unreadable("too_many_players", _("A game may have up to 20 players."))
    return tuple(names)

"""Recognises the shape of a file and hands it to that shape's reader."""

from django.utils.translation import gettext as _

from leagues.transfer.reading import limits
from leagues.transfer.reading.balances import HOW_MUCH, WHO, read_balances
from leagues.transfer.reading.dates import looks_like_date
from leagues.transfer.reading.encodings import decode
from leagues.transfer.reading.findings import Findings, Hints, Place, Unreadable
from leagues.transfer.reading.game_rows import read_games, read_headerless
from leagues.transfer.reading.grid import read_grid, read_turned_grid
from leagues.transfer.reading.headers import Column, Header
from leagues.transfer.reading.numbers import count_in, is_number
from leagues.transfer.reading.rows import Row
from leagues.transfer.reading.text_files import read_text
from leagues.transfer.reading.workbooks import is_workbook, read_workbook

GAMES, HEADERLESS, GRID, TURNED_GRID = "games", "tele_schocken", "grid", "turned_grid"
BALANCES = "balances"


def read_file(data: bytes, hints: Hints) -> Findings:
    """Raises TooLarge past the limits; whatever else is wrong is among the problems."""
    limits.check_size(len(data))
    found = Findings()
    try:
        sheets = _sheets(data, hints)
    except Unreadable as fault:
        found.problems.append(fault.at(Place(fault.line)))
        return found
    recognised = {name: _recognise(rows) for name, rows in sheets.items()}
    for name, rows in sheets.items():
        try:
            if shape := recognised[name]:
                _read_sheet(*shape, rows, hints, found)
            elif any(recognised.values()) and not _lacks_a_column(rows):
                message = _("This sheet holds no games or balances, and is left out.")
                found.note(rows[0].place, "sheet_left_out", message)
            else:
                raise _lacks_a_column(rows) or _unknown_shape(rows)
        except Unreadable as fault:
            found.problems.append(fault.at(Place(fault.line, name)))
    if not (found.games or found.balances or found.problems):
        nothing = Unreadable("nothing_found", _("The file holds no games or balances."))
        found.problems.append(nothing.at(Place(1)))
    if len(found.games) + len(found.balances) > limits.MAX_ROWS:
        raise limits.too_many_rows()
    return found


def _sheets(data: bytes, hints: Hints) -> dict[str, list[Row]]:
    if is_workbook(data):
        sheets = read_workbook(data, hints.sheet)
    elif max(data.count(b"\n"), data.count(b"\r")) > limits.MAX_LINES:
        raise limits.too_many_rows()
    else:
        text = decode(data, hints.encoding)
        sheets = {"": read_text(text, lambda head: _recognise(head) is not None)}
    return {name: rows for name, rows in sheets.items() if rows}


def _read_sheet(shape: str, top: int, rows: list[Row], hints: Hints, found: Findings) -> None:
    body = rows[top:] if shape == HEADERLESS else rows[top + 1 :]
    if len(body) > limits.MAX_ROWS:
        raise limits.too_many_rows()
    if len(body) * max(len(row.cells) for row in rows) > limits.MAX_CELLS:
        raise limits.too_many_cells()
    if shape not in found.shapes:
        found.shapes.append(shape)
    if shape == HEADERLESS:
        read_headerless(body, hints, found)
    elif shape == TURNED_GRID:
        read_turned_grid(rows[top], body, hints, found)
    else:
        reader = {GAMES: read_games, GRID: read_grid, BALANCES: read_balances}[shape]
        reader(Header(rows[top]), body, hints, found)


def _head(rows: list[Row]) -> list[Row]:
    return rows[: limits.HEAD_ROWS]


def _recognise(rows: list[Row]) -> tuple[str, int] | None:
    """The shape, and the index of the header or, without one, of the first game."""
    head = _head(rows)
    for index, row in enumerate(head):
        if shape := _shape_under(Header(row), head[index + 1 :]):
            return shape, index
    first_game = _first_headerless_game(head)
    return None if first_game is None or _lacks_a_column(head) else (HEADERLESS, first_game)


def _first_headerless_game(head: list[Row]) -> int | None:
    def is_game(row: Row) -> bool:
        first, *names = row.filled
        return bool(names) and looks_like_date(first) and not any(map(is_number, names))

    names = {name for row in head if is_game(row) for name in row.filled[1:]}
    for index, row in enumerate(head):
        # The first game may have a faulty date; its names give it away.
        if len(row.filled) > 1 and names.intersection(row.filled):
            return index
        if len(row.filled) > 2:
            break  # A header in words that we do not know: its columns could mean anything.
    return None


def _shape_under(header: Header, below: list[Row]) -> str | None:
    if header.has(Column.DATE) and header.has(Column.LOSER):
        return GAMES
    has_amounts = header.has(*HOW_MUCH) or (header.has(Column.DEBTOR) and header.has(Column.SUM))
    dates_across = [column for column, cell in enumerate(header.row.cells) if looks_like_date(cell)]
    names_down = header.has(Column.NAME, Column.PLAYERS) or len(dates_across) > 1
    if names_down and _counted(dates_across, below):
        return TURNED_GRID
    if header.has(*WHO) and has_amounts and not header.has(Column.LOSER):
        return BALANCES
    dated = [row for row in below if looks_like_date(row[header.first(Column.DATE)])]
    players = header.all(Column.UNKNOWN)
    if below or not header.has(Column.DATE):
        players = [column for column in players if _counted([column], dated)]
    return GRID if len(players) > 1 and not header.has(Column.PLAYERS, Column.SEAT) else None


def _counted(columns: list[int], rows: list[Row]) -> bool:
    cells = (row[column] for row in rows for column in columns)
    return any(count_in(cell) is not None and not looks_like_date(cell) for cell in cells)


def _lacks_a_column(rows: list[Row]) -> Unreadable | None:
    for row in _head(rows):
        header = Header(row)
        if not header.has(Column.PLAYERS, Column.SEAT):
            continue
        if header.has(Column.DATE):
            message = _("No column names the loser. Head it “Loser”.")
            return Unreadable("missing_column", message, row.place.line)
        if header.has(Column.LOSER) and not any(is_number(c) for c in rows[-1].cells[1:]):
            message = _("No column holds the date. Head it “Date”.")
            return Unreadable("missing_column", message, row.place.line)
    return None


def _unknown_shape(rows: list[Row]) -> Unreadable:
    widest = max(_head(rows), key=lambda row: len(row.filled))
    message = _(
        "“%(text)s” is not a header that is understood. Games need the columns Date, Loser and "
        "Players; a grid needs Date and a column of numbers for each player; opening balances "
        "need Name and Amount. The file must be CSV, TSV, XLSX or ODS."
    )
    return Unreadable("unknown_shape", message, widest.place.line, text=" | ".join(widest.filled))

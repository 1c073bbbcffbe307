"""The part of a sheet that holds records: under one header, and the right way up."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate

from clubs.sheets import limits
from clubs.sheets.dates import looks_like_date
from clubs.sheets.remarks import Place
from clubs.sheets.rows import Row, is_blank

# Stands in a column that a block of rows does not have. It is blank, and no mark.
NO_COLUMN = "− −"


def letter(column: int) -> str:
    """Name a column as a spreadsheet does: 0 is A, and 26 is AA."""
    more, last = divmod(column, 26)
    return (letter(more - 1) if more else "") + chr(ord("A") + last)


@dataclass
class HeadedRows:
    titles: list[Row]
    # Without cells if the sheet has none.
    header: Row
    rows: list[Row]
    # A second line of headings, where each player has several columns.
    subheader: Row | None = None
    # Of a table that was turned, the line that each column was.
    places: list[Place] = field(default_factory=list)
    # The lines on which the header is repeated.
    repeats: list[int] = field(default_factory=list)

    @cached_property
    def keys(self) -> list[str]:
        """Return the key by which a mapping names each column."""
        width = max(len(row.cells) for row in (self.header, *self.rows))
        return [str(place.line) for place in self.places] or [letter(c) for c in range(width)]

    def place_of(self, row: Row, column: int | None) -> Place:
        return self.places[column] if self.places and column is not None else row.place

    def heading(self, column: int) -> str:
        return f"{self.header[column]} {self.subheader[column] if self.subheader else ''}".strip()


def table_of(rows: list[Row], header: int, last_line: int | None, names_down: str) -> HeadedRows:
    """`header` is a line, and `names_down` the column that becomes the header when it is turned."""
    titles = [row for row in rows if row.place.line < header]
    none = Row(Place(header or rows[0].place.line, rows[0].place.sheet), ())
    head = next((row for row in rows if row.place.line == header), none)
    body = [row for row in rows if header < row.place.line <= (last_line or row.place.line)]
    table = HeadedRows(titles, head, body)
    if body and is_subheader(head, body[0]):
        table.subheader = body[0]
        table.header = Row(head.place, _spread(head, len(body[0].cells)))
        table.rows = [row for row in body if row.cells != body[0].cells]
    if len(body) > limits.MAX_ROWS:
        raise limits.too_many_rows()
    _join_blocks(table)
    return _turned(table, names_down) if names_down else table


def is_subheader(header: Row, row: Row) -> bool:
    """Tell whether a row repeats a few words under headings that span several columns."""
    words = [cell for cell in row.cells if not is_blank(cell)]
    spanned = sum(header[c] in ("", header[c - 1]) for c in range(1, len(row.cells)) if row[c])
    repeats = len(set(words)) * 2 <= len(words) + 1
    return spanned > 1 and repeats and not any(map(str.isdigit, "".join(words)))


def _spread(header: Row, width: int) -> tuple[str, ...]:
    cells = (header[column] for column in range(max(width, len(header.cells))))
    return tuple(accumulate(cells, lambda left, cell: cell or left))


def _join_blocks(table: HeadedRows) -> None:
    """Under a repeated header, the columns are put into the order of the first one."""
    headings = list(table.header.cells)
    known = {heading.casefold() for heading in headings} - {""}
    columns = {label: column for column, label in enumerate(_labels(headings))}
    order: dict[int, int] = {}
    body = []
    for row in table.rows:
        if not _repeats(table.header, known, row):
            body.append((row, order))
            continue
        table.repeats.append(row.place.line)
        cells = _spread(row, len(table.subheader.cells)) if table.subheader else row.cells
        order = {}
        for column, label in enumerate(_labels(cells)):
            if label not in columns:
                # The corner may hold anything, such as the year.
                columns[label] = len(headings) if column else 0
                headings += [cells[column]] if column else []
            order[columns[label]] = column
        _check_size(len(table.repeats), len(headings))
    _check_size(len(body), max([len(headings), *(len(row.cells) for row in table.rows)]))
    table.header = Row(table.header.place, tuple(headings))
    first = {
        column: column
        for column in range(len(table.header.cells))
        if headings[column].casefold() in known or not headings[column]
    }
    is_plain = not table.repeats
    table.rows = [row if is_plain else _moved(row, to or first, len(headings)) for row, to in body]


def _labels(headings: Sequence[str]) -> list[tuple[str, int]]:
    """Equal headings, and missing ones, are told apart by their order."""
    seen: Counter[str] = Counter()
    labels = []
    for heading in map(str.casefold, headings):
        seen[heading] += 1
        labels.append((heading, seen[heading]))
    return labels


def _repeats(header: Row, known: set[str], row: Row) -> bool:
    same = len(known.intersection(map(str.casefold, row.cells)))
    is_corner = bool(header[0]) and header[0].casefold() == row[0].casefold()
    if not (is_corner and len(row.filled) > 1) and (same < 2 or same * 2 < len(row.filled)):
        return False
    # A row of data may name the players who head other columns.
    return is_corner or not looks_like_date(row.filled[0]) or row.filled[0] in header.cells


def _moved(row: Row, order: dict[int, int], width: int) -> Row:
    if len(row.filled) == 1 and row[0]:
        return row
    cells = [row[order[column]] if column in order else NO_COLUMN for column in range(width)]
    return Row(row.place, (*cells, *row.cells[len(order) :]))


def _check_size(rows: int, columns: int) -> None:
    if rows * columns > limits.MAX_CELLS or columns > limits.MAX_COLUMNS:
        raise limits.too_many_cells()


def _turned(table: HeadedRows, names_down: str) -> HeadedRows:
    lines = [table.header, *filter(None, [table.subheader]), *table.rows]
    _check_size(len(table.keys), len(lines))
    columns = {
        key: Row(table.header.place, tuple(line[column] for line in lines), key)
        for column, key in enumerate(table.keys)
    }
    names = columns.pop(names_down, Row(table.header.place, ()))
    rows = [row for row in columns.values() if row.filled]
    return HeadedRows(table.titles, names, rows, places=[line.place for line in lines])

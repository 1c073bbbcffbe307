"""CSV and TSV: rows with the lines on which an editor shows them."""

import csv
import io
import re
from collections.abc import Callable, Iterator
from itertools import islice

from django.utils.translation import gettext as _

from clubs.sheets import limits
from clubs.sheets.remarks import Place, Unreadable
from clubs.sheets.rows import Row, make_row

SEPARATORS = ";\t|,"
SEPARATOR_LINE = re.compile(r'"?sep=(.)"?\s*$', re.IGNORECASE)


def decode(data: bytes, encoding: str = "") -> str:
    # Imported here, because it takes megabytes that most server processes never need.
    from ftfy import guess_bytes

    try:
        return data.decode(encoding) if encoding else guess_bytes(data)[0]
    except (LookupError, ValueError):
        message = _(
            "The file cannot be read as text in this encoding. Name another one, or save it as "
            "CSV UTF-8, XLSX or ODS."
        )
        raise Unreadable("unknown_encoding", message) from None


def read_text(
    text: str, is_table: Callable[[list[Row]], bool], separators: str = SEPARATORS
) -> list[Row]:
    """The filled rows, split at the separator under which the top of the file makes sense."""
    lines = io.StringIO(text.removeprefix("\ufeff"), newline="").readlines()
    if lines and (named := SEPARATOR_LINE.match(lines[0])):
        lines[0] = "\n"
        separators = named[1].strip('"\r\0') + separators
    heads = {separator: _head(lines, separator) for separator in separators}
    best = _best_separator(heads, is_table)
    rows = list(islice(_rows(lines, best), limits.MAX_ROWS + limits.HEAD_ROWS + 1))
    if len(rows) > limits.MAX_ROWS + limits.HEAD_ROWS:
        raise limits.too_many_rows()
    return rows


def _best_separator(heads: dict[str, list[Row]], is_table: Callable[[list[Row]], bool]) -> str:
    """Commas also stand in dates and lists, so a rarer separator that splits more rows wins."""
    split = {each: sum(len(row.cells) > 1 for row in head) for each, head in heads.items()}
    best_before = 0
    for separator, count in split.items():
        is_serious = count >= best_before and count * 2 >= max(split.values())
        if is_serious and is_table(heads[separator]):
            return separator
        best_before = max(best_before, count)
    return max(split, key=split.__getitem__)


def _head(lines: list[str], separator: str) -> list[Row]:
    head = []
    try:
        for row in islice(_rows(lines[:1000], separator), limits.HEAD_ROWS):
            head.append(row)
    except Unreadable:
        pass  # Under the right separator it comes up again, and is reported then.
    return head


def _rows(lines: list[str], separator: str) -> Iterator[Row]:
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=separator != " ")
    start = cells_read = 0
    try:
        for cells in reader:
            record = lines[start : reader.line_num]
            if len(record) > 1:
                # A quote left open swallows the rows after it; only the strict reader objects.
                list(csv.reader(record, delimiter=separator, skipinitialspace=True, strict=True))
            if any(cells) and (row := make_row(Place(start + 1), cells)).cells:
                cells_read += len(row.cells)
                if cells_read > limits.MAX_CELLS:
                    raise limits.too_many_cells()
                yield row
            start = reader.line_num
    except csv.Error:
        message = _("A quotation mark is not closed here, or a cell is far too long. Correct it.")
        raise Unreadable("open_quote", message, start + 1) from None

"""Writes a table so that a spreadsheet shows it as meant, and runs none of it."""

import codecs
import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from typing import IO, Any

from more_itertools import batched

from clubs.sheets.rows import LIKE_A_FORMULA
from leagues.transfer.exporting.without_numpy import without_numpy

with without_numpy():
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter


class Percentage(Decimal):
    """A number that is shown as a percentage."""


Value = str | int | Decimal | date | None

CONTENT_TYPES = {
    "csv": "text/csv; charset=utf-8",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}
NOT_IN_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
LONGEST_CELL = 32_767
ROWS_A_PIECE = 25


@dataclass(frozen=True)
class ExportedTable:
    name: str
    header: Sequence[str]
    rows: Iterable[Sequence[Value]]


def csv_lines(sheet: ExportedTable) -> Iterator[bytes]:
    """What a German Excel opens on a double click: a byte order mark, semicolons, commas."""
    yield codecs.BOM_UTF8 + _as_csv([sheet.header])
    yield from map(_as_csv, batched(sheet.rows, ROWS_A_PIECE))


def _as_csv(rows: Iterable[Sequence[Value]]) -> bytes:
    text = io.StringIO(newline="")
    csv.writer(text, delimiter=";").writerows(map(_as_text, row) for row in rows)
    return text.getvalue().encode(errors="replace")


def _as_text(value: Value) -> str:
    if isinstance(value, str):
        return f"'{value}" if LIKE_A_FORMULA.match(value) else value
    if isinstance(value, date):
        return f"{value.day:02}.{value.month:02}.{value.year:04}"
    if isinstance(value, Percentage):
        return f"{value * 100:.1f} %".replace(".", ",")
    return "" if value is None else format(Decimal(value), "f").replace(".", ",")


def write_xlsx(sheet: ExportedTable, target: IO[bytes]) -> None:
    workbook = Workbook(write_only=True)
    page = workbook.create_sheet(sheet.name)
    page.freeze_panes = "A2"
    for column, heading in enumerate(sheet.header, 1):
        page.column_dimensions[get_column_letter(column)].width = max(14, len(heading) + 3)
    header = [_as_cell(page, heading) for heading in sheet.header]
    for cell in header:
        cell.font = Font(bold=True)
    page.append(header)
    for row in sheet.rows:
        page.append([None if value in (None, "") else _as_cell(page, value) for value in row])
    workbook.save(target)


def _as_cell(page: Any, value: Any) -> Any:
    if isinstance(value, str):
        # The reader drops one apostrophe before a formula sign, as it must for CSV.
        escaped = "'" + value if value.startswith("'") and LIKE_A_FORMULA.match(value) else value
        cell = WriteOnlyCell(page, NOT_IN_XML.sub("", escaped))
        cell.data_type = "s"
        if LIKE_A_FORMULA.match(value):
            cell.quotePrefix = True
        return cell
    cell = WriteOnlyCell(page, float(value) if isinstance(value, Percentage) else value)
    if isinstance(value, date):
        cell.number_format = "DD.MM.YYYY"
    elif isinstance(value, Percentage):
        cell.number_format = "0.0 %"
    elif isinstance(value, Decimal):
        cell.number_format = "0." + "0" * max(1, -int(value.as_tuple().exponent))
    return cell

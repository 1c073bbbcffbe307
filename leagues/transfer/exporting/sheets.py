"""Writes a table so that a spreadsheet shows it as meant, and runs none of it."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from typing import IO, Any

from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter

from leagues.transfer.reading.rows import LIKE_A_FORMULA

Value = str | int | Decimal | date | None

CONTENT_TYPES = {
    "csv": "text/csv; charset=utf-8",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}
NOT_IN_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
LONGEST_CELL = 32_767


@dataclass(frozen=True)
class Sheet:
    name: str
    header: Sequence[str]
    rows: Iterable[Sequence[Value]]


def write_sheet(sheet: Sheet, kind: str, target: IO[bytes]) -> None:
    {"csv": _write_csv, "xlsx": _write_xlsx}[kind](sheet, target)


def _write_csv(sheet: Sheet, target: IO[bytes]) -> None:
    """What a German Excel opens on a double click: a byte order mark, semicolons, commas."""
    text = io.TextIOWrapper(target, encoding="utf-8-sig", errors="replace", newline="")
    writer = csv.writer(text, delimiter=";")
    writer.writerow(map(_as_text, sheet.header))
    writer.writerows(map(_as_text, row) for row in sheet.rows)
    text.detach()


def _as_text(value: Value) -> str:
    if isinstance(value, str):
        return f"'{value}" if LIKE_A_FORMULA.match(value) else value
    if isinstance(value, date):
        return f"{value.day:02}.{value.month:02}.{value.year:04}"
    return "" if value is None else format(Decimal(value), "f").replace(".", ",")


def _write_xlsx(sheet: Sheet, target: IO[bytes]) -> None:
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
    cell = WriteOnlyCell(page, value)
    if isinstance(value, date):
        cell.number_format = "DD.MM.YYYY"
    elif isinstance(value, Decimal):
        cell.number_format = "0." + "0" * max(1, -int(value.as_tuple().exponent))
    return cell

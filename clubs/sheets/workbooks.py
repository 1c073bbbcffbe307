"""XLSX, ODS and XLS: the rows of each sheet."""

import io
import json
import subprocess
import sys
import zipfile
from collections.abc import Iterable

from django.utils.translation import gettext as _

from clubs.sheets import limits, workbook_process
from clubs.sheets.remarks import Place, Unreadable
from clubs.sheets.rows import Row, make_row

ZIP, OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
SECONDS = 60


def is_workbook(data: bytes) -> bool:
    return data.startswith((ZIP, OLD_EXCEL))


def read_workbook(data: bytes, only: str = "") -> dict[str, list[Row]]:
    """The visible sheets that hold anything, or the one that is asked for."""
    if data.startswith(ZIP):
        _check_unpacked_size(data)
    sheets = json.loads(_convert(data, only))
    if only and only not in sheets:
        raise no_such_sheet(only, sheets)
    filled = {name: rows for name, rows in sheets.items() if rows}
    tables = {}
    for name, rows in filled.items():
        label = name if len(filled) > 1 else ""
        cleaned = (make_row(Place(line, label), cells) for line, cells in rows)
        tables[name] = [row for row in cleaned if row.cells]
    return tables


def no_such_sheet(name: str, sheets: Iterable[str]) -> Unreadable:
    message = _("There is no sheet “%(sheet)s”. The workbook has: %(sheets)s.")
    return Unreadable("no_such_sheet", message, sheet=name, sheets=", ".join(sheets))


def _check_unpacked_size(data: bytes) -> None:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as package:
            size = sum(member.file_size for member in package.infolist())
    except (zipfile.BadZipFile, ValueError, NotImplementedError):
        raise _damaged() from None
    if size > limits.MAX_UNPACKED_BYTES:
        raise limits.unpacks_too_large()


def _convert(data: bytes, only: str) -> bytes:
    arguments = json.dumps([limits.MAX_ROWS + limits.HEAD_ROWS, limits.MAX_CELLS, only])
    command = [sys.executable, "-P", workbook_process.__file__, arguments]
    try:
        done = subprocess.run(command, input=data, capture_output=True, timeout=SECONDS)
    except subprocess.TimeoutExpired:
        raise limits.too_many_cells() from None
    if done.returncode == workbook_process.LOCKED:
        raise Unreadable("locked_file", _("The workbook has a password. Save it without one."))
    if done.returncode == workbook_process.TOO_MANY_ROWS:
        raise limits.too_many_rows()
    if done.returncode == workbook_process.TOO_MANY_CELLS or b"memory allocation" in done.stderr:
        raise limits.too_many_cells()
    if done.returncode:
        raise _damaged()
    if len(done.stdout) > limits.MAX_UNPACKED_BYTES:
        raise limits.unpacks_too_large()
    return done.stdout


def _damaged() -> Unreadable:
    message = _("The file is damaged or not a spreadsheet. Save it again as CSV, XLSX or ODS.")
    return Unreadable("damaged_file", message)

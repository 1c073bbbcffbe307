"""Turns the workbook on standard input into JSON. Runs as a process of its own.

Calamine lays a sheet out in full, and aborts its process when memory runs out: one stray cell in
a tiny file can ask for gigabytes. That must not be the web server's process.
"""

import contextlib
import io
import json
import sys
import zipfile
from datetime import date

from python_calamine import CalamineWorkbook, PasswordError, SheetTypeEnum, SheetVisibleEnum

MEMORY = 768 * 1024 * 1024
DAMAGED, LOCKED, TOO_MANY_ROWS, TOO_MANY_CELLS = 10, 11, 12, 13


def as_text(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.6f}".rstrip("0").removesuffix(".")
    if isinstance(value, date):
        return value.isoformat()[:10]
    return str(value)


def with_errors_as_text(data: bytes) -> io.BytesIO:
    """Calamine gives "#REF!" as an empty cell, which in a grid would mean "absent"."""
    if not data.startswith(b"PK"):
        return io.BytesIO(data)
    repacked = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(repacked, "w") as target:
        for member in source.infolist():
            # Reading stops at the size that the member declares, which the caller has checked.
            with source.open(member) as packed:
                content = packed.read(member.file_size)
            if "worksheets/" in member.filename:
                content = content.replace(b' t="e"', b' t="str"')
            target.writestr(member.filename, content)
    repacked.seek(0)
    return repacked


def convert(data: bytes, rows_left: int, cells_left: int, only: str) -> int:
    workbook = CalamineWorkbook.from_filelike(with_errors_as_text(data))
    sheets: dict[str, list[tuple[int, list[str]]] | None] = {}
    for about in workbook.sheets_metadata:
        wanted = about.name == only if only else about.visible == SheetVisibleEnum.Visible
        sheets[about.name] = None
        if not wanted or about.typ != SheetTypeEnum.WorkSheet:
            continue
        sheet = workbook.get_sheet_by_name(about.name)
        cells_left -= sheet.height * sheet.width
        if cells_left < 0:
            return TOO_MANY_CELLS
        first_line = sheet.start[0] + 1 if sheet.start else 1
        sheets[about.name] = rows = [
            (line, [as_text(value) for value in values])
            for line, values in enumerate(sheet.to_python(), first_line)
            if any(value != "" for value in values)
        ]
        rows_left -= len(rows)
        if rows_left < 0:
            return TOO_MANY_ROWS
    sys.stdout.write(json.dumps(sheets))
    return 0


def main() -> int:
    with contextlib.suppress(ImportError, ValueError, OSError):
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
    try:
        return convert(sys.stdin.buffer.read(), *json.loads(sys.argv[1]))
    except PasswordError:
        return LOCKED
    except MemoryError:
        return TOO_MANY_CELLS
    except BaseException as error:  # A panic in Rust is no Exception.
        return TOO_MANY_CELLS if "limit exceeded" in str(error) else DAMAGED


if __name__ == "__main__":
    sys.exit(main())

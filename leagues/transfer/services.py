"""What other features ask of the export: a small table as a file."""

import io

from leagues.transfer.exporting.sheets import CONTENT_TYPES, ExportedTable, csv_lines, write_xlsx

__all__ = ["CONTENT_TYPES", "ExportedTable", "file_of"]


def file_of(sheet: ExportedTable, kind: str) -> bytes:
    """`kind` is a key of `CONTENT_TYPES`."""
    if kind == "csv":
        return b"".join(csv_lines(sheet))
    file = io.BytesIO()
    write_xlsx(sheet, file)
    return file.getvalue()

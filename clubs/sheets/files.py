"""The rows of each sheet, whichever kind of file it is."""

from collections.abc import Callable

from clubs.sheets import limits
from clubs.sheets.rows import Row
from clubs.sheets.text_files import decode, read_text
from clubs.sheets.workbooks import is_workbook, read_workbook


def read_sheets(
    data: bytes, is_table: Callable[[list[Row]], bool], encoding: str = "", only: str = ""
) -> dict[str, list[Row]]:
    """A text file's only sheet is "". `is_table` tells whether its first rows are split rightly."""
    limits.check_size(len(data))
    if is_workbook(data):
        return read_workbook(data, only)
    if max(data.count(b"\n"), data.count(b"\r")) > limits.MAX_LINES:
        raise limits.too_many_rows()
    return {"": read_text(decode(data, encoding), is_table)}

"""How much one import may hold."""

from django.utils.translation import gettext as _

from clubs.base.refusals import TooLarge

MEGABYTE = 1024 * 1024
MAX_BYTES = 10 * MEGABYTE
MAX_UNPACKED_BYTES = 100 * MEGABYTE
MAX_ROWS = 50_000
MAX_CELLS = 2_000_000
MAX_COLUMNS = 2_000
# Excel may write every row of its sheet, as bare separators.
MAX_LINES = 1_100_000
# Titles and the header stand within so many filled rows of the top.
HEAD_ROWS = 30


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        detail = _("A file may have up to 10 MB. Split it, for example by year.")
        raise TooLarge("too_large", detail, "file")


def too_many_rows() -> TooLarge:
    detail = _("A file may have up to 50,000 rows or games. Split it, for example by year.")
    return TooLarge("too_many_rows", detail, "file")


def too_many_cells() -> TooLarge:
    detail = _(
        "A file may have up to 2,000 columns and 2,000,000 cells, empty ones between them "
        "included. Delete stray cells far from the table, or split the file."
    )
    return TooLarge("too_many_cells", detail, "file")


def unpacks_too_large() -> TooLarge:
    detail = _("A workbook may unpack to at most 100 MB. Save the table as CSV, or split it.")
    return TooLarge("workbook_too_large", detail, "file")

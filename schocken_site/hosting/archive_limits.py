"""What an archive from a stranger may unpack to. It is measured before any of it is decoded."""

from typing import IO

from django.utils.translation import gettext as _

from clubs.base.refusals import TooLarge
from leagues.transfer.archive.envelope import unpacked

MEGABYTE = 1024 * 1024
MOST_UNPACKED, MOST_ROWS = 100 * MEGABYTE, 1_000_000
# Decoded, a list or an object of two bytes takes about ninety. Ordinary rows are held 500 at a
# time, so only what rows have beyond these two sizes can add up.
ORDINARY_BYTES, ORDINARY_NESTED = 2048, 16
MOST_EXTRA_BYTES, MOST_EXTRA_NESTED = 10 * MEGABYTE, 200_000
MOST_AUTHORS = 2000


def check_size(file: IO[bytes]) -> None:
    size = extra_bytes = extra_nested = 0
    for rows, line in enumerate(unpacked(file), 1):
        size += len(line)
        extra_bytes += max(len(line) - ORDINARY_BYTES, 0)
        extra_nested += max(line.count(b"[") + line.count(b"{") - ORDINARY_NESTED, 0)
        if size > MOST_UNPACKED:
            raise too_large(_("100 MB when unpacked"))
        if rows > MOST_ROWS:
            raise too_large(_("a million rows"))
        if extra_bytes > MOST_EXTRA_BYTES or extra_nested > MOST_EXTRA_NESTED:
            raise too_large(_("10 MB or 200,000 lists in long rows"))


def too_large(limit: str) -> TooLarge:
    detail = _("This archive holds more than %(limit)s. Ask the site's operator to restore it.")
    return TooLarge("too_large", detail % {"limit": limit}, "file")

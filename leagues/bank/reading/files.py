"""Tells the formats apart, and unpacks a zip of statements."""

import io
import re
import zipfile
import zlib
from collections.abc import Mapping

from django.utils.translation import gettext as _

from clubs.base.refusals import AgainstTheRules, TooLarge
from clubs.sheets.files import read_sheets
from clubs.sheets.limits import MEGABYTE
from clubs.sheets.remarks import Unreadable
from clubs.sheets.text_files import decode
from clubs.sheets.workbooks import ZIP
from leagues.bank.reading import camt, swift, tables
from leagues.bank.reading.columns import Layout, UnknownColumns, is_header, layout_of
from leagues.bank.reading.statements import ReadStatement, check_count, damaged

MOST_BYTES, MOST_UNPACKED, MOST_FILES = 10 * MEGABYTE, 20 * MEGABYTE, 1000
# Ten thousand lines of camt have about a million tags, and of MT940 about 60,000 text lines.
MOST_TAGS, MOST_TEXT_LINES = 1_200_000, 100_000
PDF = b"%PDF"
IN_A_WORKBOOK = {"[Content_Types].xml", "mimetype"}


def read_files(data: bytes, columns: Mapping[str, str]) -> list[list[ReadStatement]]:
    """Give the statements of each file. They stay apart, because files may overlap."""
    files = _unpacked(data)
    if len(data) > MOST_BYTES or sum(file.count(b"<") for file in files) > MOST_TAGS:
        raise _too_large()
    check_count(sum(file.count(b"Ntry>") // 2 + file.count(b"\n:61:") for file in files))
    found: list[list[ReadStatement]] = []
    for file in files:
        try:
            found.append(_read(file, columns))
        except Unreadable as error:
            raise AgainstTheRules("no_statement", error, "file") from None
        check_count(sum(len(each.lines) for statements in found for each in statements))
    return found


def _layout_in(data: bytes, columns: Mapping[str, str]) -> Layout:
    sheets = read_sheets(data, lambda rows: any(map(is_header, rows)))
    layouts = [each for rows in sheets.values() if (each := layout_of(rows, columns))]
    if len(layouts) != 1:
        raise _no_statement()
    if layouts[0].is_paypals:
        detail = _(
            "This file is from PayPal. Only the bank account's statements are read. Enter what "
            "came by PayPal under “Who has paid?”."
        )
        raise AgainstTheRules("other_account", detail, "file")
    return layouts[0]


def _read(data: bytes, columns: Mapping[str, str]) -> list[ReadStatement]:
    # Without its zero bytes, UTF-16 shows the same marks as any other encoding.
    marks = data.replace(b"\0", b"")
    if re.match(rb"[\xef\xbb\xbf\xfe\xff]*\s*<", marks):
        return camt.read(data)
    if b"@@:60" in data:
        # Older programs end the lines of MT940 so.
        data = marks = data.replace(b"@@", b"\n")
    if re.search(rb"^:60[FM]:", marks, re.MULTILINE):
        if data.count(b"\n") > MOST_TEXT_LINES:
            raise _too_large()
        return swift.read(_text_of_mt940(data))
    if re.search(rb"^:34F:", marks, re.MULTILINE):
        detail = _("This is MT942, which holds only pending lines. Download it as MT940.")
        raise AgainstTheRules("no_statement", detail, "file")
    if data.startswith(PDF):
        raise _no_statement()
    layout = _layout_in(data, columns)
    if not layout.is_complete:
        raise UnknownColumns(layout)
    return [tables.read(layout)]


def _text_of_mt940(data: bytes) -> str:
    text = decode(data)
    # MT940 names no character set, and DOS has its umlauts where Windows has „ or š.
    is_one_byte_a_letter = len(text) == len(data)
    if is_one_byte_a_letter and re.search("[äöüÄÖÜ]", data.decode("cp850")):
        detail = _(
            "This file seems to have the DOS character set (cp850), whose umlauts would be read "
            "wrongly. Download it as camt, or save it as UTF-8."
        )
        raise AgainstTheRules("no_statement", detail, "file")
    return text


def _unpacked(data: bytes) -> list[bytes]:
    if not data.startswith(ZIP):
        return [data]
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if IN_A_WORKBOOK & set(archive.namelist()):
                return [data]
            files = [
                each
                for each in sorted(archive.infolist(), key=lambda each: each.filename)
                if not (each.is_dir() or re.search(r"(?:^|/)\.", each.filename))
            ]
            if len(files) > MOST_FILES or sum(each.file_size for each in files) > MOST_UNPACKED:
                raise _too_large()
            if any(each.compress_type not in (0, zipfile.ZIP_DEFLATED) for each in files):
                raise _no_statement()
            # Reading no more than the stated size keeps a false size from filling the memory.
            unpacked = [archive.open(each).read(each.file_size) for each in files]
    except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, ValueError) as error:
        raise damaged("ZIP", error) from None
    # Some banks add the same statement for printing.
    unpacked = [file for file in unpacked if not file.startswith(PDF)]
    if not unpacked or any(file.startswith(ZIP) for file in unpacked):
        raise _no_statement()
    return unpacked


def _too_large() -> TooLarge:
    detail = _(
        "A statement may have 10 MB and 10,000 lines, and a zip 1,000 files that unpack to 20 MB. "
        "Download a shorter span."
    )
    return TooLarge("too_large", detail, "file")


def _no_statement() -> AgainstTheRules:
    detail = _("This is no statement that can be read. Download it as camt, CSV or MT940.")
    return AgainstTheRules("no_statement", detail, "file")

"""The text of a file that does not say how it is encoded."""

import codecs
import re

from django.utils.translation import gettext as _

from leagues.transfer.reading.findings import Unreadable

MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# Excel's "CSV", "CSV (Macintosh)" and "CSV (MS-DOS)" in Western Europe.
CODE_PAGES = ("cp1252", "mac_roman", "cp850")
GERMAN = "äöüßÄÖÜ€"
WESTERN = "éèêëáàâçíïñóôúøåÉ–„“’"
ANOTHER_SCRIPT = re.compile(rb"[\x80-\xff]{4}")


def decode(data: bytes, encoding: str = "") -> str:
    encoding = encoding or _wide_encoding(data)
    if encoding:
        return _decode_as(data, encoding)
    data = data.removeprefix(codecs.BOM_UTF8)
    if _is_utf8(data):
        return data.decode()
    # Line by line, because a file that grew on two computers may be in two encodings.
    lines = data.splitlines(keepends=True)
    code_page = _code_page(b"".join(line for line in lines if not _is_utf8(line)))
    return "".join(
        line.decode("utf-8" if _is_utf8(line) else code_page, "replace") for line in lines
    )


def _wide_encoding(data: bytes) -> str:
    for mark, encoding in MARKS:
        if data.startswith(mark):
            return encoding
    head = data[:400]
    even, odd = head[0::2].count(0), head[1::2].count(0)
    if max(even, odd) > len(head) / 4 > 4 * min(even, odd):
        return "utf-16-le" if odd > even else "utf-16-be"
    return ""


def _decode_as(data: bytes, encoding: str) -> str:
    try:
        return data.decode(encoding).removeprefix("\ufeff")
    except (LookupError, ValueError):
        message = _("The file cannot be read as “%(encoding)s”. Save it as CSV UTF-8.")
        raise Unreadable("unknown_encoding", message, encoding=encoding) from None


def _is_utf8(data: bytes) -> bool:
    try:
        data.decode()
    except UnicodeDecodeError:
        return False
    return True


def _code_page(data: bytes) -> str:
    if ANOTHER_SCRIPT.search(data):
        message = _(
            "The file is not text in a Western European encoding. Save it as CSV UTF-8, XLSX or "
            "ODS, or name its encoding."
        )
        raise Unreadable("unknown_encoding", message)

    def likelihood(code_page: str) -> int:
        text = data.decode(code_page, "replace")
        usual = 3 * sum(map(text.count, GERMAN)) + 2 * sum(map(text.count, WESTERN))
        # "RenÈ" and "J„rg": what stands inside a word is a small letter.
        return usual - 3 * len(re.findall(r"[a-z][À-Þ]|[A-Za-z][„”‰ˆ][a-z]", text))

    return max(CODE_PAGES, key=likelihood)

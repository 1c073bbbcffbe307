"""Turns the workbook on standard input into JSON. Runs as a process of its own.

Calamine lays a sheet out in full, and aborts its process when memory runs out: one stray cell in
a tiny file can ask for gigabytes. That must not be the web server's process.

Calamine gives errors and formulas without a value as empty cells, which would mean "absent", and
euros as bare numbers. So such cells are rewritten as text first. XLS is left to xlrd.
"""

import contextlib
import io
import json
import re
import sys
import zipfile
from collections.abc import Iterable, Iterator
from datetime import date, datetime, time
from typing import Any
from xml.etree import ElementTree

from python_calamine import CalamineWorkbook, PasswordError, SheetTypeEnum, SheetVisibleEnum

MEMORY = 768 * 1024 * 1024
DAMAGED, LOCKED, TOO_MANY_ROWS, TOO_MANY_CELLS = 10, 11, 12, 13
EURO = re.compile("€|EUR")
# Excel's own formats for the money of the computer's country.
MONEY_FORMATS = {5, 6, 7, 8, 42, 44}
NO_VALUE = b"#FORMULA!"
# XML allows any prefix for a namespace, as in <x:c>, and either kind of quotes.
CELL = re.compile(
    rb"<(?P<prefix>(?:[\w.-]+:)?)c(?P<attributes>(?:\s[^<>]*)?)(?<!/)>"
    rb"(?P<content>(?s:.*?))</(?P=prefix)c\s*>"
)
VALUE = re.compile(rb"<(?:[\w.-]+:)?v(?:\s[^<>]*)?(?<!/)>([^<]+)")
FORMULA = re.compile(rb"<(?:[\w.-]+:)?f[\s/>]")
ATTRIBUTE = re.compile(rb"""\s([\w:-]+)\s*=\s*["']([^"']*)""")
# The stream that holds an XLSX with a password.
ENCRYPTED = "EncryptedPackage".encode("utf-16-le")

# Its name, and unless it is passed over, its number of cells and its rows.
Sheet = tuple[str, tuple[int, Iterable[list[Any]]] | None]


def as_text(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.6f}".rstrip("0").removesuffix(".")
    if isinstance(value, datetime) and value.time() != time():
        return value.isoformat(" ", "minutes")
    if isinstance(value, date):
        return value.isoformat()[:10]
    return str(value)


def euro_styles(styles: bytes) -> set[bytes]:
    root = ElementTree.fromstring(styles)
    codes = {
        each.get("numFmtId"): each.get("formatCode", "") for each in root.findall("{*}numFmts/*")
    }
    euros = {str(number) for number in MONEY_FORMATS} - codes.keys()
    in_euros = euros | {number for number, code in codes.items() if EURO.search(code)}
    formats = enumerate(root.findall("{*}cellXfs/*"))
    return {b"%d" % index for index, style in formats if style.get("numFmtId") in in_euros}


def xlsx_with_text(sheet: bytes, euros: set[bytes]) -> bytes:
    def rewritten(cell: re.Match[bytes]) -> bytes:
        prefix, content = cell["prefix"], cell["content"]
        attributes = dict(ATTRIBUTE.findall(cell["attributes"]))
        value, kind = VALUE.search(content), attributes.pop(b"t", b"n")
        if kind == b"e":
            text = value[1] if value else NO_VALUE
        elif kind == b"n" and value and attributes.get(b"s") in euros:
            text = f"{float(value[1]):.2f} €".encode()
        elif kind == b"n" and not value and FORMULA.search(content):
            text = NO_VALUE
        else:
            return cell[0]
        place = b' r="%s"' % attributes[b"r"] if b"r" in attributes else b""
        return b'<%sc%s t="str"><%sv>%s</%sv></%sc>' % (prefix, place, prefix, text, prefix, prefix)

    needs_text = euros or FORMULA.search(sheet) or re.search(rb"""["']e["']""", sheet)
    return CELL.sub(rewritten, sheet) if needs_text else sheet


def ods_with_text(content: bytes) -> bytes:
    def rewritten(cell: re.Match[bytes]) -> bytes:
        attributes = dict(ATTRIBUTE.findall(cell[1]))
        if attributes.get(b"calcext:value-type") == b"error":
            text = b"#ERROR!"
        elif attributes.get(b"office:value-type") == b"currency":
            unit = attributes.get(b"office:currency", b"EUR").replace(b"EUR", "€".encode())
            text = b"%.2f %s" % (float(attributes[b"office:value"]), unit)
        elif cell[2] and b"table:formula" in attributes and b"office:value-type" not in attributes:
            text = NO_VALUE
        else:
            return cell[0]
        times = attributes.get(b"table:number-columns-repeated", b"1")
        return (
            b'<table:table-cell table:number-columns-repeated="%s" office:value-type="string" '
            b'office:string-value="%s"%s>' % (times, text, cell[2])
        )

    if not re.search(rb"table:formula|value-type=.(?:error|currency)", content):
        return content
    return re.sub(rb"<table:table-cell(\s[^<>]*?)(/?)>", rewritten, content)


def with_text(data: bytes) -> io.BytesIO:
    repacked = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(repacked, "w") as target:
        # Reading stops at the size that a member declares, which the caller has checked.
        members = {
            each.filename: source.open(each).read(each.file_size) for each in source.filelist
        }
        if b"encryption-data" in members.get("META-INF/manifest.xml", b""):
            raise PasswordError
        euros = euro_styles(members.get("xl/styles.xml", b"<none/>"))
        for name, content in members.items():
            if "worksheets/" in name:
                content = xlsx_with_text(content, euros)
            target.writestr(name, ods_with_text(content) if name == "content.xml" else content)
    repacked.seek(0)
    return repacked


def zipped_sheets(data: bytes, only: str) -> Iterator[Sheet]:
    workbook = CalamineWorkbook.from_filelike(with_text(data))
    for about in workbook.sheets_metadata:
        wanted = about.name == only if only else about.visible == SheetVisibleEnum.Visible
        if not wanted or about.typ != SheetTypeEnum.WorkSheet:
            yield about.name, None
            continue
        sheet = workbook.get_sheet_by_name(about.name)
        yield about.name, (sheet.height * sheet.width, _from_the_corner(sheet))


def _from_the_corner(sheet: Any) -> Iterator[list[Any]]:
    top, left = sheet.start or (0, 0)
    yield from [[]] * top
    yield from ([""] * left + row for row in sheet.to_python())


def xls_sheets(data: bytes, only: str) -> Iterator[Sheet]:
    import xlrd

    if ENCRYPTED in data:
        raise PasswordError
    book = xlrd.open_workbook(
        file_contents=data, formatting_info=True, ragged_rows=True, logfile=sys.stderr
    )

    def value_of(cell: Any) -> object:
        if cell.ctype == xlrd.XL_CELL_ERROR:
            return xlrd.error_text_from_code.get(cell.value, "#ERROR!")
        if cell.ctype == xlrd.XL_CELL_DATE and 1 <= cell.value < 2_900_000:
            return xlrd.xldate_as_datetime(cell.value, book.datemode)
        if cell.ctype == xlrd.XL_CELL_DATE and 0 <= cell.value < 1:
            return xlrd.xldate_as_datetime(cell.value, book.datemode).time()
        if cell.ctype == xlrd.XL_CELL_BOOLEAN:
            return bool(cell.value)
        shown = book.format_map.get(book.xf_list[cell.xf_index].format_key)
        is_euro = cell.ctype == xlrd.XL_CELL_NUMBER and shown and EURO.search(shown.format_str)
        return f"{cell.value:.2f} €" if is_euro else cell.value

    for sheet in book.sheets():
        wanted = sheet.name == only if only else not sheet.visibility
        cells = sum(map(sheet.row_len, range(sheet.nrows)))
        rows = (list(map(value_of, row)) for row in sheet.get_rows())
        yield sheet.name, (cells, rows) if wanted else None


def convert(data: bytes, rows_left: int, cells_left: int, only: str) -> int:
    sheets: dict[str, list[tuple[int, list[str]]]] = {}
    for name, content in (zipped_sheets if data.startswith(b"PK") else xls_sheets)(data, only):
        cells, rows = content or (0, [])
        cells_left -= cells
        if cells_left < 0:
            return TOO_MANY_CELLS
        sheets[name] = [
            (line, [as_text(value) for value in values])
            for line, values in enumerate(rows, 1)
            if any(value != "" for value in values)
        ]
        rows_left -= len(sheets[name])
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
        if "is encrypted" in str(error):
            return LOCKED
        return TOO_MANY_CELLS if "limit exceeded" in str(error) else DAMAGED


if __name__ == "__main__":
    sys.exit(main())

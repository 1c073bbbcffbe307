"""The sample files, and the same tables saved in other ways."""

import csv
import io
import zipfile
from datetime import date
from pathlib import Path
from xml.sax.saxutils import escape

from openpyxl import Workbook

SAMPLES = Path(__file__).parent / "samples"
LAYOUTS = SAMPLES / "layouts"
GOOD_SAMPLES = ["games.csv", "games-german-excel.csv", "tele-schocken.csv", "grid.csv"]
# For each player: games, games lost.
RESULT = {"Anna": (5, 2), "Jörg": (5, 2), "Cem": (6, 1), "Käthe": (3, 1)}


def sample(name):
    return (SAMPLES / name).read_bytes()


def table_of(name):
    text = sample(name).decode("cp1252" if "german" in name else "utf-8-sig")
    return list(csv.reader(io.StringIO(text), delimiter="," if name == "games.csv" else ";"))


def as_csv(rows, separator=";", encoding="utf-8", line_end="\n", **dialect):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, lineterminator=line_end, **dialect).writerows(rows)
    return text.getvalue().encode(encoding)


def as_xlsx(rows=None, **sheets):
    workbook = Workbook()
    workbook.remove(workbook.active)
    for name, table in (sheets or {"Tabelle1": rows}).items():
        sheet = workbook.create_sheet(name)
        for row in table:
            sheet.append(row)
    return saved(workbook)


def saved(workbook):
    target = io.BytesIO()
    workbook.save(target)
    return target.getvalue()


def as_ods(rows):
    """With the million empty rows and the empty columns that LibreOffice writes."""

    def cell(value):
        if isinstance(value, date):
            return f'<table:table-cell office:value-type="date" office:date-value="{value}"/>'
        if isinstance(value, int | float):
            return f'<table:table-cell office:value-type="float" office:value="{value}"/>'
        text = f"<text:p>{escape(value)}</text:p>"
        return f'<table:table-cell office:value-type="string">{text}</table:table-cell>'

    rest = '<table:table-cell table:number-columns-repeated="1000"/></table:table-row>'
    body = "".join(f"<table:table-row>{''.join(map(cell, row))}{rest}" for row in rows)
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text", "manifest")
    )
    target = io.BytesIO()
    with zipfile.ZipFile(target, "w") as package:
        package.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        package.writestr("META-INF/manifest.xml", f"<manifest:manifest {spaces}/>")
        package.writestr(
            "content.xml",
            f"<office:document-content {spaces}><office:body><office:spreadsheet>"
            f'<table:table table:name="Tabelle1">{body}'
            f'<table:table-row table:number-rows-repeated="1048000">{rest}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        )
    return target.getvalue()

"""A file's sheets as the owner sees them, with a control for each thing that a mapping says."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext as _

from clubs.sheets.rows import Row
from clubs.sheets.tables import letter
from leagues.transfer.reading import mapping as words
from leagues.transfer.reading.files import Reading
from leagues.transfer.reading.findings import Question
from leagues.transfer.reading.mapping import Column, Layout, Mark, Numbers, RowKind
from leagues.transfer.reading.records.rows import Sheet

SHEETS_SHOWN, COLUMNS_SHOWN = 100, 60
FIRST_ROWS, LAST_ROWS, ODD_ROWS = 6, 3, 15
INPUTS = {
    "header": "number",
    "last_line": "number",
    "year": "number",
    "date": "date",
    "everyone": "list",
}


@dataclass(frozen=True)
class Control:
    """What is entered here goes into the mapping at `keys`."""

    keys: tuple[str, ...]
    label: str
    value: Any
    choices: Sequence[tuple[str, str]] = ()

    @property
    def path(self) -> str:
        return json.dumps(self.keys)

    @property
    def kind(self) -> str:
        return INPUTS.get(self.keys[2], "text") if len(self.keys) == 3 else "text"

    @property
    def text(self) -> str:
        if isinstance(self.value, list):
            return ", ".join(self.value)
        return "" if self.value is None else str(self.value)


def _labelled(choices: Iterable[Any]) -> list[tuple[str, str]]:
    plain = {
        "day_first": _("The day first"),
        "month_first": _("The month first"),
        "euro": _("Euros"),
        "drink": _("Drinks"),
        "cp1252": _("Windows, Western European"),
        "cp1250": _("Windows, Central European"),
        "cp1251": _("Windows, Cyrillic"),
        "mac_roman": "Macintosh",
        "cp850": "MS-DOS",
    }
    return [(str(each), getattr(each, "label", plain.get(each, each))) for each in choices]


def asking(question: Question) -> Control:
    choices = _labelled(question.choices)
    return Control(question.path, question.remark.detail, question.proposed, choices)


def sheets_shown(reading: Reading) -> list[dict[str, Any]]:
    asked = {each.path[1] for each in reading.questions if each.path[0] == "sheets"}
    remarks = [*(each.remark for each in reading.questions), *reading.problems]
    faulty = {(remark.sheet, remark.line) for remark in remarks}
    is_few = len(reading.sheets) < 3
    return [
        {"name": name, "is_open": is_few or name in asked, **_shown(name, sheet, faulty)}
        for name, sheet in list(reading.sheets.items())[:SHEETS_SHOWN]
    ]


def _shown(name: str, sheet: Sheet, faulty: set[tuple[str, int]]) -> dict[str, Any]:
    table, mapping = sheet.table, sheet.mapping
    assert mapping.layout
    width = min(len(table.keys), COLUMNS_SHOWN)
    meanings = _labelled(words.COLUMNS[mapping.layout])

    def control(label: str, field: str, key: str = "", choices: Any = ()) -> Control:
        value = getattr(mapping, field)
        return Control(("sheets", name, field, key), label, value.get(key), choices)

    def column(index: int, key: str) -> dict[str, Any]:
        heading = table.heading(index)
        label = _("Meaning of %(column)s") % {"column": heading or key}
        is_nameless = mapping.columns.get(key) == Column.PLAYER and not table.header[index]
        return {
            "heading": heading or key,
            "meaning": control(label, "columns", key, meanings) if meanings else None,
            "player": control(_("Name"), "players", key) if is_nameless else None,
        }

    def row_shown(row: Row, kind: RowKind) -> dict[str, Any]:
        label = _("Meaning of %(column)s") % {"column": _("row %(row)s") % {"row": row.key}}
        return {
            "key": row.key,
            "kind": Control(("sheets", name, "rows", row.key), label, kind, _labelled(RowKind)),
            "is_faulty": not table.places and (row.place.sheet, row.place.line) in faulty,
            "cells": [row[index][:80] for index in range(width)],
        }

    odd = [
        index
        for index, (row, kind) in enumerate(sheet.kinds)
        if kind != RowKind.DATA or (row.place.sheet, row.place.line) in faulty
    ]
    every = range(len(sheet.kinds))
    indexes = sorted({*every[:FIRST_ROWS], *every[-LAST_ROWS:], *odd[:ODD_ROWS]})
    return {
        "layout": Control(
            ("sheets", name, "layout"), _("The sheet holds"), mapping.layout, _labelled(Layout)
        ),
        "columns": [column(index, key) for index, key in enumerate(table.keys[:width])],
        "rows": [row_shown(*sheet.kinds[index]) for index in indexes],
        "more_rows": len(every) - len(indexes),
        "cells": _about_cells(name, sheet),
        "frame": _about_the_frame(name, sheet),
    }


def _about_cells(name: str, sheet: Sheet) -> list[Control]:
    mapping, controls = sheet.mapping, []
    if mapping.layout == Layout.IGNORE:
        return []
    if mapping.layout == Layout.GAMES:
        choices = words.OF_TICKS if sheet.all(Column.PLAYER) else words.OF_LISTS
        marks: dict[str, Mark | None] = {"": None, **mapping.marks}
    else:
        choices = words.OF_PAYING if mapping.layout == Layout.DEBTS else words.OF_COUNTS
        marks = {**mapping.marks}
    for mark, meaning in marks.items():
        label = _("“%(text)s” means") % {"text": mark} if mark else _("An empty cell means")
        options = [*([] if meaning else [("", _("Nothing"))]), *_labelled(choices)]
        controls.append(Control(("sheets", name, "marks", mark), label, meaning, options))
    for key, unit in mapping.units.items():
        heading = sheet.table.heading(sheet.table.keys.index(key)) or key
        label = _("A bare number under “%(heading)s” is") % {"heading": heading}
        units = _labelled(dict.fromkeys(["euro", "drink", unit]))
        controls.append(Control(("sheets", name, "units", key), label, unit, units))
    for field, label, options in [
        ("numbers", _("The numbers"), _labelled(Numbers)),
        ("everyone", _("“Everyone” means"), []),
        ("year", _("Year of the first row"), []),
        ("date", _("Date"), []),
    ]:
        if (value := getattr(mapping, field)) is not None:
            controls.append(Control(("sheets", name, field), label, value, options))
    return controls


def _about_the_frame(name: str, sheet: Sheet) -> list[Control]:
    across = _("Across, with the names in column %(letter)s")
    turns = [("", _("Down")), *((letter(c), across % {"letter": letter(c)}) for c in range(6))]
    return [
        Control(("sheets", name, field), label, getattr(sheet.mapping, field), choices)
        for field, label, choices in [
            ("header", _("Line of the headings, or 0"), []),
            ("last_line", _("Last line to read"), []),
            ("names_down", _("The dates run"), turns),
        ]
    ]

"""A file's sheets as the owner sees them, with a control for each thing that a mapping says."""

from typing import Any

from django.utils.translation import gettext as _

from clubs.sheets.picker import SUBJECTS_SHOWN, Control, Picker, ShownColumn, ShownRow
from clubs.sheets.questions import LabelledChoice
from clubs.sheets.tables import letter
from leagues.transfer.importing.plans import ImportPlan
from leagues.transfer.reading import mapping as words
from leagues.transfer.reading.mapping import Column, Layout, Numbers, Overlap, RowKind, Start, Unit
from leagues.transfer.reading.records.sheets import MappedSheet

SHEETS_SHOWN, COLUMNS_SHOWN = 100, 60
FIRST_ROWS, LAST_ROWS, ODD_ROWS = 6, 3, 15
# A club's list of debts is shown whole, so that any row of it can be left out.
FIRST_DEBTS = 40


def answers_shown(plan: ImportPlan) -> list[Control]:
    mapping = plan.reading.mapping
    controls = [Control(("names", name), name, meant) for name, meant in mapping.names.items()]
    for topic, answers in (("dates", mapping.dates), ("balances", mapping.balances)):
        controls += [
            Control((topic, key), key.rpartition(":")[0].rstrip(">") or key, answer, list(Overlap))
            for key, answer in list(answers.items())[:SUBJECTS_SHOWN]
        ]
    return controls


def sheets_shown(plan: ImportPlan) -> list[dict[str, Any]]:
    faulty = {(remark.sheet, remark.line) for remark in plan.problems}
    faulty |= {(q.remark.sheet, q.remark.line) for q in plan.questions if q.path[0] == "names"}
    sheets = plan.reading.sheets
    return [
        {
            "name": name,
            "is_open": len(sheets) < 3 and bool(plan.obstacles),
            "layout": Control(
                ("sheets", name, "layout"), _("The sheet holds"), sheet.mapping.layout, list(Layout)
            ),
            "picker": _picker(sheet, plan.reading.mapping.sheets[name].columns, faulty),
            "cells": _about_cells(sheet),
            "frame": _about_the_frame(sheet),
        }
        for name, sheet in list(sheets.items())[:SHEETS_SHOWN]
    ]


def _picker(sheet: MappedSheet, known: dict[str, Column], faulty: set[tuple[str, int]]) -> Picker:
    table, at = sheet.table, ("sheets", sheet.name)
    meanings = words.COLUMNS[sheet.mapping.layout or Layout.IGNORE]
    columns = []
    for index, key in enumerate(table.keys[:COLUMNS_SHOWN]):
        heading = table.heading(index) or key
        label = _("Meaning of %(column)s") % {"column": heading}
        # A column is read as a player's while that is asked, but no answer is chosen beforehand.
        meaning = sheet.mapping.columns.get(key)
        meaning = known.get(key) if meaning == Column.PLAYER else meaning
        controls = [Control((*at, "columns", key), label, meaning, meanings)]
        if key in sheet.mapping.players:
            controls.append(Control((*at, "players", key), _("Name"), sheet.mapping.players[key]))
        columns.append(ShownColumn(heading, controls if meanings else []))

    def is_faulty(index: int) -> bool:
        place = table.rows[index].place
        return not table.places and (place.sheet, place.line) in faulty

    every = range(len(table.rows))
    odd = [n for n, (_row, kind) in enumerate(sheet.judged) if kind != RowKind.DATA or is_faulty(n)]
    first = FIRST_DEBTS if sheet.mapping.layout == Layout.DEBTS else FIRST_ROWS
    rows = []
    for index in sorted({*every[:first], *every[-LAST_ROWS:], *odd[:ODD_ROWS]}):
        row, kind = sheet.judged[index]
        label = _("Meaning of %(column)s") % {"column": _("row %(row)s") % {"row": row.key}}
        control = Control((*at, "rows", row.key), label, kind, list(RowKind)) if meanings else None
        cells = [row[column] for column in range(len(columns))]
        rows.append(ShownRow(row.key, control, cells, is_faulty(index)))
    return Picker(columns, rows, len(every) - len(rows))


def _about_cells(sheet: MappedSheet) -> list[Control]:
    mapping, at, controls = sheet.mapping, ("sheets", sheet.name), []
    if mapping.layout in (None, Layout.IGNORE):
        return []
    choices = words.OF_PAYING if mapping.layout == Layout.DEBTS else words.OF_COUNTS
    if mapping.layout == Layout.GAMES:
        choices = words.OF_TICKS if sheet.all(Column.PLAYER) else [*words.OF_LISTS, *words.OF_TICKS]
    for mark, meaning in mapping.marks.items():
        label = _("“%(text)s” means") % {"text": mark} if mark else _("An empty cell means")
        controls.append(Control((*at, "marks", mark), label, meaning, choices))
    for column, key in enumerate(sheet.table.keys):
        if unit := mapping.units.get(key):
            heading = sheet.table.heading(column) or key
            label = _("A bare number under “%(heading)s” is") % {"heading": heading}
            units = list(dict.fromkeys([*Unit, unit]))
            controls.append(Control((*at, "units", key), label, unit, units))
    for field, label, options in [
        ("numbers", _("The numbers"), [*Numbers]),
        ("start", _("Where do these running totals start?"), [*Start]),
        ("everyone", _("“Everyone” means"), []),
        ("year", _("Year of the first row"), []),
        ("date", _("Date"), []),
    ]:
        if (value := getattr(mapping, field)) is not None:
            controls.append(Control((*at, field), label, value, options))
    return controls


def _about_the_frame(sheet: MappedSheet) -> list[Control]:
    mapping, at = sheet.mapping, ("sheets", sheet.name)
    across = _("Across, with the names in column %(letter)s")
    turns = [
        LabelledChoice(letter(column), across % {"letter": letter(column)}) for column in range(6)
    ]
    return [
        Control((*at, "header"), _("Line of the headings, or 0"), mapping.header),
        Control((*at, "last_line"), _("Last line to read"), mapping.last_line),
        Control(
            (*at, "names_down"),
            _("The dates run"),
            mapping.names_down or "",
            [LabelledChoice("", _("Down")), *turns],
        ),
    ]

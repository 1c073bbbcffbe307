"""Shows how a pasted list of people was read, so that each line can be mended or left out."""

from typing import Any

import msgspec
from django import forms
from django.utils.translation import gettext

from clubs.sheets.name_lists import EntryColumn, EntryLine, EntryMapping, PastedList
from clubs.sheets.picker import Control, Picker, ShownColumn, ShownRow, prompts_for
from clubs.sheets.tables import letter

COLUMNS_SHOWN, ROWS_SHOWN, LINES_SHOWN = 20, 5, 2000


class MappingField(forms.CharField):
    """Holds the answers so far, as JSON. The page's script keeps it."""

    widget = forms.HiddenInput

    def clean(self, value: Any) -> EntryMapping:
        try:
            return msgspec.json.decode(value or "{}", type=EntryMapping)
        except msgspec.DecodeError as error:
            message = gettext("The mapping cannot be read: %(reason)s")
            raise forms.ValidationError(message % {"reason": str(error)[:200]}) from None


def preview_of(pasted: PastedList) -> dict[str, Any]:
    """Return the context of sheets/name_list.html."""
    said, width = pasted.mapping, min(pasted.width, COLUMNS_SHOWN)
    lines = [
        {
            "kind": Control(
                ("rows", row.key),
                gettext("Line %(line)s") % {"line": row.key},
                said.rows[row.key],
                [*EntryLine],
            ),
            "name": Control(
                ("names", row.key),
                gettext("Name in line %(line)s") % {"line": row.key},
                pasted.name_in(row),
            ),
            "team": pasted.text_of(row, EntryColumn.TEAM),
        }
        for row in pasted.rows[:LINES_SHOWN]
        if row.key in said.rows
    ]
    columns = []
    for column, key in enumerate(map(letter, range(width))):
        heading = (pasted.header[column] if pasted.header else "") or key
        label = gettext("Meaning of %(column)s") % {"column": heading}
        control = Control(("columns", key), label, said.columns.get(key), pasted.meanings)
        columns.append(ShownColumn(heading, [control]))
    rows = [
        ShownRow(row.key, None, [row[column] for column in range(width)])
        for row in pasted.rows[:ROWS_SHOWN]
    ]
    return {
        "prompts": prompts_for(pasted.questions),
        "picker": Picker(columns, rows, len(pasted.rows) - len(rows)) if width > 1 else None,
        "lines": lines,
    }

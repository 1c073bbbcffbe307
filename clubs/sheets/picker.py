"""The controls with which a person answers questions and says what columns and rows are.

`picker.js` writes each control's value into the form's `mapping`, and has the cells read again.
"""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from more_itertools import map_reduce

from clubs.sheets.questions import Question

SUBJECTS_SHOWN = 60
# More choices than this are a menu, not a row of buttons.
MOST_BUTTONS = 5
INPUTS = {"header": "number", "last_line": "number", "year": "number", "date": "date"}
INPUTS |= {"everyone": "list"}


@dataclass(frozen=True)
class Control:
    """What is entered here goes into the mapping at `keys`."""

    keys: tuple[str, ...]
    label: str
    value: object = None
    choices: Sequence[str] = ()
    samples: Sequence[str] = ()

    @property
    def path(self) -> str:
        return json.dumps(self.keys)

    @property
    def options(self) -> list[tuple[str, str]]:
        return [(str(each), getattr(each, "label", each)) for each in self.choices]

    @property
    def kind(self) -> str:
        return "text" if self.keys[-2:-1] == ("names",) else INPUTS.get(self.keys[-1], "text")

    @property
    def text(self) -> str:
        if isinstance(self.value, list):
            return ", ".join(self.value)
        return "" if self.value is None else str(self.value)


@dataclass(frozen=True)
class Prompt:
    """A question on the page, with a control for each thing that it asks about."""

    text: str
    controls: list[Control]

    @property
    def shown(self) -> list[Control]:
        return self.controls[:SUBJECTS_SHOWN]

    @property
    def not_shown(self) -> int:
        return len(self.controls) - len(self.shown)

    @property
    def paths(self) -> str:
        return json.dumps([control.keys for control in self.controls])

    @property
    def options(self) -> list[tuple[str, str]]:
        return self.controls[0].options

    @property
    def has_buttons(self) -> bool:
        return 0 < len(self.options) <= MOST_BUTTONS

    @property
    def has_ticks(self) -> bool:
        """Several columns, each of which is either one thing or left out, are ticked."""
        first = self.controls[0]
        is_either = first.keys[-2:-1] == ("columns",) and list(first.choices[1:]) == ["ignore"]
        return is_either and len(self.controls) > 1


def prompts_for(questions: Iterable[Question]) -> list[Prompt]:
    """The same question about several sheets is put once, so that one tap can answer it."""
    alike = map_reduce(questions, lambda each: (each.remark.message, *each.choices))
    return [
        Prompt(text, [control for each in same for control in _controls(each)])
        for (text, *_choices), same in alike.items()
    ]


def _controls(question: Question) -> list[Control]:
    sheet, choices = question.remark.sheet, question.choices
    if not question.subjects:
        return [Control(question.path, sheet, None, choices, question.samples)]
    within = f"{sheet}: " if sheet else ""
    return [
        Control((*question.path, each.key), within + each.label, None, choices, each.samples)
        for each in question.subjects
    ]


@dataclass(frozen=True)
class ShownColumn:
    heading: str
    controls: list[Control]


@dataclass(frozen=True)
class ShownRow:
    key: str
    control: Control | None
    cells: list[str]
    is_faulty: bool = False


@dataclass(frozen=True)
class Picker:
    """A person's own cells, with a menu on each column and row."""

    columns: list[ShownColumn]
    rows: list[ShownRow]
    rows_not_shown: int = 0

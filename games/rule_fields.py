"""A form field for each house rule. It takes the rule's value, and cleans to its JSON."""

import re
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from clubs.base.refusals import Refused
from games.replay import refereed
from games.rules.dice import digits
from games.rules.house_rules import RULES, HouseRules
from games.rules.names import read_hand

Row = dict[str, str]


def option_of(value: object) -> str:
    return "+".join(value) or "none" if isinstance(value, tuple) else str(value)


def field_for(key: str) -> forms.Field:
    """Build a rule's form field, which cleans to None if it was left empty."""
    if key in ROWS_FIELDS:
        return ROWS_FIELDS[key]()
    rule = RULES[key]
    if not rule.values:
        return forms.IntegerField(required=False)
    chosen = {option_of(value): rule.write(value) for value in rule.values}
    return forms.TypedChoiceField(required=False, coerce=chosen.get, empty_value=None)


class RowsInput(forms.Widget):
    """A row of inputs for each item, and two empty rows for more."""

    template_name = "games/rows_input.html"
    use_fieldset = True

    def __init__(self, columns: dict[str, Any]) -> None:
        super().__init__()
        self.columns = columns

    def format_value(self, value: Any) -> Any:
        return [
            [(key, label, row.get(key, "")) for key, label in self.columns.items()]
            for row in [*(value or []), {}, {}]
        ]

    def value_from_datadict(self, data: Any, files: Any, name: str) -> list[Row]:
        cells = [map(str.strip, data.getlist(f"{name}_{key}")) for key in self.columns]
        rows = zip(*cells, strict=False)
        return [dict(zip(self.columns, row, strict=True)) for row in rows if any(row)]

    def id_for_label(self, id_: str) -> str:
        return ""


class RowsField(forms.Field):
    columns: dict[str, Any]
    example: Any
    # The name and label of the tick that says "no rows", where empty rows mean "as usual".
    none: tuple[str, Any]

    def __init__(self) -> None:
        super().__init__(required=False, widget=RowsInput(self.columns), help_text=self.example)

    def clean(self, value: list[Row]) -> object:
        try:
            with refereed():
                return self.read_rows(value) or None
        except Refused as refusal:
            raise forms.ValidationError(refusal.detail) from None

    def rows_of(self, value: Any) -> list[Row]:
        raise NotImplementedError

    def read_rows(self, rows: list[Row]) -> object:
        raise NotImplementedError


class SpecialHandsField(RowsField):
    columns = {"name": _("Name"), "dice": _("Dice"), "mats": _("Mats"), "above": _("Ranks above")}
    example = _("For example Jule, 421, 7, 611. They replace those of the preset or club.")
    none = ("no_specials", _("Play without special hands"))

    def rows_of(self, value: Any) -> list[Row]:
        return [
            {"name": h.name, "dice": digits(h.dice), "mats": str(h.mats), "above": digits(h.above)}
            for h in value
        ]

    def read_rows(self, rows: list[Row]) -> object:
        return [
            {"name": row["name"], "mats": _number(row["mats"]), "dice": _dice(row["dice"])}
            | ({"above": _dice(row["above"])} if row["above"] else {})
            for row in rows
        ]


class MatsByPlayersField(RowsField):
    columns = {"players": _("Players"), "mats": _("Mats")}
    example = _("For games that start with so many players, such as 3 players and 11 mats.")
    none = ("no_other_stocks", _("Play with the same stock at any size"))

    def rows_of(self, value: Any) -> list[Row]:
        return [{"players": str(players), "mats": str(mats)} for players, mats in value]

    def read_rows(self, rows: list[Row]) -> object:
        stocks = {row["players"]: _number(row["mats"]) for row in rows}
        if len(stocks) < len(rows):
            raise forms.ValidationError(_("Give each number of players once."))
        return stocks


ROWS_FIELDS: dict[str, type[RowsField]] = {
    "special_hands": SpecialHandsField,
    "mats_by_players": MatsByPlayersField,
}


def _number(text: str) -> int | str:
    """What is not a number is left for the referee to refuse."""
    return int(text) if re.fullmatch("[0-9]{1,9}", text) else text


def _dice(text: str) -> list[int]:
    return list(read_hand(text, HouseRules()))

"""House rules as a form. A field left empty overrides nothing."""

import re
from collections.abc import Mapping
from functools import partial
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from clubs.base.forms import show_refusal
from clubs.base.refusals import Refused
from games.replay import refereed
from games.rule_words import LABELS, values_of
from games.rules.dice import digits
from games.rules.house_rules import HouseRules, resolve
from games.rules.names import read_hand

COLUMNS = {"name": _("Name"), "dice": _("Dice"), "mats": _("Mats"), "above": _("Ranks above")}
RULE_FIELDS = [*(key for key in LABELS if key != "special_hands"), "special_hands", "no_specials"]


class SpecialHandsInput(forms.Widget):
    """A row of inputs for each special hand, and empty rows for more."""

    template_name = "admin/games/special_hands.html"
    use_fieldset = True

    def format_value(self, value: Any) -> Any:
        return [
            [(key, label, row.get(key, "")) for key, label in COLUMNS.items()]
            for row in [*(value or []), {}, {}]
        ]

    def value_from_datadict(self, data: Any, files: Any, name: str) -> list[dict[str, str]]:
        columns = [map(str.strip, data.getlist(f"{name}_{key}")) for key in COLUMNS]
        rows = zip(*columns, strict=False)
        return [dict(zip(COLUMNS, row, strict=True)) for row in rows if any(row)]

    def id_for_label(self, id_: str) -> str:
        return ""


def _option(value: object) -> str:
    return "+".join(value) or "none" if isinstance(value, tuple) else str(value)


def _value(key: str, option: str) -> object:
    value = next(value for value in values_of(key) if _option(value) == option)
    return list(value) if isinstance(value, tuple) else value


def _choice(key: str) -> forms.Field:
    return forms.TypedChoiceField(
        label=LABELS[key], required=False, coerce=partial(_value, key), empty_value=None
    )


class HouseRulesForm(forms.Form):
    """Leaves what was chosen in `cleaned_data["house_rules"]`."""

    # What an empty field means.
    inherited: Any = ""

    mats = forms.IntegerField(label=LABELS["mats"], required=False)
    special_hands = forms.Field(
        label=LABELS["special_hands"],
        required=False,
        widget=SpecialHandsInput,
        help_text=_("For example Jule, 421, 7, 611. They replace those of the preset or club."),
    )
    no_specials = forms.BooleanField(label=_("Play without special hands"), required=False)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["mats"].widget.attrs["placeholder"] = self.inherited
        for key, field in self.fields.items():
            if isinstance(field, forms.ChoiceField) and key in LABELS:
                options = [(_option(value), words) for value, words in values_of(key).items()]
                field.choices = [("", self.inherited), *options]

    def show(self, overrides: Mapping[str, object]) -> None:
        rules = resolve(overrides)
        shown: dict[str, Any] = {
            key: _option(getattr(rules, key)) for key in overrides if key != "special_hands"
        }
        if "special_hands" in overrides:
            shown["no_specials"] = not rules.special_hands
            shown["special_hands"] = [
                {"name": h.name, "dice": digits(h.dice), "mats": str(h.mats)}
                | {"above": digits(h.above)}
                for h in rules.special_hands
            ]
        self.initial.update(shown)

    def clean(self) -> dict[str, Any]:
        super().clean()
        data = self.cleaned_data
        rows = data.get("special_hands")
        chosen = {key: data[key] for key in LABELS if data.get(key) is not None}
        try:
            with refereed(within="special_hands"):
                chosen["special_hands"] = [_special_hand(row) for row in rows or []]
            if rows and data.get("no_specials"):
                self.add_error("no_specials", _("Either tick this, or fill in special hands."))
            if not rows and not data.get("no_specials"):
                del chosen["special_hands"]
            with refereed():
                resolve(chosen)
        except Refused as refusal:
            show_refusal(self, refusal)
        else:
            data["house_rules"] = chosen
        return data


HouseRulesForm.declared_fields.update({key: _choice(key) for key in LABELS if values_of(key)})


def _special_hand(row: dict[str, str]) -> dict[str, object]:
    """As typed: what is not a number is left for the referee to refuse."""
    mats = int(row["mats"]) if re.fullmatch("[0-9]{1,9}", row["mats"]) else row["mats"]
    hands = ["dice", "above"] if row["above"] else ["dice"]
    dice = {key: list(read_hand(row[key], HouseRules())) for key in hands}
    return {"name": row["name"], "mats": mats, **dice}

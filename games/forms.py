"""House rules as a form, for the admin and the pages."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.utils.translation import gettext as _

from clubs.base.forms import show_refusal
from clubs.base.refusals import Refused
from games.replay import refereed
from games.rule_fields import ROWS_FIELDS, RowsField, field_for, option_of
from games.rule_words import label_of, values_of
from games.rules.house_rules import PRESETS, RULES, HouseRules, resolve

MOST_RADIO_BUTTONS = 5


def _rule_fields() -> dict[str, forms.Field]:
    fields = {}
    for key in RULES:
        fields[key] = field = field_for(key)
        if isinstance(field, RowsField):
            name, label = field.none
            fields[name] = forms.BooleanField(label=label, required=False)
    return fields


RULE_FIELDS = list(_rule_fields())


class HouseRulesForm(forms.Form):
    """Leaves what was chosen in `cleaned_data["house_rules"]`. An empty field overrides nothing."""

    # What an empty field means.
    inherited: Any = ""

    def word_rules(self, hand_names: str) -> None:
        """Labels the fields and their choices, with the club's names for hands."""
        for key in RULES:
            field = self.fields[key]
            field.label = label_of(key, hand_names)
            if isinstance(field, forms.ChoiceField):
                values = values_of(key, hand_names)
                options = [(option_of(value), words) for value, words in values.items()]
                field.choices = [("", self.inherited), *options] if self.inherited else options
            elif isinstance(field, forms.IntegerField):
                field.widget.attrs["placeholder"] = self.inherited

    def show(self, overrides: Mapping[str, object]) -> None:
        rules = resolve(overrides)
        for key in overrides:
            field, value = self.fields[key], getattr(rules, key)
            if isinstance(field, RowsField):
                self.initial.update({key: field.rows_of(value), field.none[0]: not value})
            else:
                self.initial[key] = option_of(value)

    def clean(self) -> dict[str, Any]:
        super().clean()
        data = self.cleaned_data
        chosen = {key: data[key] for key in RULES if data.get(key) is not None}
        for key, field in ROWS_FIELDS.items():
            if data.get(field.none[0]) and key in chosen:
                self.add_error(field.none[0], _("Either tick this, or fill in the rows."))
            elif data.get(field.none[0]) or not self.inherited:
                chosen.setdefault(key, RULES[key].write(()))
        try:
            with refereed():
                resolve(chosen)
        except Refused as refusal:
            show_refusal(self, refusal)
        else:
            data["house_rules"] = chosen
        return data


HouseRulesForm.declared_fields.update(_rule_fields())


class EveryRuleForm(HouseRulesForm):
    """Shows each rule as it stands, and keeps only those that differ from the preset."""

    def __init__(self, rules: HouseRules, hand_names: str, data: Any = None) -> None:
        super().__init__(data)
        for field in ROWS_FIELDS.values():
            del self.fields[field.none[0]]
        for key, rule in RULES.items():
            self.fields[key].required = key not in ROWS_FIELDS
            if 0 < len(rule.values) <= MOST_RADIO_BUTTONS:
                self.fields[key].widget = forms.RadioSelect()
        self.fields["preset"].widget = forms.HiddenInput()
        self.fields["special_hands"].help_text = _("For example Jule, 421, 7, 611.")
        self.word_rules(hand_names)
        self.show(rules.as_json())

    def house_rules(self) -> dict[str, Any]:
        rules = resolve(self.cleaned_data["house_rules"])
        return {"preset": rules.preset, **rules.overrides(PRESETS[rules.preset])}

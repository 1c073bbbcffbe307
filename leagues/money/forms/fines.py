"""The forms for a kind of fine and for giving one, on the pages and in the admin."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from clubs.base.forms import show_refusal
from clubs.base.refusals import Invalid
from leagues.money.forms.base import Amount, BookingForm, clear_unused
from leagues.money.models import CENT, Fine, FineTo, FineType
from leagues.money.services.units import read_amount, typed_amount, unit_names
from leagues.money.steps import KEYS, MOST_STEPS, Step, in_step

SPARE_STEPS = 3

TypedStep = dict[str, str]


class StepsInput(forms.Widget):
    template_name = "money/steps.html"
    use_fieldset = True

    def format_value(self, value: Any) -> Any:
        return [*(value or []), *[{}] * SPARE_STEPS][:MOST_STEPS]

    def value_from_datadict(self, data: Any, files: Any, name: str) -> list[TypedStep]:
        columns = [[text.strip() for text in data.getlist(f"{name}-{key}")] for key in KEYS]
        rows = zip(*columns, strict=False)
        return [dict(zip(KEYS, row, strict=True)) for row in rows if any(row)]

    def value_omitted_from_data(self, data: Any, files: Any, name: str) -> bool:
        return False


class FineTypeForm(BookingForm):
    unit = forms.ChoiceField(label=_("Unit"), initial=CENT)
    amount = Amount(required=False)
    steps = forms.Field(
        label=_("steps"),
        widget=StepsInput,
        required=False,
        help_text=_(
            "The first step that is high enough applies. Leave “up to” empty in the last one, "
            "and “for each” empty for a flat sum."
        ),
    )
    to = forms.TypedChoiceField(
        label=_("owed to"), choices=FineTo, required=False, empty_value=FineTo.KITTY
    )

    class Meta:
        model = FineType
        fields = ["name", "kind", "unit", "amount", "per", "steps", "to", "active"]
        widgets = {"kind": forms.RadioSelect}

    class Media:
        css = {"all": ["money/forms.css"]}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.initial["steps"] = [_typed(step, self.instance.unit) for step in self.instance.steps]

    def clean(self) -> dict[str, Any]:
        data, kinds = super().clean(), FineType.Kind
        kind = data.get("kind")
        if kind in (kinds.FREE, kinds.STEPPED):
            clear_unused(self, "amount", None)
        if kind not in (kinds.PER_UNIT, kinds.STEPPED):
            clear_unused(self, "per", "")
        if kind != kinds.STEPPED:
            clear_unused(self, "steps", [])
        steps = data.get("steps", [])
        data["steps"] = []
        for index, step in enumerate(steps):
            try:
                data["steps"].append(_read(step, data.get("unit", CENT)))
            except Invalid as refusal:
                show_refusal(self, in_step(index, refusal))
                break
        return data


class FineForm(BookingForm):
    """If its instance names the kind of fine, it asks only for what that leaves open."""

    amount = Amount(required=False, help_text=_("Only for a free amount: euros, or a count."))

    class Meta:
        model = Fine
        fields = ["player", "quantity", "amount", "date", "note"]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if "fine_type" not in self.fields and self.instance._state.adding:
            self._ask_for(self.instance.fine_type)

    def _ask_for(self, listed: FineType) -> None:
        unit = _("In euros.") if listed.unit == CENT else unit_names(listed.club_id)[listed.unit]
        for name, text in {"quantity": listed.per, "amount": unit, "date": ""}.items():
            self.fields[name].help_text = text
        if not listed.counts:
            del self.fields["quantity"]
        if listed.kind != FineType.Kind.FREE:
            del self.fields["amount"]

    def clean(self) -> dict[str, Any]:
        if listed := self.cleaned_data.get("fine_type", getattr(self.instance, "fine_type", None)):
            self.cleaned_data["unit"] = listed.unit
        return super().clean()


def _typed(step: Step, unit: str) -> TypedStep:
    return {key: str(step.get(key, "")) for key in KEYS} | {
        "amount": typed_amount(step["amount"], unit)
    }


def _read(step: Mapping[str, str], unit: str) -> Step:
    counts = {key: read_amount(step[key], "", key) for key in ("up_to", "per") if step[key]}
    return {**counts, "amount": read_amount(step["amount"], unit)}

from collections.abc import Iterator
from typing import Any

from django import forms
from django.utils.translation import gettext as _

from clubs.base.refusals import Invalid
from leagues.money.forms.base import Amount
from leagues.money.models import CENT
from leagues.money.services.units import check_amount, read_amount, typed_amount


class TickedAmounts(forms.Form):
    """A list in which each line has a tick and an amount that is filled in beforehand."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.units: dict[str, str] = {}
        self.ticked: dict[str, int] = {}

    def offer(self, key: str, label: str, amount: int, unit: str = CENT, hint: str = "") -> None:
        self.units[key] = unit
        self.fields[key] = forms.BooleanField(label=label, help_text=hint, required=False)
        typed = typed_amount(amount, unit) if amount else ""
        field = self.fields[f"{key}-amount"] = Amount(initial=typed, required=False, help_text="")
        field.widget.attrs["aria-label"] = f"{field.label}: {label}"

    def lines(self) -> Iterator[tuple[forms.BoundField, forms.BoundField]]:
        return ((self[key], self[f"{key}-amount"]) for key in self.units)

    def clean(self) -> None:
        for key, unit in self.units.items():
            if self.cleaned_data[key]:
                try:
                    typed = self.cleaned_data.get(f"{key}-amount", "")
                    self.ticked[key] = check_amount(read_amount(typed, unit), unit)
                except Invalid as refusal:
                    self.add_error(f"{key}-amount", refusal.detail)
        if not (self.ticked or self.errors):
            self.add_error(None, _("Tick at least one line."))

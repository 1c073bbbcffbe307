from datetime import date
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from clubs.base.forms import show_refusal
from clubs.base.refusals import Refused
from clubs.models import validate_day
from clubs.ui.forms import DayInput
from leagues.money.services.statements import check_span


class SpanForm(forms.Form):
    """The days of a statement or a report. It is unbound until the address names one."""

    first = forms.DateField(
        label=_("From"), widget=DayInput, validators=[validate_day], required=False
    )
    last = forms.DateField(
        label=_("Until"), widget=DayInput, validators=[validate_day], required=False
    )

    def __init__(self, query: QueryDict) -> None:
        super().__init__(query if "first" in query or "last" in query else None)

    def clean(self) -> None:
        first, last = self.cleaned_data.get("first"), self.cleaned_data.get("last")
        try:
            if first and last:
                check_span(first, last)
        except Refused as refusal:
            show_refusal(self, refusal)

    def days(self) -> dict[str, Any]:
        """Return `first` and `last` as far as they were given and are valid."""
        return (
            {key: day for key, day in self.cleaned_data.items() if day} if self.is_valid() else {}
        )

    def days_or_year(self, today: date) -> tuple[date, date]:
        """A day that is missing is the first or last of the year."""
        days = self.days()
        first = days.get("first") or days.get("last", today).replace(month=1, day=1)
        return first, days.get("last") or first.replace(month=12, day=31)

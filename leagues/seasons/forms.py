"""A season's form, for the admin and the pages alike."""

from decimal import Decimal
from typing import Any

from django import forms
from django.utils.formats import number_format

from leagues.events.vocabulary import EVENTS
from leagues.seasons.checks import MOST_POINTS
from leagues.seasons.services.tables import event_labels


class PointsField(forms.DecimalField):
    """Takes a decimal comma or a decimal point, whatever the language of page and browser."""

    # A phone's keys for decimals have no minus.
    widget = forms.TextInput(attrs={"autocomplete": "off", "size": 8})

    def __init__(self, label: Any, *, required: bool = False) -> None:
        super().__init__(
            label=label,
            required=required,
            min_value=-MOST_POINTS,
            max_value=MOST_POINTS,
            decimal_places=3,
        )

    def to_python(self, value: Any) -> Any:
        if isinstance(value, str):
            value = value.replace(",", ".").replace("−", "-")
        return super().to_python(value)

    def prepare_value(self, value: Any) -> Any:
        """What was typed stays as it is. Stored points are written as the language writes them."""
        return value if value is None or isinstance(value, str) else number_format(value)


WEIGHT_FIELDS = {f"weight_{key}": PointsField(event.label) for key, event in EVENTS.items()}


class SeasonForm(type("WeightsForm", (forms.ModelForm,), dict(WEIGHT_FIELDS))):  # type: ignore[misc]
    """A field for each event's weight, in place of raw JSON."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.initial |= {
            f"weight_{event}": Decimal(w) for event, w in self.instance.weights.items()
        }

        if self.instance.club_id:
            for event, label in event_labels(self.instance.club_id).items():
                if field := self.fields.get(f"weight_{event}"):
                    field.label = label

    def clean(self) -> None:
        typed = {event: self.cleaned_data.get(f"weight_{event}") for event in EVENTS}
        self.instance.weights = {event: str(weight) for event, weight in typed.items() if weight}

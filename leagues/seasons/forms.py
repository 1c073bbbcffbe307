"""A season's form, for the admin and the pages alike."""

from typing import Any

from django import forms

from leagues.events.vocabulary import EVENTS
from leagues.seasons.checks import MOST_POINTS
from leagues.seasons.services.tables import event_labels

WEIGHT_FIELDS = {
    f"weight_{key}": forms.DecimalField(
        label=event.label,
        required=False,
        min_value=-MOST_POINTS,
        max_value=MOST_POINTS,
        decimal_places=3,
    )
    for key, event in EVENTS.items()
}


class SeasonForm(type("WeightsForm", (forms.ModelForm,), dict(WEIGHT_FIELDS))):  # type: ignore[misc]
    """A field for each event's weight, in place of raw JSON."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.initial |= {f"weight_{event}": w for event, w in self.instance.weights.items()}

        if self.instance.club_id:
            for event, label in event_labels(self.instance.club_id).items():
                if field := self.fields.get(f"weight_{event}"):
                    field.label = label

    def clean(self) -> None:
        typed = {event: self.cleaned_data.get(f"weight_{event}") for event in EVENTS}
        self.instance.weights = {event: str(weight) for event, weight in typed.items() if weight}

"""Lines as a form, for points and prices, on the pages and in the admin."""

import json
from collections.abc import Mapping
from functools import cached_property
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from clubs.base.forms import show_refusal
from clubs.base.refusals import Invalid
from leagues.events.base import FILTERS
from leagues.events.lines import MOST_LINES, RANGES, Line, read_line
from leagues.events.recording import not_recorded
from leagues.events.vocabulary import EVENTS
from leagues.events.words import Words

ANY = ("", _("any"))
FILTERS_BY_EVENT = json.dumps({key: event.filters for key, event in EVENTS.items()})


def _number(key: str, label: Any) -> forms.Field:
    least, most = RANGES[key]
    choices = [ANY, *((number, str(number)) for number in range(least, most + 1))]
    return forms.TypedChoiceField(
        label=label, choices=choices, coerce=int, empty_value=None, required=False
    )


class LineForm(forms.Form):
    """An event and its filters. A subclass adds what follows from it, and the whole sentence.

    `initial` is a line's JSON. Once it is valid, `cleaned_data["line"]` is the `Line`.
    """

    template_name = "events/line.html"

    event = forms.ChoiceField(label=_("What counts"))
    hand = forms.CharField(
        label=_("Dice"),
        required=False,
        empty_value=None,
        widget=forms.TextInput({"inputmode": "numeric", "maxlength": 3, "placeholder": _("any")}),
    )
    kind = forms.TypedChoiceField(label=_("Kind of hand"), required=False, empty_value=None)
    throws = _number("throws", _("Throws"))
    stock = forms.TypedChoiceField(
        label=_("Stock"),
        choices=[ANY, (True, _("with mats in the stock")), (False, _("with the stock empty"))],
        coerce="True".__eq__,
        empty_value=None,
        required=False,
    )
    players = _number("players", _("Players at the table"))
    place = _number("place", _("Place"))
    fine_type = forms.TypedChoiceField(label=_("Kind of fine"), required=False, empty_value=None)

    def __init__(self, *args: Any, words: Words, depth: str, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.words, self.depth = words, depth
        self.fields["in"] = forms.TypedChoiceField(
            label=_("Half or final"),
            choices=[ANY, ("half", _("outside a final")), ("final", _("in a final"))],
            empty_value=None,
            required=False,
        )
        choices = {
            "event": lambda: [("", "–"), *self.events().items()],
            "kind": lambda: [ANY, *words.kinds().items()],
            "fine_type": lambda: [ANY, *words.fine_types.items()],
        }
        for name, offered in choices.items():
            self.fields[name].choices = offered  # type: ignore[attr-defined]
        self.fields["event"].widget.attrs["data-filters"] = FILTERS_BY_EVENT
        self.order_fields(["event", *FILTERS])

    class Media:
        css = {"all": ["events/lines.css"]}
        js = [forms.Script("events/lines.js", type="module")]

    def events(self) -> dict[str, str]:
        """Label the events that this form offers."""
        return {key: self.words.label(Line(key)) for key in EVENTS}

    def sentence_of(self, line: Line, values: Mapping[str, Any]) -> str:
        """`values` are the form's cleaned ones, or its initial ones before it was sent."""
        return self.words.whoever(line)

    def clean(self) -> None:
        if not self.errors:
            typed = {key: self.cleaned_data[key] for key in ("event", *FILTERS)}
            try:
                self.cleaned_data["line"] = read_line(typed, self.words.fine_types)
            except Invalid as refusal:
                show_refusal(self, refusal)

    def line(self) -> Line | None:
        """Return the line, or None while the form is empty or has a fault."""
        if self.is_bound:
            return None if self.errors else self.cleaned_data.get("line")
        return Line.of(self.initial) if self.initial.get("event") else None

    @cached_property
    def sentence(self) -> str | None:
        line = self.line()
        return line and self.sentence_of(line, self.cleaned_data if self.is_bound else self.initial)

    @cached_property
    def warning(self) -> str | None:
        line = self.line()
        return line and not_recorded(line, self.depth)

    def folded_values(self) -> list[tuple[str, str]] | None:
        """List the values to carry unseen while the line is folded, or None if it needs its fields.

        A hundred lines have thousands of options, so `lines.js` adds the fields on opening.
        """
        if not (self.sentence and "DELETE" in self.fields) or self["DELETE"].value():
            return None
        values = [(field.html_name, field.value()) for field in self if field.name != "DELETE"]
        return [(name, str(value)) for name, value in values if value not in (None, "")]

    def filter_fields(self) -> list[forms.BoundField]:
        return [self[key] for key in FILTERS]

    def own_fields(self) -> list[forms.BoundField]:
        return [one for one in self.visible_fields() if one.name not in ("event", *FILTERS)]


class LineFormSet(forms.BaseFormSet[Any]):
    template_name = "events/lines.html"

    def add_fields(self, form: Any, index: int | None) -> None:
        super().add_fields(form, index)
        form.fields["DELETE"].label = _("Remove this line")

    def kept(self) -> list[Any]:
        """List the forms of a valid set that were filled in and not removed."""
        return [form for form in self if form.line() and not form.cleaned_data["DELETE"]]


def formset_of(form: type[LineForm]) -> type[LineFormSet]:
    """Build a formset class that takes `words` and `depth` in `form_kwargs`."""
    return forms.formset_factory(  # type: ignore[return-value]
        form,
        LineFormSet,
        extra=0,
        can_delete=True,
        max_num=MOST_LINES,
        absolute_max=2 * MOST_LINES,
        validate_max=True,
    )

"""A formula as forms: its lines, its tie-breaks, and how points become ranks."""

import re
from collections.abc import Mapping
from decimal import Decimal
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.formats import number_format
from django.utils.translation import gettext_lazy as _

from clubs.base.refusals import Refused
from leagues.events.forms import LineForm, formset_of
from leagues.events.lines import Line
from leagues.events.words import Words
from leagues.seasons import wording
from leagues.seasons.checks import MOST_POINTS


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


class PointsLineForm(LineForm):
    points = PointsField(_("Points (minus for a loss)"), required=True)

    def sentence_of(self, line: Line, values: Mapping[str, Any]) -> str:
        return wording.line_sentence(self.words, line, Decimal(str(values["points"])))

    def as_json(self) -> dict[str, Any]:
        return {**self.cleaned_data["line"].as_json(), "points": self.cleaned_data["points"]}


class TieBreakForm(LineForm):
    best = forms.ChoiceField(
        label=_("A tie is won by"),
        choices=[("highest", _("more of it")), ("lowest", _("less of it"))],
        initial="highest",
    )

    def sentence_of(self, line: Line, values: Mapping[str, Any]) -> str:
        return wording.tie_break_sentence(self.words, line, values["best"])

    def as_json(self) -> dict[str, Any]:
        return {**self.cleaned_data["line"].as_json(), "best": self.cleaned_data["best"]}


class RankingForm(forms.Form):
    best = forms.ChoiceField(
        label=_("Best are"),
        choices=[("highest", _("The most points")), ("lowest", _("The fewest points"))],
    )
    per = forms.TypedChoiceField(
        label=_("The points are"),
        choices=[
            ("", _("added up")),
            ("game", _("divided by the games played")),
            ("evening", _("divided by the evenings attended")),
        ],
        empty_value=None,
        required=False,
    )
    evening_places = forms.CharField(
        label=_("Points for an evening's places"),
        help_text=_(
            "Such as 7 5 4 3 2. The lines then rank each evening, and the season adds up what "
            "the places earn. Leave it empty to add up the lines' points."
        ),
        required=False,
        max_length=1000,
    )
    evening_rest = PointsField(_("Points for everyone else there"))
    shared_ranks = forms.ChoiceField(
        label=_("Shared ranks run"), choices=[("gaps", "1, 1, 3"), ("dense", "1, 1, 2")]
    )

    def clean_evening_places(self) -> list[str] | None:
        """One comma between digits is a decimal comma; "7,5,4" is a list."""
        typed = re.split(r"[\s;/]+", self.cleaned_data["evening_places"].replace("−", "-"))
        words = [word.strip(",") for word in typed]
        lists = [w.split(",") if w.count(",") > 1 else [w.replace(",", ".")] for w in words if w]
        return [number for numbers in lists for number in numbers] or None

    def clean_evening_rest(self) -> Decimal:
        return self.cleaned_data["evening_rest"] or Decimal()


class FormulaForms:
    def __init__(
        self, sent: QueryDict | None, formula: Mapping[str, Any], words: Words, depth: str
    ) -> None:
        def lines(form: type[LineForm], key: str) -> Any:
            initial = formula.get(key) if sent is None else None
            options = {"words": words, "depth": depth}
            return formset_of(form)(sent, initial=initial, prefix=key, form_kwargs=options)

        self.points = lines(PointsLineForm, "points")
        self.tie_breaks = lines(TieBreakForm, "tie_breaks")
        places = [wording.number(Decimal(str(n))) for n in formula.get("evening_places") or ()]
        shown = {
            "evening_places": " ".join(places),
            "evening_rest": formula.get("evening_rest") or None,
        }
        self.ranking = RankingForm(sent, initial={**formula, **shown})

    def is_valid(self) -> bool:
        return all([self.points.is_valid(), self.tie_breaks.is_valid(), self.ranking.is_valid()])

    def formula(self) -> dict[str, Any]:
        return {
            "points": [form.as_json() for form in self.points.kept()],
            "tie_breaks": [form.as_json() for form in self.tie_breaks.kept()],
            **self.ranking.cleaned_data,
        }

    def show(self, refusal: Refused) -> None:
        field = (refusal.attr or "").removeprefix("formula.").split(".")[0]
        self.ranking.add_error(field if field in self.ranking.fields else None, refusal.detail)

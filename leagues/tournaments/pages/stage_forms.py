"""A tournament's stages as forms, one for each."""

from collections.abc import Sequence
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from clubs.base.refusals import Refused
from games.rules.house_rules import HouseRules
from leagues.seasons.presets import PRESETS, templates
from leagues.seasons.services.scoring import checked_scoring
from leagues.tournaments.stages import MOST_STAGES, Json, Stage

OWN = "own"
OF_SCORING = ("scoring", "formula", "weights")
# Of the seasons' templates, these are the ones that do not rank evenings.
SCORINGS = ("penalty_points", "survived_halves", "getting_out", "best_hands", "par", "loss_rate")
FIELDS = {
    "points": ("table_size", "sessions", "games", "scoring", "own", "advance"),
    "lives": ("table_size", "lives", "survivors", "sessions"),
}
NEW: dict[str, Json] = {
    "points": {"table_size": 4, "sessions": 2, "games": 5, "scoring": "penalty_points"},
    "lives": {"table_size": 4, "lives": 2, "survivors": 1},
}


def _count(label: Any, help_text: Any = "", *, required: bool = True) -> forms.Field:
    return forms.IntegerField(label=label, help_text=help_text, required=required)


class StageForm(forms.Form):
    kind = forms.CharField(widget=forms.HiddenInput)
    table_size = _count(_("Players at a table, at most"))
    lives = _count(_("Lives"), _("A lost game costs one. Who has none is out."))
    survivors = _count(_("How many of each table go on"))
    sessions = _count(_("Sessions"), _("The tables are drawn anew for each."))
    games = _count(_("Games in a session"))
    scoring = forms.ChoiceField(label=_("Points"), widget=forms.RadioSelect)
    # A formula that is none of the choices travels with the form.
    own = forms.JSONField(widget=forms.HiddenInput, required=False)
    advance = _count(
        _("How many go on to the next stage"), _("Empty in the last stage."), required=False
    )
    minutes = _count(_("Minutes for a session"), _("Empty for no limit."), required=False)
    sudden_death = forms.ChoiceField(
        label=_("When time is up, in a running game"),
        choices=[
            ("half", _("This half decides the game")),
            ("round", _("Each round's loser takes every mat")),
        ],
        required=False,
    )

    def __init__(self, sent: QueryDict | None, shown: Json, place: int, rules: HouseRules) -> None:
        super().__init__(sent, initial=shown, prefix=f"stage{place}")
        self.of_lives = shown["kind"] == "lives"
        self.formulas = _formulas(rules)
        wanted = {"kind", "minutes", "sudden_death", *FIELDS[shown["kind"]]}
        self.fields = {name: field for name, field in self.fields.items() if name in wanted}
        if self.of_lives:
            self.fields["sessions"].required = False
            self.fields["sessions"].help_text = _("Empty to play on until one is left.")
            return
        offered = templates(rules, {})
        choices = [(key, offered[key].name) for key in SCORINGS]
        own = [(OWN, str(_("This stage's own formula")))] if shown.get("own") else []
        self.fields["scoring"].choices = choices + own  # type: ignore[attr-defined]

    def as_json(self) -> Json:
        stage = {key: value for key, value in self.cleaned_data.items() if value not in (None, "")}
        own, scoring = stage.pop("own", None), stage.pop("scoring", None)
        if scoring == OWN and isinstance(own, dict):
            return stage | {key: own[key] for key in OF_SCORING if key in own}
        if scoring in PRESETS:
            return stage | {"scoring": scoring}
        return stage | ({"formula": self.formulas[scoring]} if scoring in SCORINGS else {})


def _formulas(rules: HouseRules) -> dict[str, Json]:
    offered = templates(rules, {})
    return {key: offered[key].formula for key in SCORINGS}


def _shown(stored: Json, rules: HouseRules) -> Json:
    """A stored stage as its form shows it."""
    stage = Stage.of(stored)
    shown = dict(vars(stage))
    if stage.scoring in SCORINGS:
        return shown
    for key, formula in _formulas(rules).items():
        if checked_scoring({"formula": formula})["formula"] == stage.formula:
            return shown | {"scoring": key}
    return shown | {"scoring": OWN, "own": {k: stored[k] for k in OF_SCORING if k in stored}}


class StageForms:
    """The buttons `add` and `remove` change the list, and keep what was typed."""

    def __init__(self, sent: QueryDict | None, stored: Sequence[Json], rules: HouseRules) -> None:
        stages = [_shown(stage, rules) for stage in stored] if sent is None else _typed(sent)
        self.is_changed = sent is not None and ("add" in sent or "remove" in sent)
        if sent is not None and self.is_changed:
            stages = [one for place, one in enumerate(stages) if str(place) != sent.get("remove")]
            if (kind := sent.get("add", "")) in NEW and len(stages) < MOST_STAGES:
                stages.append({"kind": kind, **NEW[kind]})
        data = None if self.is_changed else sent
        self.forms = [StageForm(data, stage, place, rules) for place, stage in enumerate(stages)]
        self.has_room = len(stages) < MOST_STAGES

    def is_valid(self) -> bool:
        checked = [form.is_valid() for form in self.forms]
        return not self.is_changed and all(checked)

    def as_json(self) -> list[Json]:
        return [form.as_json() for form in self.forms]

    def show(self, refusal: Refused) -> bool:
        """Show a refusal on its stage's form. Return False if it is about no one stage."""
        for place, form in enumerate(self.forms):
            path = (refusal.attr or "").split(".")
            if path[:2] == ["stages", str(place)]:
                field = "".join(path[2:3])
                form.add_error(field if field in form.fields else None, refusal.detail)
                return True
        return False


def _typed(sent: QueryDict) -> list[Json]:
    stages = []
    for place in range(MOST_STAGES):
        if sent.get(f"stage{place}-kind") not in FIELDS:
            break
        stage: Json = {name: sent.get(f"stage{place}-{name}") for name in StageForm.base_fields}
        try:
            stage["own"] = StageForm.base_fields["own"].clean(stage["own"])
        except forms.ValidationError:
            stage["own"] = None
        stages.append(stage)
    return stages

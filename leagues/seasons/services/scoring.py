"""A season's ways of scoring, for games that are counted in parts and ranked as one evening."""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from clubs.base.refusals import Invalid
from games.rules.house_rules import HouseRules
from leagues.events.base import GameEvent, PlayedEvening
from leagues.events.lines import Line
from leagues.events.vocabulary import EVENTS, PlaceByPar
from leagues.seasons.checks import checked_formula
from leagues.seasons.counting import Counts
from leagues.seasons.fields import FormulaField, WeightsField
from leagues.seasons.formulas import PAR, Formula, Merit, as_json
from leagues.seasons.models import Scoring
from leagues.seasons.presets import ORDER_OF_GETTING_OUT, SURVIVED_HALVES, templates
from leagues.seasons.weights import checked_weights
from leagues.settlement.played import PlayedGame

__all__ = [
    "ORDER_OF_GETTING_OUT",
    "SURVIVED_HALVES",
    "Counts",
    "FormulaField",
    "Score",
    "Scorer",
    "WeightsField",
    "checked_scoring",
]

ALWAYS_COUNTED = (Line("games"), Line("games_lost"), Line("schock_aus"))


class Score(NamedTuple):
    points: Fraction
    merit: Merit


@dataclass(frozen=True)
class Scorer:
    formula: Formula

    @classmethod
    def of(cls, scoring: str, formula: object, weights: Mapping[str, object] | None) -> "Scorer":
        """Read terms that `checked_scoring` has passed."""
        return cls(Formula.of(as_json(scoring, formula, weights)))

    @property
    def name(self) -> str:
        known = templates(HouseRules(), {}).values()
        same = (one.name for one in known if Formula.of(one.formula) == self.formula)
        return next(same, _("A formula of its own"))

    def count(self, games: Sequence[PlayedGame]) -> dict[str, Counts]:
        """Count these games for each player. The counts of different games add up."""
        counts: dict[str, Counter[str]] = defaultdict(Counter)
        for line in dict.fromkeys([*ALWAYS_COUNTED, *self.formula.counted]):
            event = EVENTS[line.event]
            if isinstance(event, GameEvent) and not event.is_a_share:
                for _moment, one in line.occurrences(PlayedEvening(games)):
                    counts[str(one.player)][line.key] += one.times
        for game in games:
            for player in game.players:
                counts[str(player)][f"table_of:{len(game.players)}"] += 1
        return {player: dict(own) for player, own in counts.items()}

    def scores(self, counted: Mapping[str, Counts]) -> dict[str, Score]:
        formula = self.formula
        counts = {player: dict(own) for player, own in counted.items()}
        there = {player: own for player, own in counts.items() if own.get("games")}
        for own in there.values():
            own["evenings"] = 1
        if any(isinstance(EVENTS[line.event], PlaceByPar) for line in formula.counted):
            for player, place in PAR.places(there, set()).items():
                there[player][PlaceByPar.key_of(place)] = 1
        if formula.evening_places:
            for player, place in formula.places(there, set()).items():
                there[player] |= formula.earned(place)
        points = {player: formula.points(own) for player, own in counts.items()}
        return {p: Score(points[p], formula.merit(points[p], own)) for p, own in counts.items()}


def checked_scoring(terms: Mapping[str, Any]) -> dict[str, Any]:
    """Check whichever of `scoring`, `formula` and `weights` are given, and return them."""
    checked = {k: terms[k] for k in ("scoring", "formula", "weights") if terms.get(k) is not None}
    own = {key: checked[key] for key in ("formula", "weights") if key in checked}
    scoring = checked.get("scoring", next(iter(own), Scoring.PAR))
    checked |= checked_own_points(scoring, own, fine_types=None)
    if Scorer.of(scoring, checked.get("formula"), checked.get("weights")).formula.counts_fines:
        raise Invalid("invalid", _("Fines belong to an evening, and cannot count here."), scoring)
    return checked


def checked_own_points(
    scoring: str, own: Mapping[str, object], fine_types: Collection[str] | None
) -> dict[str, Any]:
    """Check the `formula` or the `weights` in `own`. Each needs the scoring of its name."""
    if scoring not in Scoring.values:
        detail = _("Choose from: %(choices)s.") % {"choices": ", ".join(Scoring.values)}
        raise Invalid("invalid", detail, "scoring")
    for key in sorted(own.keys() - {scoring}):
        detail = _("“%(key)s” needs the scoring “%(key)s”. Choose it, or leave this out.")
        raise Invalid("invalid", detail % {"key": key}, key)
    if scoring == Scoring.WEIGHTS:
        return {"weights": checked_weights(own.get("weights"))}
    if scoring == Scoring.FORMULA:
        try:
            return {"formula": checked_formula(own.get("formula"), fine_types)}
        except Invalid as refusal:
            raise refusal.within("formula") from None
    return {}

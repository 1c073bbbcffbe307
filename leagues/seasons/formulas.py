"""Every way of scoring is a formula: points for counted events."""

from collections.abc import Mapping, Set
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from typing import Any, NamedTuple

from leagues.events.lines import Line
from leagues.events.ranks import ranks
from leagues.events.vocabulary import EVENTS
from leagues.seasons.counting import Counts, details
from leagues.seasons.models import Scoring, Season
from leagues.seasons.presets import PRESETS
from leagues.seasons.weights import as_formula

# Points have three decimals at most, so a line keeps them as a whole number of these.
THOUSANDTHS = 1000

Merit = tuple[Fraction | int, ...]  # the lower, the better


def occurrences(counts: Counts, line: Line) -> Fraction | int:
    if not EVENTS[line.event].is_a_share:
        return counts.get(line.key, 0)
    tables = {int(size): games for size, games in details(counts, "table_of").items()}
    return sum(
        Fraction(n, size) for size, n in tables.items() if line.filters.players in (None, size)
    )


class Term(NamedTuple):
    """One line of how points came about."""

    line: Line
    occurred: Fraction | int
    weight: Fraction
    points: Fraction


@dataclass(frozen=True)
class Formula:
    lines: tuple[tuple[Line, int], ...]  # each with its points, in thousandths
    best: str = "highest"
    per: str | None = None
    tie_breaks: tuple[tuple[Line, str], ...] = ()  # each with its `best`
    evening_places: tuple[int, ...] = ()
    evening_rest: int = 0
    dense: bool = False
    min_games: int = 0
    best_evenings: int | None = None
    rank_guests: bool = False

    @classmethod
    def of(cls, stored: Mapping[str, Any]) -> "Formula":
        """Read JSON that `checks.checked_formula` has passed."""
        return cls(
            lines=tuple((Line.of(one), _thousandths(one["points"])) for one in stored["points"]),
            best=stored.get("best", "highest"),
            per=stored.get("per"),
            tie_breaks=tuple((Line.of(one), one["best"]) for one in stored.get("tie_breaks", ())),
            evening_places=tuple(map(_thousandths, stored.get("evening_places") or ())),
            evening_rest=_thousandths(stored.get("evening_rest", 0)),
            dense=stored.get("shared_ranks") == "dense",
        )

    @property
    def lowest_first(self) -> bool:
        return self.best == "lowest" and not self.evening_places

    @cached_property
    def counted(self) -> list[Line]:
        return list(dict.fromkeys(line for line, _ in (*self.lines, *self.tie_breaks)))

    @cached_property
    def counts_fines(self) -> bool:
        return any(line.event == "fines" for line in self.counted)

    @cached_property
    def of_one_evening(self) -> "Formula":
        """Return the formula that ranks a single evening."""
        return replace(self, evening_places=(), evening_rest=0, min_games=0, best_evenings=None)

    def terms(self, counts: Counts) -> list[Term]:
        return [
            Term(line, n, Fraction(each, THOUSANDTHS), self._divided(n * each, counts))
            for line, n, each in self._occurred(counts)
        ]

    def points(self, counts: Counts) -> Fraction:
        return self._divided(sum(n * each for _line, n, each in self._occurred(counts)), counts)

    def merit(self, points: Fraction, counts: Counts) -> Merit:
        tie_breaks = () if self.evening_places else self.tie_breaks
        return (
            points if self.lowest_first else -points,
            *(
                occurrences(counts, line) * (1 if best == "lowest" else -1)
                for line, best in tie_breaks
            ),
        )

    def merit_of(self, counts: Counts) -> Merit:
        return self.merit(self.points(counts), counts)

    def places(self, players: Mapping[str, Counts], guests: Set[str]) -> dict[str, int]:
        """Rank the players of one evening. Guests take no place."""
        merit_of = self.of_one_evening.merit_of
        merits = {one: merit_of(counts) for one, counts in players.items() if one not in guests}
        return ranks(merits, dense=self.dense)

    def earned(self, place: int | None) -> Counts:
        """Return the count by which `evening_places` pays for this place."""
        return {f"earned:{place if place and place <= len(self.evening_places) else 'rest'}": 1}

    def _occurred(self, counts: Counts) -> list[tuple[Line, Fraction | int, int]]:
        if not self.evening_places:
            return [(line, occurrences(counts, line), each) for line, each in self.lines]
        places = [
            (Line(f"place_{place}"), counts.get(f"earned:{place}", 0), each)
            for place, each in enumerate(self.evening_places, 1)
        ]
        return [*places, (Line("unplaced"), counts.get("earned:rest", 0), self.evening_rest)]

    def _divided(self, thousandths: Fraction | int, counts: Counts) -> Fraction:
        divisor = counts.get(f"{self.per}s", 0) if self.per and not self.evening_places else 1
        return Fraction(thousandths, THOUSANDTHS * divisor) if divisor else Fraction()


def _thousandths(points: object) -> int:
    return int(Fraction(str(points)) * THOUSANDTHS)


PAR = Formula.of(PRESETS[Scoring.PAR])


def as_json(scoring: str, formula: Any, weights: Any) -> dict[str, Any]:
    """Write any checked scoring as a formula."""
    if scoring == Scoring.WEIGHTS:
        return as_formula(weights)
    return PRESETS.get(scoring) or dict(formula or {})


def json_of(season: Season) -> dict[str, Any]:
    return as_json(season.scoring, season.formula, season.weights)


def formula_of(season: Season | None) -> Formula:
    """The all-time table has no season, and goes by par."""
    if season is None:
        return PAR
    return replace(
        Formula.of(json_of(season)),
        min_games=season.min_games,
        best_evenings=season.best_evenings,
        rank_guests=season.rank_guests,
    )

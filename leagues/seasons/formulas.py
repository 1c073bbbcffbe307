"""Every way of scoring is the same thing: weights on counted events."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import NamedTuple

from django_stubs_ext import StrOrPromise

from leagues.events import vocabulary
from leagues.seasons.models import Scoring, Season
from leagues.seasons.tallies import Counts, details

# What a club may put a weight on, in the order in which a row explains its points.
EVENTS: dict[str, StrOrPromise] = {
    key: event.label for key, event in vocabulary.EVENTS.items() if key != "fines"
}


def occurrences(counts: Counts, event: str) -> Fraction | int:
    if event == "expected_losses":
        tables = details(counts, "table_of").items()
        return sum(Fraction(games, int(size)) for size, games in tables)
    return counts.get(event, 0)


class Term(NamedTuple):
    event: str
    occurred: Fraction | int
    weight: Fraction | int
    points: Fraction


Merit = tuple[Fraction, int]  # the lower, the better


@dataclass(frozen=True)
class Formula:
    weights: Mapping[str, Fraction | int]
    per_game: bool = False
    lowest_first: bool = False
    ties_to_fewer_losses: bool = False
    min_games: int = 0
    best_evenings: int | None = None
    rank_guests: bool = False

    def terms(self, counts: Counts) -> list[Term]:
        divisor = counts["games"] if self.per_game else 1
        terms = []
        for event in EVENTS:
            if weight := self.weights.get(event):
                occurred = occurrences(counts, event)
                terms.append(Term(event, occurred, weight, Fraction(occurred * weight, divisor)))
        return terms

    def points(self, counts: Counts) -> Fraction:
        return sum((term.points for term in self.terms(counts)), Fraction())

    def merit(self, points: Fraction, counts: Counts) -> Merit:
        losses = counts.get("games_lost", 0) if self.ties_to_fewer_losses else 0
        return (points if self.lowest_first else -points, losses)

    def merit_of(self, counts: Counts) -> Merit:
        return self.merit(self.points(counts), counts)


PAR = Formula({"expected_losses": 1, "games_lost": -1})

PRESETS: dict[str, Formula] = {
    Scoring.PAR: PAR,
    Scoring.LOSS_RATE: Formula({"games_lost": 1}, per_game=True, lowest_first=True),
    Scoring.PENALTY_POINTS: Formula(
        {"halves_lost": 1, "games_lost": 1}, lowest_first=True, ties_to_fewer_losses=True
    ),
    Scoring.EVENING_POINTS: Formula(
        {"place_1": 7, "place_2": 5, "place_3": 4, "place_4": 3, "place_5": 2, "unplaced": 1}
    ),
}


def formula_of(season: Season | None) -> Formula:
    """The all-time table has no season, and goes by par."""
    if season is None:
        return PAR
    own = Formula({event: Fraction(weight) for event, weight in sorted(season.weights.items())})
    return replace(
        PRESETS.get(season.scoring, own),
        min_games=season.min_games,
        best_evenings=season.best_evenings,
        rank_guests=season.rank_guests,
    )


def ranks(merits: Mapping[str, Merit]) -> dict[str, int]:
    """Equals share a rank and the next one is skipped: 1, 1, 3."""
    first_at: dict[Merit, int] = {}
    for position, merit in enumerate(sorted(merits.values()), start=1):
        first_at.setdefault(merit, position)
    return {player: first_at[merit] for player, merit in merits.items()}

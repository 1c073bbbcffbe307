"""From totals to a table. Ranks are decided on fractions; floats are only for showing."""

from collections.abc import Set
from dataclasses import dataclass, field
from datetime import date
from typing import Any, Literal

from leagues.events.ranks import ranks
from leagues.seasons.formulas import Formula, Term
from leagues.seasons.totals import Totals

Places = dict[str, tuple[int | None, float]]  # player to rank and points


@dataclass
class Part:
    """One line of how the points came about."""

    event: str
    count: float
    weight: float
    points: float
    filters: dict[str, Any] = field(default_factory=dict)

    @classmethod
    def of(cls, term: Term) -> "Part":
        filters = term.line.as_json()
        figures = float(term.occurred), float(term.weight), float(term.points)
        return cls(filters.pop("event"), *figures, filters)


@dataclass
class Placing:
    rank: int | None
    unranked: Literal["guest", "too_few_games"] | None
    points: float
    move: int | None  # places gained with the last evening; None without a rank then or now
    games: int
    games_lost: int
    halves_lost: int
    evenings: int
    counted_evenings: list[date] | None  # None: all of them


@dataclass
class RankedPlayer(Placing):
    """A row as it is stored, without names or labels."""

    player: str
    parts: list[Part]


def places(totals: Totals, formula: Formula, guests: Set[str]) -> Places:
    """Give rank and points to all but the unranked guests."""
    points, merits = {}, {}
    for player, career in totals.careers.items():
        if player not in guests:
            counts = career.scored()
            points[player] = formula.points(counts)
            if career.counts.get("games", 0) >= max(formula.min_games, 1):
                merits[player] = formula.merit(points[player], counts)
    rank_of = ranks(merits, dense=formula.dense)
    return {player: (rank_of.get(player), float(value)) for player, value in points.items()}


def table(totals: Totals, before: Totals, formula: Formula, guests: Set[str]) -> list[RankedPlayer]:
    """Rank the players, best first and the unranked last. `before` lacks the last evening."""
    now, then = places(totals, formula, guests), places(before, formula, guests)
    rows = []
    for player, career in totals.careers.items():
        rank = now[player][0] if player in now else None
        last_rank = then[player][0] if player in then else None
        counts = career.scored()
        rows.append(
            RankedPlayer(
                player=player,
                rank=rank,
                unranked=None if rank else "guest" if player in guests else "too_few_games",
                points=float(formula.points(counts)),
                move=last_rank - rank if rank and last_rank else None,
                games=career.counts.get("games", 0),
                games_lost=career.counts.get("games_lost", 0),
                halves_lost=career.counts.get("halves_lost", 0),
                evenings=career.counts.get("evenings", 0),
                counted_evenings=sorted(day for day, _counts in career.best_evenings) or None,
                parts=[Part.of(term) for term in formula.terms(counts)],
            )
        )
    merits = {player: formula.merit_of(each.scored()) for player, each in totals.careers.items()}
    return sorted(rows, key=lambda row: (row.rank is None, merits[row.player], row.player))

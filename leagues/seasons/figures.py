"""One player's statistics. What no game recorded is None, never zero."""

import math
from dataclasses import dataclass
from typing import Any, TypeVar
from uuid import UUID

from clubs.alphabet import alphabetical
from leagues.events.lines import Line
from leagues.events.vocabulary import statistics
from leagues.seasons.counting import Counts, details
from leagues.seasons.formulas import PAR, occurrences
from leagues.seasons.people import Person
from leagues.seasons.totals import Career

# Below five expected throws of each face, the chi-square test says nothing.
DICE_FOR_A_TEST = 30


@dataclass
class Figure:
    """`games` says how many games it rests on. With none, its value is null."""

    games: int
    value: Any


@dataclass
class Count(Figure):
    value: int | None


@dataclass
class Number(Figure):
    value: float | None


@dataclass
class Breakdown(Figure):
    value: dict[str, int] | None


@dataclass
class StreakValue:
    current: int
    longest: int


@dataclass
class Streak(Figure):
    value: StreakValue | None


@dataclass
class FacesValue:
    counts: list[int]  # of the faces 1 to 6
    expected: float  # of each, from a fair die
    chi_square: float
    p_value: float | None  # how often a fair die strays at least this far


@dataclass
class Faces(Figure):
    value: FacesValue | None


F = TypeVar("F", bound=Figure)


@dataclass
class Opponent:
    player: UUID
    name: str
    games: int  # at the same table
    lost: int
    opponent_lost: int


@dataclass
class PlayerStatistics:
    player: UUID
    name: str
    games: int
    evenings: int
    attendance: Number  # the share of the club's evenings
    loss_rate: Number
    expected_losses: Number
    par: Number  # expected losses less the real ones
    counts: dict[str, Count]  # by the key of each event
    schock_aus_by_throw: Breakdown  # "1", "2", "3" and "unknown"
    hands_by_kind: Breakdown
    hands_by_dice: Breakdown  # such as "221"; most frequent first
    faces: Faces
    losing_streak: Streak
    unbeaten_streak: Streak
    attendance_streak: Streak  # in evenings
    head_to_head: list[Opponent]


def figures_of(
    player: Person, career: Career, club_evenings: int, who: dict[str, Person]
) -> PlayerStatistics:
    counts = career.counts
    games, evenings = counts.get("games", 0), counts.get("evenings", 0)

    def figure(kind: type[F], value: object, resting_on: str = "games") -> F:
        behind_it = counts.get(resting_on, 0)
        return kind(behind_it, value if behind_it else None)

    def streak(name: str) -> Streak:
        longest = career.bests[name].value if name in career.bests else 0
        return figure(Streak, StreakValue(career.streaks.get(name, 0), longest))

    by_throw = dict.fromkeys(["1", "2", "3", "unknown"], 0) | details(counts, "schock_aus")
    return PlayerStatistics(
        player=player.id,
        name=player.name,
        games=games,
        evenings=evenings,
        attendance=figure(Number, evenings / max(club_evenings, 1)),
        loss_rate=figure(Number, counts.get("games_lost", 0) / max(games, 1)),
        expected_losses=figure(Number, float(occurrences(counts, Line("expected_losses")))),
        par=figure(Number, float(PAR.points(counts))),
        counts={e.key: figure(Count, counts.get(e.key, 0), str(e.rests_on)) for e in statistics()},
        schock_aus_by_throw=figure(Breakdown, by_throw, "games_with_schock_aus"),
        hands_by_kind=figure(
            Breakdown, _most_frequent_first(details(counts, "kind")), "games_with_hands"
        ),
        hands_by_dice=figure(
            Breakdown, _most_frequent_first(details(counts, "hand")), "games_with_hands"
        ),
        faces=figure(Faces, _faces(counts), "games_with_rolls"),
        losing_streak=streak("losing_streak"),
        unbeaten_streak=streak("unbeaten_streak"),
        attendance_streak=streak("attendance_streak"),
        head_to_head=_head_to_head(counts, who),
    )


def _most_frequent_first(counts: Counts) -> Counts:
    return dict(sorted(counts.items(), key=lambda item: (-item[1], item[0])))


def _faces(counts: Counts) -> FacesValue | None:
    thrown = [counts.get(f"face:{face}", 0) for face in range(1, 7)]
    if not any(thrown):
        return None
    expected = sum(thrown) / 6
    chi_square = sum((n - expected) ** 2 / expected for n in thrown)
    p_value = _chi_square_tail(chi_square) if sum(thrown) >= DICE_FOR_A_TEST else None
    return FacesValue(thrown, expected, chi_square, p_value)


def _chi_square_tail(x: float) -> float:
    """Give the chance of a chi-square above `x`, in closed form for five degrees of freedom."""
    return math.erfc(math.sqrt(x / 2)) + math.sqrt(2 * x / math.pi) * math.exp(-x / 2) * (1 + x / 3)


def _head_to_head(counts: Counts, who: dict[str, Person]) -> list[Opponent]:
    opponents = [
        Opponent(
            *who[other],
            games=games,
            lost=counts.get(f"lost_to:{other}", 0),
            opponent_lost=counts.get(f"beat:{other}", 0),
        )
        for other, games in details(counts, "with").items()
    ]
    return sorted(opponents, key=lambda opponent: (-opponent.games, alphabetical(opponent.name)))

"""One player's statistics. What no game recorded is None, never zero."""

import math
from dataclasses import dataclass
from typing import Generic, TypeVar
from uuid import UUID

from django.utils.translation import gettext_lazy as _

from leagues.seasons.formulas import EVENTS, PAR, occurrences
from leagues.seasons.services.tables import Person
from leagues.seasons.tallies import Counts, details
from leagues.seasons.totals import Career

T = TypeVar("T")

# The plain counts: what each is called, and the games that can speak for it.
COUNTED = {
    "games_lost": (EVENTS["games_lost"], "games"),
    "halves": (_("Halves played"), "games_with_halves"),
    "halves_lost": (EVENTS["halves_lost"], "games_with_halves"),
    "finals": (_("Finals played"), "games_with_all_halves"),
    "finals_lost": (EVENTS["finals_lost"], "games_with_all_halves"),
    "durchmarsch": (EVENTS["durchmarsch"], "games_with_all_halves"),
    "schock_aus": (EVENTS["schock_aus"], "games_with_schock_aus"),
    "rounds_lost": (EVENTS["rounds_lost"], "games_with_rounds"),
    "mats": (EVENTS["mats"], "games_with_rounds"),
    "penalties": (EVENTS["penalties"], "games_with_rounds"),
    "hands": (_("Hands thrown"), "games_with_hands"),
}

# Below five expected throws of each face, the chi-square test says nothing.
DICE_FOR_A_TEST = 30


@dataclass
class Figure(Generic[T]):
    value: T | None
    games: int  # how many games it rests on


@dataclass
class Streak:
    current: int
    longest: int


@dataclass
class Faces:
    counts: list[int]  # of the faces 1 to 6
    expected: float  # of each, from a fair die
    chi_square: float
    p_value: float | None  # how often a fair die strays at least this far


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
    attendance: Figure[float]  # the share of the club's evenings
    loss_rate: Figure[float]
    expected_losses: Figure[float]
    par: Figure[float]  # expected losses less the real ones
    games_lost: Figure[int]
    halves: Figure[int]
    halves_lost: Figure[int]
    finals: Figure[int]
    finals_lost: Figure[int]
    durchmarsch: Figure[int]
    schock_aus: Figure[int]
    rounds_lost: Figure[int]
    mats: Figure[int]
    penalties: Figure[int]
    hands: Figure[int]
    schock_aus_by_throw: Figure[Counts]  # "1", "2", "3" and "unknown"
    hands_by_kind: Figure[Counts]
    hands_by_dice: Figure[Counts]  # such as "221"; most frequent first
    faces: Figure[Faces]
    losing_streak: Figure[Streak]
    unbeaten_streak: Figure[Streak]
    attendance_streak: Figure[Streak]  # in evenings
    head_to_head: list[Opponent]


def figures_of(
    player: Person, career: Career, club_evenings: int, who: dict[str, Person]
) -> PlayerStatistics:
    counts = career.counts
    games, evenings = counts.get("games", 0), counts.get("evenings", 0)

    def figure(value: T, resting_on: str = "games") -> Figure[T]:
        behind_it = counts.get(resting_on, 0)
        return Figure(value if behind_it else None, behind_it)

    def streak(name: str) -> Figure[Streak]:
        longest = career.bests[name].value if name in career.bests else 0
        return figure(Streak(career.streaks.get(name, 0), longest))

    by_throw = dict.fromkeys(["1", "2", "3", "unknown"], 0) | details(counts, "schock_aus")
    return PlayerStatistics(
        player=player.id,
        name=player.name,
        games=games,
        evenings=evenings,
        attendance=figure(evenings / max(club_evenings, 1)),
        loss_rate=figure(counts.get("games_lost", 0) / max(games, 1)),
        expected_losses=figure(float(occurrences(counts, "expected_losses"))),
        par=figure(float(PAR.points(counts))),
        **{name: figure(counts.get(name, 0), depth) for name, (_label, depth) in COUNTED.items()},
        schock_aus_by_throw=figure(by_throw, "games_with_schock_aus"),
        hands_by_kind=figure(_most_frequent_first(details(counts, "kind")), "games_with_hands"),
        hands_by_dice=figure(_most_frequent_first(details(counts, "hand")), "games_with_hands"),
        faces=Figure(_faces(counts), counts.get("games_with_rolls", 0)),
        losing_streak=streak("losing_streak"),
        unbeaten_streak=streak("unbeaten_streak"),
        attendance_streak=streak("attendance_streak"),
        head_to_head=_head_to_head(counts, who),
    )


def _most_frequent_first(counts: Counts) -> Counts:
    return dict(sorted(counts.items(), key=lambda item: (-item[1], item[0])))


def _faces(counts: Counts) -> Faces | None:
    thrown = [counts.get(f"face:{face}", 0) for face in range(1, 7)]
    if not any(thrown):
        return None
    expected = sum(thrown) / 6
    chi_square = sum((n - expected) ** 2 / expected for n in thrown)
    p_value = _chi_square_tail(chi_square) if sum(thrown) >= DICE_FOR_A_TEST else None
    return Faces(thrown, expected, chi_square, p_value)


def _chi_square_tail(x: float) -> float:
    """The closed form for five degrees of freedom."""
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
    return sorted(opponents, key=lambda opponent: (-opponent.games, opponent.name.casefold()))

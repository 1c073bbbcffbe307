"""A tournament's outcome as it is stored: ranks, teams and warnings, without names."""

from dataclasses import dataclass, field
from uuid import UUID


@dataclass
class StageResult:
    """A player's result in one stage. A stage of lives has no points, sessions or tie-breaks."""

    stage: int
    rank: int
    points: float | None = None
    sessions: list[float] = field(default_factory=list)
    tie_breaks: list[float] = field(default_factory=list)
    missed_games: int = 0


@dataclass
class RankedEntrant:
    rank: int
    player: UUID
    team: str
    stage: int
    session: int
    points: float | None
    lives: int | None
    games: int
    schock_aus: int
    withdrawn: bool
    stages: list[StageResult] = field(default_factory=list, kw_only=True)


@dataclass
class TeamResult:
    """`points` include those of the `empty_places`, by which it is short of the largest team."""

    rank: int
    name: str
    points: float
    players: list[UUID]
    empty_places: int = 0


@dataclass
class ChangedCut:
    """A correction came after this session was drawn, and others would have gone on."""

    stage: int
    number: int
    should_have_played: list[UUID]
    should_not_have_played: list[UUID]
    tied: list[UUID]


@dataclass
class NamedTable:
    id: UUID
    stage: int
    session: int
    number: int


@dataclass
class Outcome:
    finished: bool = False
    rows: list[RankedEntrant] = field(default_factory=list)
    teams: list[TeamResult] = field(default_factory=list)
    changed_cuts: list[ChangedCut] = field(default_factory=list)
    # One of their games lacks the halves, or the order of getting out, that the points count.
    incomplete: list[NamedTable] = field(default_factory=list)
    # Their sessions are over, and a correction or a late phone has opened them again.
    undecided: list[NamedTable] = field(default_factory=list)

"""What the engine answers, as plain values."""

from dataclasses import dataclass
from typing import Literal

from games.rules.dice import Dice

Chances = dict[str, float]  # of losing, by player
RiskOf = Literal["round", "half"]

# Choices whose risks are this close are equally good.
EQUALLY_GOOD = 1e-12


@dataclass(frozen=True, slots=True)
class Limit:
    """Why a game has no tables."""

    reason: Literal["players", "mats", "rule"]
    most: int | None = None
    rule: str | None = None  # the key of a house rule that is not modelled


@dataclass(frozen=True, slots=True)
class Choice:
    keep: Dice | None  # None is standing
    risk: float


@dataclass(frozen=True, slots=True)
class Odds:
    round: Chances | None
    half: Chances | None
    game: Chances | None
    choices: tuple[Choice, ...]  # best first
    risk_of: RiskOf
    limit: Limit | None


@dataclass(frozen=True, slots=True)
class Decision:
    player: str
    faces: Dice
    throws: int
    chosen: Choice
    best: Choice
    risk_of: RiskOf
    built: bool = False

    @property
    def cost(self) -> float:
        cost = self.chosen.risk - self.best.risk
        return cost if cost > EQUALLY_GOOD else 0.0


@dataclass(frozen=True, slots=True)
class ReviewStep:
    entry: str
    game: Chances  # after the entry
    before_cast: Chances  # once the player has chosen what to keep
    luck: Chances  # how far the entry moved `game`, its decisions apart
    decisions: tuple[Decision, ...]  # the keep before a cast, and standing after it

    @property
    def cost(self) -> float:
        return sum((decision.cost for decision in self.decisions), 0.0)


@dataclass(frozen=True, slots=True)
class Account:
    """Four parts of a player's outcome. They add up to 1 for the loser, and to 0 for the rest."""

    start: float
    luck: float
    own_choices: float
    others_choices: float


@dataclass(frozen=True, slots=True)
class Review:
    steps: tuple[ReviewStep, ...]
    players: dict[str, Account]
    amendments: tuple[tuple[str, int], ...]  # as `Log.amendments` gives them

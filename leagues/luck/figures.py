"""A game's review boiled down to a few numbers for each player, and their sums over a season."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from datetime import date
from typing import NamedTuple
from uuid import UUID

from msgspec import Struct

from games.odds import Review
from games.rules.entries import Join, Leave
from games.rules.log import Log

# Smaller differences between two chances are rounding.
ROUNDING = 1e-9


class Share(Struct, array_like=True):
    """One player's part in one game."""

    start: float
    luck: float
    own_choices: float
    others_choices: float
    lost: bool
    choices: int
    mistakes: int
    escape: float  # the highest chance of losing that came to nothing


class Sum(Struct):
    """One player's shares, added up."""

    games: int = 0
    lost: int = 0
    start: float = 0
    luck: float = 0
    own_choices: float = 0
    others_choices: float = 0
    choices: int = 0
    mistakes: int = 0
    variance: float = 0  # of the number of games lost

    def add(self, share: Share) -> None:
        self.games += 1
        self.lost += share.lost
        self.start += share.start
        self.luck += share.luck
        self.own_choices += share.own_choices
        self.others_choices += share.others_choices
        self.choices += share.choices
        self.mistakes += share.mistakes
        self.variance += max(share.start * (1 - share.start), 0)


class RecordValue(Struct):
    """What a record stands at. `game` is the first of the evening, or the one escaped."""

    value: float
    player: str
    day: date
    game: UUID
    games: int = 1


class Totals(Struct):
    games: int = 0
    past_limits: int = 0
    players: dict[str, Sum] = {}
    unluckiest_evening: RecordValue | None = None
    greatest_escape: RecordValue | None = None


class Counted(NamedTuple):
    game: UUID
    day: date
    shares: Mapping[str, Share]


def shares_of(review: Review, log: Log) -> dict[str, Share]:
    """What a join or a leave moved was to be expected, and is no luck of the dice."""
    costs, reseated, end = defaultdict(list), defaultdict[str, float](float), log.state
    for step, played in zip(review.steps, log.steps, strict=True):
        if isinstance(played.entry, Join | Leave):
            for player, moved in step.luck.items():
                reseated[player] += moved
        for decision in step.decisions:
            costs[decision.player].append(decision.cost)
    return {
        player: Share(
            start=account.start + reseated[player],
            luck=account.luck - reseated[player],
            own_choices=account.own_choices,
            others_choices=account.others_choices,
            lost=player == end.loser,
            choices=len(costs[player]),
            mistakes=sum(cost > ROUNDING for cost in costs[player]),
            escape=0 if player in (end.loser, *end.left) else _closest_call(review, player),
        )
        for player, account in review.players.items()
    }


def _closest_call(review: Review, player: str) -> float:
    """A loss that a ruling took back is no escape."""
    chances = (step.game[player] for step in review.steps)
    return max((chance for chance in chances if chance < 1 - ROUNDING), default=0)


def totals_of(games: Iterable[Counted]) -> Totals:
    """Takes games in order of play, so that of equal marks the first holds the record."""
    totals, escapes = Totals(), []
    evenings: dict[tuple[date, str], RecordValue] = {}
    for game, day, shares in games:
        totals.games += bool(shares)
        totals.past_limits += not shares
        for player, share in shares.items():
            totals.players.setdefault(player, Sum()).add(share)
            evening = evenings.setdefault((day, player), RecordValue(0, player, day, game, games=0))
            evening.value += share.luck
            evening.games += 1
            escapes.append(RecordValue(share.escape, player, day, game))
    totals.unluckiest_evening = _highest(evenings.values())
    totals.greatest_escape = _highest(escapes)
    return totals


def _highest(marks: Iterable[RecordValue]) -> RecordValue | None:
    return max((mark for mark in marks if mark.value > 0), key=lambda m: m.value, default=None)

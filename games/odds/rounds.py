"""What each way to finish a turn means for a round, given the hands before it.

Seats count from the leader. A stake is any row of numbers that depends on how the round ends, such
as everyone's chance of losing the half: `stakes[winner, loser, worth]`.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from games.rules.entries import BONUS_THROW
from games.rules.hands import Hand
from games.rules.house_rules import HouseRules
from games.rules.rounds import counts_pips
from games.rules.state import State, replace
from games.rules.turns import next_turn

from .arrays import Floats, Ints
from .endings import Endings
from .followers import Followers, followers_of
from .turn_tree import FINISHES
from .turns import TurnSolver, turn_solver

# By the followers' limit and whether pips count, then by how many are to come.
AllEndings = dict[tuple[int, bool], list[Endings]]

_THROWS = np.array([finish.throws for finish in FINISHES])


class RoundKind(NamedTuple):
    pips: bool
    leaders_limit: int
    followers_limits: tuple[int, ...]  # after one throw of the leader, after two, and so on


def kind_of_round(state: State) -> RoundKind:
    def limit_after(*hands: Hand) -> int:
        turn = next_turn(replace(state, hands=hands)).turn
        assert turn is not None
        return turn.limit

    led = (Hand(state.leader, (2, 2, 1), "plain", n, False) for n in range(1, BONUS_THROW + 1))
    return RoundKind(counts_pips(state), limit_after(), tuple(map(limit_after, led)))


@dataclass(frozen=True)
class RoundModel:
    """Its methods take the finishes so far, and give a row for each finish of the next seat."""

    rules: HouseRules
    kind: RoundKind
    seats: int
    most_seats: int  # rounds of all sizes at one table share their `Followers`

    def followers(self, leaders_finish: int) -> Followers:
        return followers_of(
            self.rules, self._limit(leaders_finish), self.kind.pips, self.most_seats
        )

    def turn(self, before: Sequence[int]) -> TurnSolver:
        return turn_solver(
            self.rules, self._limit(before[0]) if before else self.kind.leaders_limit
        )

    def _limit(self, leaders_finish: int) -> int:
        return self.kind.followers_limits[FINISHES[leaders_finish].throws - 1]

    def losers(self, before: Sequence[int]) -> Floats:
        """[finish, seat]: the chance of losing the round."""

        def of_levels(followers: Followers, hands: Ints, _limit: int) -> Floats:
            so_far = _SoFar(followers, before)
            worst = followers.levels.worst_after(so_far.worst, len(so_far.lowest), hands)
            losers = followers.losers[self.seats - len(before) - 1][followers.mark_of(worst)]
            by_seat = np.zeros((len(hands), self.seats))
            by_seat[:, len(before) :] = losers
            by_seat[:, len(before)] *= worst.taken
            for seat in so_far.lowest:
                by_seat[:, seat] = losers[:, 0] * (1 - worst.taken) / len(so_far.lowest)
            return by_seat

        return self.by_finish(before, of_levels)

    def expected(self, before: Sequence[int], stakes: Floats, endings: AllEndings) -> Floats:
        """[finish, stake]. `stakes` has to come from `with_fair_draw`."""
        seat, to_come = len(before), self.seats - len(before) - 1

        def of_levels(followers: Followers, hands: Ints, limit: int) -> Floats:
            levels, so_far = followers.levels, _SoFar(followers, before)
            worst = levels.worst_after(so_far.worst, len(so_far.lowest), hands)
            best = levels.best_after(so_far.best, len(so_far.highest), hands)
            ending = endings[limit, self.kind.pips][to_come]
            chances = ending.chances(levels, followers.mark_of(worst), best)
            # The holder of the best hand is an earlier player or this one; so with the worst.
            winners, losers = (
                self._holders(so_far.highest, seat),
                self._holders(so_far.lowest, seat),
            )
            by_winner = winners @ stakes.reshape(self.seats, -1)
            by_both = losers @ by_winner.reshape(len(winners), self.seats, -1)
            by_both = by_both.reshape(2, to_come + 1, 2, to_come + 1, *stakes.shape[2:])
            at_stake = by_both.transpose(4, 1, 3, 0, 2, 5)[levels.run_worth]
            values = chances.reshape(len(hands), -1) @ at_stake.reshape(chances[0].size, -1)
            values = values.reshape(len(hands), 2, 2, -1)
            values = _mix(values[:, 0], values[:, 1], best.taken[:, None, None])
            return _mix(values[:, 0], values[:, 1], worst.taken[:, None])

        return self.by_finish(before, of_levels)

    def _holders(self, earlier: list[int], seat: int) -> Floats:
        """Seats for the holder and those to come: first with an earlier holder, then with `seat`."""
        from_seat = np.eye(self.seats - seat, self.seats, seat)
        holders = np.concatenate([from_seat, from_seat])
        holders[0, seat] = 0
        for holder in earlier:
            holders[0, holder] = 1 / len(earlier)
        return holders

    def by_finish(
        self, before: Sequence[int], of_levels: Callable[[Followers, Ints, int], Floats]
    ) -> Floats:
        """Asks `of_levels(followers, levels, limit)` once for each level that a finish has."""
        if before:
            followers = self.followers(before[0])
            rows = of_levels(followers, followers.levels.all, self._limit(before[0]))
            return rows.take(followers.levels.of_finish, axis=0)
        limits = np.array(self.kind.followers_limits)[_THROWS[: len(self.turn(()).finishes)] - 1]
        parts = []
        for limit in dict.fromkeys(limits.tolist()):
            finishes = np.flatnonzero(limits == limit)
            followers = self.followers(int(finishes[0]))
            hands, place = np.unique(followers.levels.of_finish[finishes], return_inverse=True)
            parts.append(of_levels(followers, hands, limit).take(place, axis=0))
        return np.concatenate(parts)


class _SoFar:
    """The levels of the best and the worst hand, and the seats that they may go to."""

    def __init__(self, followers: Followers, before: Sequence[int]) -> None:
        levels = followers.levels
        hands = [int(levels.of_finish[finish]) for finish in before]
        self.best, self.worst = min(hands, default=levels.count), max(hands, default=-1)
        self.highest = [seat for seat, level in enumerate(hands) if level == self.best]
        self.lowest = [seat for seat, level in enumerate(hands) if level == self.worst]
        if hands and not levels.rolls_off[self.best]:
            self.highest = [self.highest[-1 if levels.later_wins[self.best] else 0]]
        if hands and not levels.rolls_off[self.worst]:
            self.lowest = [self.lowest[0 if levels.later_wins[self.worst] else -1]]


def _mix(one: Floats, other: Floats, chance_of_other: Floats) -> Floats:
    return one * (1 - chance_of_other) + other * chance_of_other


def with_fair_draw(stakes: Floats) -> Floats:
    """Winner and loser of a roll-off are drawn apart, so where all are equal one may be both.

    Such a draw passes the win to one of the others.
    """
    seats = np.arange(len(stakes))
    stakes = stakes.copy()
    stakes[seats, seats] = 0
    stakes[seats, seats] = stakes.sum(axis=0) / (len(seats) - 1)
    return stakes

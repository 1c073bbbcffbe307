"""What each way to finish a turn means for a round, given the hands before it.

Seats count from the leader. A stake is any row of numbers that depends on how the round ends, such
as everyone's chance of losing the half: `stakes[winner, loser, worth]`.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import groupby, product
from math import prod
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from games.rules.entries import BONUS_THROW
from games.rules.hands import Hand
from games.rules.house_rules import HouseRules
from games.rules.rounds import counts_pips
from games.rules.state import State
from games.rules.turns import next_turn

from .arrays import Floats, Ints, as_shares
from .endings import Endings
from .followers import Followers, followers_of
from .levels import Extreme
from .turn_tree import FINISHES
from .turns import Strategy, TurnSolver, turn_solver

# By the followers' limit and whether pips count, then by how many are to come.
AllEndings = dict[tuple[int, bool], list[Endings]]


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
class Hands:
    """The finishes of a turn that the same followers will face, by their distinct levels."""

    followers: Followers
    levels: Ints
    of_finish: Ints  # the place in `levels`
    worst: Extreme  # after each of them
    marks: Ints


@dataclass(frozen=True, eq=False)
class TurnForRound:
    """A turn that is played for the round alone."""

    solver: TurnSolver
    hands: tuple[Hands, ...]  # only the leader has several, as the throws set the others' limit
    to_come: int

    def losers(self, lowest: Sequence[int], seat: int) -> Floats:
        """[finish, seat]: the chance of losing, if these seats have the worst hand so far."""
        parts = []
        for hands in self.hands:
            losers, taken = hands.followers.losers[self.to_come][hands.marks], hands.worst.taken
            by_seat = np.zeros((len(losers), seat + 1 + self.to_come))
            by_seat[:, seat:] = losers
            by_seat[:, seat] *= taken
            for holder in lowest:
                by_seat[:, holder] = losers[:, 0] * (1 - taken) / len(lowest)
            parts.append(by_seat.take(hands.of_finish, axis=0))
        return np.concatenate(parts)

    @cached_property
    def strategy(self) -> Strategy:
        return self.solver.solve(self.losers((), 0)[:, 0])


@lru_cache(maxsize=512)
def _following(followers: Followers, to_come: int, level: int, sharing: int) -> TurnForRound:
    levels = followers.levels
    worst = levels.worst_after(level, sharing, levels.all)
    hands = Hands(followers, levels.all, levels.of_finish, worst, followers.mark_of(worst))
    return TurnForRound(followers.turn, (hands,), to_come)


class RoundModel:
    def __init__(self, rules: HouseRules, kind: RoundKind, seats: int, most_seats: int) -> None:
        """Rounds of all sizes at a table of `most_seats` share their `Followers`."""
        self.kind, self.seats = kind, seats
        solver = turn_solver(rules, kind.leaders_limit)
        self._followers = [
            followers_of(rules, kind.followers_limits[finish.throws - 1], kind.pips, most_seats)
            for finish in FINISHES[: solver.first_cup]
        ]
        hands = []
        for followers, some in groupby(range(solver.first_cup), self._followers.__getitem__):
            levels, places = np.unique(followers.levels.of_finish[list(some)], return_inverse=True)
            worst = followers.levels.worst_after(-1, 0, levels)
            hands.append(Hands(followers, levels, places, worst, followers.mark_of(worst)))
        self.leading = TurnForRound(solver, tuple(hands), seats - 1)

    def led_to(self, endings: AllEndings, worths: int) -> Floats:
        """[node of the leader's turn, winner, loser, worth]: how the round ends from there."""
        shape = self.seats, self.seats, worths
        each_ending = with_fair_draw(np.eye(prod(shape)).reshape(*shape, -1))
        at_finishes = self.turn_after(()).expected(each_ending, endings)
        at_nodes = self.leading.solver.expected(self.leading.strategy, at_finishes)
        return as_shares(at_nodes).reshape(-1, *shape)

    def turn_after(self, before: Sequence[int]) -> "SeatedTurn":
        """Solve the next turn, given the finishes of this round so far."""
        if not before:
            return SeatedTurn(self.leading, 0, None, (), ())
        followers = self._followers[before[0]]
        levels = followers.levels
        hands = [levels.of_finish.item(finish) for finish in before]
        best, worst = min(hands), max(hands)
        highest = [seat for seat, level in enumerate(hands) if level == best]
        lowest = [seat for seat, level in enumerate(hands) if level == worst]
        if not levels.rolls_off[best]:
            highest = [highest[-1 if levels.later_wins[best] else 0]]
        if not levels.rolls_off[worst]:
            lowest = [lowest[0 if levels.later_wins[worst] else -1]]
        turn = _following(followers, self.seats - len(before) - 1, worst, len(lowest))
        return SeatedTurn(turn, len(before), best, highest, lowest)


round_model = lru_cache(maxsize=128)(RoundModel)


class SeatedTurn(NamedTuple):
    turn: TurnForRound
    seat: int
    best: int | None  # the level of the best hand so far
    highest: Sequence[int]  # the seats that it may go to
    lowest: Sequence[int]

    def losers(self) -> Floats:
        """[finish, seat]: the chance of losing the round."""
        return self.turn.losers(self.lowest, self.seat)

    def expected(self, stakes: Floats, endings: AllEndings) -> Floats:
        """Return the expectation as [finish, stake]. `stakes` must come from `with_fair_draw`."""
        seats, _losers, _worths, width = stakes.shape
        by_pair = stakes.reshape(seats * seats, -1, width)
        holders = list(product(self.highest or [0], self.lowest or [0]))
        # [winner and loser as `Endings` counts them, the two holders, worth, stake]
        at_stake = by_pair.take(_pairs(seats, self.seat, *holders[0]), axis=0)
        if len(holders) > 1:
            each = [by_pair.take(_pairs(seats, self.seat, *pair), axis=0) for pair in holders]
            at_stake = np.mean(each, axis=0)
        at_stake = at_stake.transpose(2, 0, 1, 3)
        parts = [self._expected(hands, at_stake, endings) for hands in self.turn.hands]
        return np.concatenate(parts)

    def _expected(self, hands: Hands, at_stake: Floats, endings: AllEndings) -> Floats:
        followers, levels, cases = hands.followers, hands.followers.levels, len(hands.levels)
        so_far = levels.count if self.best is None else self.best
        best = levels.best_after(so_far, len(self.highest), hands.levels)
        chances = endings[followers.kind][self.turn.to_come].chances(levels, hands.marks, best)
        by_run = at_stake.take(levels.run_worth, axis=0).reshape(chances[0].size, -1)
        by_holders = (chances.reshape(cases, -1) @ by_run).reshape(cases, 2, 2, -1)
        by_worst = _mix(by_holders[:, 0], by_holders[:, 1], best.taken[:, None, None])
        values = _mix(by_worst[:, 0], by_worst[:, 1], hands.worst.taken[:, None])
        return values.take(hands.of_finish, axis=0)


@lru_cache(maxsize=1024)
def _pairs(seats: int, seat: int, highest: int, lowest: int) -> Ints:
    """Numbers the pairs of seats for [winner and loser of `Endings`, the two holders].

    Each of the two hands stays with its earlier holder, or goes to `seat`.
    """
    to_come = range(seat + 1, seats)
    by_holders = [
        [winner * seats + loser for winner in (best, *to_come) for loser in (worst, *to_come)]
        for best in (highest, seat)
        for worst in (lowest, seat)
    ]
    return np.array(by_holders).T.copy()


def _mix(one: Floats, other: Floats, chance_of_other: Floats) -> Floats:
    mixed: Floats = other - one
    mixed *= chance_of_other
    mixed += one
    return mixed


def with_fair_draw(stakes: Floats) -> Floats:
    """Winner and loser of a roll-off are drawn apart, so where all are equal one may be both.

    Such a draw passes the win to one of the others.
    """
    seats = np.arange(len(stakes))
    stakes = stakes.copy()
    stakes[seats, seats] = 0
    stakes[seats, seats] = stakes.sum(axis=0) / (len(seats) - 1)
    return stakes

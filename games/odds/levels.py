"""The referee's ranking of hands, as numbers. Level 0 is the best, and equal hands share one."""

import dataclasses
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from games.rules.entries import RollOff
from games.rules.events import Round
from games.rules.fields import MOST_MATS, Worth
from games.rules.hands import Hand, kind_of, worths
from games.rules.house_rules import HouseRules
from games.rules.referee import apply, start
from games.rules.rounds import end_turn, ranking
from games.rules.state import State

from .arrays import Flags, Floats, Ints
from .turn_tree import finish_of, finishes_within


def round_worths(rules: HouseRules) -> list[Worth]:
    """List what a round can be worth. A built hand or a sum of pips may add the worth 1."""
    return list(dict.fromkeys([1, *worths(rules)]))


class Extreme(NamedTuple):
    """The worst or the best hand of a round, after one more hand. All are arrays."""

    level: Ints
    sharing: Ints  # how many would roll off for it; 1 where ties are broken otherwise
    taken: Floats  # the chance that it now belongs to the newcomer


class Levels:
    """Ranks the hands of turns with this limit. `pips` is the opening round that counts pips."""

    def __init__(self, rules: HouseRules, limit: int, pips: bool) -> None:
        opening = "pip_sum" if pips else "hands"
        table = start(dataclasses.replace(rules, opening=opening, mats=MOST_MATS), "AB")
        hands = tuple(
            Hand("A", dice, kind_of(dice, rules, built=built), throws, built)
            for dice, throws, built in finishes_within(rules, limit)
        )
        ranked = ranking(replace(table, hands=hands))
        self.of_finish = np.zeros(len(hands), dtype=np.intp)
        examples = ranked[:1]
        for better, hand in pairwise(ranked):
            if not _are_equal(table, better, hand):
                examples.append(hand)
            self.of_finish[finish_of(hand)] = len(examples) - 1
        self.count = len(examples)
        self.all = np.arange(self.count)

        ties = [_tie(table, hand) for hand in examples]
        self.rolls_off = np.array([rolled_off for rolled_off, _round in ties])
        self.later_wins = np.array([ended.winner == "B" for _rolled_off, ended in ties])
        known = round_worths(rules)
        self.worth = np.array([known.index("all" if r.schock_aus else r.mats) for _, r in ties])
        # A run is a stretch of levels with one worth.
        begins = np.diff(self.worth, prepend=-1) != 0
        self.run = begins.cumsum() - 1
        self.run_bounds = np.append(np.flatnonzero(begins), self.count)
        self.run_worth = self.worth[begins]

    def worst_after(self, level: Ints | int, sharing: Ints | int, hand: Ints) -> Extreme:
        """Level -1 stands for no hand so far."""
        tie = np.where(self.rolls_off[hand], 1 / (sharing + 1), ~self.later_wins[hand])
        return self._after(level, sharing, hand, hand > level, tie)

    def best_after(self, level: Ints | int, sharing: Ints | int, hand: Ints) -> Extreme:
        """Level `count` stands for no hand so far."""
        tie = np.where(self.rolls_off[hand], 1 / (sharing + 1), self.later_wins[hand])
        return self._after(level, sharing, hand, hand < level, tie)

    def _after(
        self, level: Ints | int, sharing: Ints | int, hand: Ints, beyond: Flags, tie: Floats
    ) -> Extreme:
        equal = hand == level
        return Extreme(
            np.where(beyond, hand, level),
            np.where(beyond, 1, sharing + (equal & self.rolls_off[hand])),
            np.where(equal, tie, beyond),
        )


def _are_equal(table: State, one: Hand, other: Hand) -> bool:
    """Of equal hands, the order of play decides which is ranked first."""
    first = ranking(replace(table, hands=(one, other)))[0]
    return first is not ranking(replace(table, hands=(other, one)))[0]


def _tie(table: State, hand: Hand) -> tuple[bool, Round]:
    """Return whether two players with this hand roll off, and how their round ends."""
    state, events = end_turn(replace(table, hands=(hand,)), replace(hand, player="B"))
    if state.roll_off:
        _state, events = apply(state, RollOff(loser="B"))
    assert isinstance(events[0], Round)
    return bool(state.roll_off), events[0]

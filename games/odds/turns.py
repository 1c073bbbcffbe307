"""The best way through a turn, given the risk of each way to finish it.

A node is a finish, or a cup that is about to be cast with certain dice kept. The finishes come
first. A turn is solved from its last throw backwards.
"""

from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate, pairwise

import numpy as np

from games.rules.dice import Dice
from games.rules.house_rules import HouseRules

from .answers import EQUALLY_GOOD
from .arrays import Floats, Ints
from .turn_tree import Cast, finish_of, finishes_within, turn_tree

TURNS_AT_ONCE = 96  # what stays in the processor's cache

# A player's options after a cast with their nodes, in the order that decides between equals.
Options = tuple[tuple[Dice | None, int], ...]


class _Throw:
    """Casts that leave the same options are one case. Those with most options come first."""

    def __init__(self, casts: list[tuple[int, int, tuple[int, ...]]]) -> None:
        """Takes each cast's cup, its ways to fall, and the nodes that it offers."""
        cases = sorted({nodes for _cup, _ways, nodes in casts}, key=lambda case: (-len(case), case))
        numbers = {case: number for number, case in enumerate(cases)}
        self.cups = slice(casts[0][0], casts[-1][0] + 1)
        self.chances = np.zeros((self.cups.stop - self.cups.start, len(cases)))  # [cup, case]
        for cup, ways, nodes in casts:
            self.chances[cup - self.cups.start, numbers[nodes]] += ways / 216
        most = len(cases[0])
        # For one turn: [case, option], filled up by repeating the last.
        self.options = np.array([case + case[-1:] * (most - len(case)) for case in cases])
        self.cases = np.arange(len(cases))
        # For many turns: everyone's first option, then the second of those that have one, etc.
        columns = [[case[n] for case in cases if n < len(case)] for n in range(most)]
        self.offers = np.concatenate(columns)
        ends = accumulate(map(len, columns), initial=0)
        self.stands, *self.keeps = (slice(*pair) for pair in pairwise(ends))
        self.sums = [_Sum(self.offers, self.stands)]
        if self.keeps:
            self.sums.append(_Sum(self.offers, slice(len(cases), None)))


class _Sum:
    """Adds up some of the offers by the node that they lead to."""

    def __init__(self, offers: Ints, some: slice) -> None:
        nodes = np.arange(offers[some].min(), offers[some].max() + 1)
        self.offers, self.nodes = some, slice(int(nodes[0]), int(nodes[-1]) + 1)
        self.matrix = (nodes[:, None] == offers[some]).astype(float)


@dataclass(frozen=True)
class Strategy:
    risks: Floats  # [node]
    picks: list[Ints]  # from the last throw backwards, [case]: the node that the player goes on to


class TurnSolver:
    def __init__(self, rules: HouseRules, limit: int) -> None:
        tree = turn_tree(rules, limit)
        self.first_cup = len(finishes_within(rules, limit))
        # A cup is named by the throws made before it, and what is kept.
        cups = dict.fromkeys((made, cast.kept) for made, casts in enumerate(tree) for cast in casts)
        self._cups = {cup: node for node, cup in enumerate(cups, self.first_cup)}
        self.options: dict[tuple[int, Dice, Dice], Options] = {}  # by throws, kept and dice
        self._backwards = [self._throw(made, casts) for made, casts in enumerate(tree)][::-1]

    def _throw(self, made: int, casts: list[Cast]) -> _Throw:
        numbered = []
        for cast in casts:
            keeping = ((keep, self._cups[made + 1, keep]) for keep in cast.keeps)
            options = ((None, finish_of(cast.hand)), *keeping)
            self.options[made + 1, cast.kept, cast.dice] = options
            nodes = tuple(node for _keep, node in options)
            numbered.append((self._cups[made, cast.kept], cast.ways, nodes))
        return _Throw(numbered)

    def solve(self, finish_risks: Floats) -> Strategy:
        risks = self._with_room_for_cups(finish_risks)
        picks = []
        for throw in self._backwards:
            if throw.keeps:
                offered = risks.take(throw.options)
                good = offered <= offered.min(axis=1, keepdims=True) + EQUALLY_GOOD
                picks.append(throw.options[throw.cases, good.argmax(axis=1)])
            else:
                picks.append(throw.offers)
            risks[throw.cups] = throw.chances @ risks.take(picks[-1])
        return Strategy(risks, picks)

    def expected(self, strategy: Strategy, at_finishes: Floats) -> Floats:
        """[node, ...]: what the values [finish, ...] come to."""
        values = self._with_room_for_cups(at_finishes)
        for throw, picks in zip(self._backwards, strategy.picks, strict=True):
            values[throw.cups] = throw.chances @ values.take(picks, axis=0)
        return values

    def finish_chances(self, finish_risks: Floats) -> Floats:
        """[finish, turn]: how each of many turns ends, played as `solve` would from its start."""
        chances = np.empty(finish_risks.shape)
        for first in range(0, finish_risks.shape[1], TURNS_AT_ONCE):
            some = slice(first, first + TURNS_AT_ONCE)
            chances[:, some] = self._finish_chances(finish_risks[:, some])
        return chances

    def _finish_chances(self, finish_risks: Floats) -> Floats:
        risks = self._with_room_for_cups(finish_risks)
        weighed = []
        for throw in self._backwards:
            offered = risks.take(throw.offers, axis=0)
            least = offered[throw.stands].copy()
            for keep in throw.keeps:
                have_it = least[: keep.stop - keep.start]
                np.minimum(have_it, offered[keep], out=have_it)
            risks[throw.cups] = throw.chances @ least
            weighed.append((throw, offered, least))

        reached = np.zeros(risks.shape)
        reached[self.first_cup] = 1
        for throw, offered, least in reversed(weighed):
            undecided: Floats = throw.chances.T @ reached[throw.cups]
            taken = undecided
            if throw.keeps:
                good_enough, taken = least + EQUALLY_GOOD, offered
                for option in (throw.stands, *throw.keeps):
                    cases = option.stop - option.start
                    good = offered[option] <= good_enough[:cases]
                    undecided[:cases] -= np.multiply(undecided[:cases], good, out=taken[option])
            for part in throw.sums:
                reached[part.nodes] += part.matrix @ taken[part.offers]
        return reached[: self.first_cup]

    def _with_room_for_cups(self, at_finishes: Floats) -> Floats:
        values = np.empty((self.first_cup + len(self._cups), *at_finishes.shape[1:]))
        values[: self.first_cup] = at_finishes
        return values


turn_solver = lru_cache(maxsize=24)(TurnSolver)

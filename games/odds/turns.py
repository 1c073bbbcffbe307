"""The best way through a turn, given the risk of each way to finish it.

A node is a finish, or a cup that is about to be cast with certain dice kept. The finishes come
first. Arrays have a row for each node, and a column for each of many turns solved at once.
"""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from games.rules.dice import Dice
from games.rules.house_rules import HouseRules

from .answers import EQUALLY_GOOD
from .arrays import Floats, Ints
from .turn_tree import Cast, finish_of, finishes_within, turn_tree

# A player's options after a cast, in the order that decides between equally good ones.
Options = tuple[tuple[Dice | None, int], ...]


@dataclass(frozen=True)
class _Throw:
    cups: slice  # of the nodes
    chances: Floats  # [cup, cast]
    options: Ints  # [option, cast]: nodes, filled up by repeating the last


@dataclass(frozen=True)
class Strategy:
    risks: Floats  # [node, column]
    picks: list[Ints]  # for each throw [cast, column]: the node that the player goes on to


class TurnSolver:
    def __init__(self, rules: HouseRules, limit: int) -> None:
        tree = turn_tree(rules, limit)
        self.finishes = finishes_within(rules, limit)
        # A cup is named by the throws made before it, and what is kept.
        cups = dict.fromkeys((made, cast.kept) for made, casts in enumerate(tree) for cast in casts)
        self._cups = {cup: node for node, cup in enumerate(cups, len(self.finishes))}
        self.first_cup = len(self.finishes)
        self.nodes = len(self.finishes) + len(cups)
        self.options: dict[tuple[int, Dice, Dice], Options] = {}  # by throws, kept and dice
        self._throws = [self._throw(made, casts) for made, casts in enumerate(tree)]

    def _throw(self, made: int, casts: list[Cast]) -> _Throw:
        cups = [self._cups[made, cast.kept] for cast in casts]
        chances = np.zeros((cups[-1] + 1 - cups[0], len(casts)))
        nodes = []
        for number, cast in enumerate(casts):
            chances[cups[number] - cups[0], number] = cast.ways / 216
            keeping = ((keep, self._cups[made + 1, keep]) for keep in cast.keeps)
            options = ((None, finish_of(cast.hand)), *keeping)
            self.options[made + 1, cast.kept, cast.dice] = options
            nodes.append([node for _keep, node in options])
        most = max(map(len, nodes))
        filled = np.array([row + row[-1:] * (most - len(row)) for row in nodes])
        return _Throw(slice(cups[0], cups[-1] + 1), chances, np.ascontiguousarray(filled.T))

    def solve(self, finish_risks: Floats) -> Strategy:
        risks = self._with_room_for_cups(finish_risks)
        picks = []
        for throw in reversed(self._throws):
            offered = risks.take(throw.options, axis=0)
            least = offered.min(axis=0)
            risks[throw.cups] = throw.chances @ least
            if len(throw.options) == 1:
                picks.append(throw.options.T)
                continue
            first_good = (offered <= least + EQUALLY_GOOD).argmax(axis=0)
            picks.append(throw.options[first_good, np.arange(len(least))[:, None]])
        return Strategy(risks, picks[::-1])

    def finish_chances(self, strategy: Strategy) -> Floats:
        """[finish, column]: how a turn ends that is played this way from its start."""
        columns = strategy.risks.shape[1]
        reached = np.zeros(strategy.risks.shape)
        reached[self.first_cup] = 1
        for throw, picks in zip(self._throws, strategy.picks, strict=True):
            cast = throw.chances.T @ reached[throw.cups]
            cells = picks * columns + np.arange(columns)
            reached += np.bincount(cells.ravel(), cast.ravel(), reached.size).reshape(-1, columns)
        return reached[: self.first_cup]

    def expected(self, strategy: Strategy, at_finishes: Floats) -> Floats:
        """What the values at the finishes come to at every node, for a strategy of one column."""
        values = self._with_room_for_cups(at_finishes)
        for throw, picks in zip(self._throws[::-1], strategy.picks[::-1], strict=True):
            values[throw.cups] = throw.chances @ values.take(picks[:, 0], axis=0)
        return values

    def _with_room_for_cups(self, at_finishes: Floats) -> Floats:
        values = np.empty((self.nodes, at_finishes.shape[1]))
        values[: self.first_cup] = at_finishes
        return values


turn_solver = lru_cache(maxsize=24)(TurnSolver)

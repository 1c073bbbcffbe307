"""How those who follow the leader play, when each wants only not to lose this round.

All that such a player needs to know is the mark to beat: the level of the worst hand so far, and
how many share it. In arrays over losers, 0 is whoever holds the mark, and 1 onwards are those
still to come.
"""

from functools import lru_cache

import numpy as np

from games.rules.house_rules import HouseRules

from .arrays import Floats, Ints
from .levels import Extreme, Levels
from .turns import turn_solver


class Followers:
    """How those after the leader play, with this limit of throws, in rounds of up to `players`."""

    def __init__(self, rules: HouseRules, limit: int, pips: bool, players: int) -> None:
        self.turn = turn_solver(rules, limit)
        self.levels = Levels(rules, limit, pips)
        self.kind, self.players = (limit, pips), players
        # By how many are still to come: [mark, loser].
        self.losers: list[Floats] = [np.ones((len(self.marks(0)[0]), 1))]
        for to_come in range(1, players):
            self.losers.append(self._losers(to_come))

    def most_sharing(self, to_come: int) -> int:
        return self.players - to_come if self.levels.rolls_off.any() else 1

    def marks(self, to_come: int) -> tuple[Ints, Ints]:
        """Return the level of each mark, and how many players share it."""
        numbers = np.arange(self.most_sharing(to_come) * self.levels.count)
        return numbers % self.levels.count, numbers // self.levels.count + 1

    def mark_of(self, worst: Extreme) -> Ints:
        return (worst.sharing - 1) * self.levels.count + worst.level

    def next_hand(self, to_come: int) -> tuple[Floats, Ints, Floats]:
        """Three arrays [mark, level] about the hand of the first of those to come.

        They are its chance, the mark after it, and the chance that it takes over the mark.
        """
        level, sharing = self.marks(to_come)
        worst = self.levels.worst_after(level[:, None], sharing[:, None], self.levels.all)
        mark = self.mark_of(worst)
        risks = worst.taken * self.losers[to_come - 1][mark, 0]
        finishes = self.turn.finish_chances(risks.T[self.levels.of_finish])
        chances = finishes.T @ (self.levels.of_finish[:, None] == self.levels.all)
        return chances, mark, worst.taken

    def _losers(self, to_come: int) -> Floats:
        chances, mark, taken = self.next_hand(to_come)
        after = self.losers[to_come - 1][mark]
        holder_loses = chances * after[:, :, 0]
        return np.column_stack(
            [
                (holder_loses * (1 - taken)).sum(axis=1),
                (holder_loses * taken).sum(axis=1),
                np.einsum("mh,mhl->ml", chances, after[:, :, 1:]),
            ]
        )


followers_of = lru_cache(maxsize=64)(Followers)

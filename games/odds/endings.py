"""How a round ends from any point on: who wins, who loses, and with what best hand.

The half depends on all three, where a player's choice depends on the loser alone. In the axes of
winners and losers, 0 is whoever holds that hand now, and 1 onwards are those still to come.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from .arrays import Floats, Ints
from .followers import Followers
from .levels import Extreme, Levels


@dataclass(frozen=True)
class Endings:
    """The chances of how a round ends while a given number of players have yet to roll.

    Each mark has a row for every level that the best hand can have, which is down to its own.
    """

    mark_levels: Ints
    beaten: Floats  # [row, winner, loser]: a better hand than this level wins
    held: Floats  # [sharing - 1, row, winner, loser]: this level wins

    @cached_property
    def _first_rows(self) -> Ints:
        rows: Ints = (self.mark_levels + 1).cumsum() - (self.mark_levels + 1)
        return rows

    def chances(self, levels: Levels, mark: Ints, best: Extreme) -> Floats:
        """[case, run of the winning hand, winner, loser] for cases of a mark and a best hand."""
        first = self._first_rows[mark]
        bounds = first[:, None] + np.minimum(levels.run_bounds, best.level[:, None])
        beaten = self.beaten.take(bounds, axis=0)
        chances: Floats = beaten[:, 1:] - beaten[:, :-1]
        held = self.held[best.sharing - 1, first + best.level]
        chances[np.arange(len(mark)), levels.run[best.level], : held.shape[1]] += held
        return chances


def work_out_endings(followers: Followers) -> Iterator[Endings]:
    """Yield the endings of a round with nobody left to roll, then with one player, and so on."""
    levels = followers.levels
    # [level, mark, sharing, winner, loser]: the chance that the round is won on this level, when
    # so many have reached it and nobody has done better.
    marks, sharing = len(followers.marks(0)[0]), followers.most_sharing(0) + 1
    won: Floats = np.ones((levels.count, marks, sharing, 1, 1))
    won[:, :, 0] = 0
    for to_come in range(followers.players):
        if to_come:
            won = _with_one_more(followers, to_come, won)
        yield _packed(levels, followers.marks(to_come)[0], won)


def _with_one_more(followers: Followers, to_come: int, later: Floats) -> Floats:
    levels = followers.levels
    chances, mark_after, taken = followers.next_hand(to_come)
    marks, sharing = np.arange(len(chances)), np.arange(followers.most_sharing(to_come) + 1)
    # [whether the newcomer takes over the mark, mark, level]
    moves = np.stack([chances * (1 - taken), chances * taken])
    # [the same, mark, mark afterwards], summed over the hands that are worse than `level`
    worse = np.zeros((2, len(marks), later.shape[1]))
    won = np.zeros((levels.count, len(marks), len(sharing), to_come + 1, to_come + 1))
    so_far = np.where(sharing, levels.all[:, None], levels.count)
    best = levels.best_after(so_far, sharing, levels.all[:, None])
    for level in reversed(range(levels.count)):
        unreached = later[level, :, : len(sharing)]
        below = (worse @ unreached.reshape(len(unreached), -1)).reshape(2, -1, *unreached.shape[1:])
        _add(won[level], below, np.zeros(len(sharing)))

        reached = later[level][mark_after[:, level, None], best.sharing[level]]
        _add(won[level], moves[:, :, level, None, None, None] * reached, best.taken[level])
        worse[:, marks, mark_after[:, level]] += moves[:, :, level]
    return won


def _add(won: Floats, later: Floats, takes_best: Floats) -> None:
    """Adds chances as those behind the newcomer see them, to whom the newcomer is a holder too."""
    mark_stays, mark_taken = later
    losers = np.concatenate(
        [mark_stays[..., :1], mark_taken[..., :1], (mark_stays + mark_taken)[..., 1:]], axis=-1
    )
    won[:, :, 0] += losers[:, :, 0] * (1 - takes_best[:, None])
    won[:, :, 1] += losers[:, :, 0] * takes_best[:, None]
    won[:, :, 2:] += losers[:, :, 1:]


def _packed(levels: Levels, mark_levels: Ints, won: Floats) -> Endings:
    mark, level = np.nonzero(levels.all <= mark_levels[:, None])
    beaten = np.zeros_like(won[:, :, 0])
    np.cumsum(won[:-1, :, 0], axis=0, out=beaten[1:])
    held = won[level, mark, 1:].swapaxes(0, 1)
    # Under most rules nobody wins by equalling a hand.
    if not held[:, :, 1:].any():
        held = held[:, :, :1]
    # These are most of the tables' size, and seven digits are plenty.
    return Endings(mark_levels, beaten[level, mark].astype("f4"), held.astype("f4", order="C"))

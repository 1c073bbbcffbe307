"""A round of the last two in a half, in which both play for the half.

It is a game of open information in which one's gain is the other's loss, so it is solved from its
end: the follower's best reply to each hand, and then the leader's best turn. Many duels are solved
at once. `leader_loses[duel, winner, worth]` is the leader's chance of then losing the half.
"""

import numpy as np

from .arrays import Floats
from .rounds import Hands, RoundModel
from .turns import TURNS_AT_ONCE


def after_best_reply(model: RoundModel, leader_loses: Floats) -> Floats:
    """[the leader's finish, duel, winner, worth]: how each duel ends."""
    return np.concatenate([_replied(hands, leader_loses) for hands in model.leading.hands])


def _replied(led: Hands, leader_loses: Floats) -> Floats:
    duels, _winners, worths = leader_loses.shape
    levels, turn = led.followers.levels, led.followers.turn
    best = levels.best_after(led.levels[:, None], 1, levels.all)
    # [the leader's level, the follower's, winner and worth]
    ends = np.zeros((*best.level.shape, 2 * worths))
    worth, taken = levels.worth[best.level][:, :, None], best.taken[:, :, None]
    np.put_along_axis(ends, worth, 1 - taken, axis=2)
    np.put_along_axis(ends, worths + worth, taken, axis=2)

    follower_loses = (1 - leader_loses).reshape(duels, -1).T
    chances = np.empty((len(ends), duels, 2 * worths))
    at_once = max(1, TURNS_AT_ONCE // duels)
    for first in range(0, len(ends), at_once):
        some = ends[first : first + at_once].take(levels.of_finish, axis=1)
        risks = (some @ follower_loses).swapaxes(0, 1)
        replies = turn.finish_chances(risks.reshape(len(risks), -1)).reshape(risks.shape)
        chances[first : first + at_once] = replies.transpose(1, 2, 0) @ some
    return chances.reshape(-1, duels, 2, worths).take(led.of_finish, axis=0)


def duel_endings(model: RoundModel, leader_loses: Floats) -> Floats:
    """[duel, winner, worth]: how each duel ends, from its start."""
    replied = after_best_reply(model, leader_loses)
    risks = np.einsum("fdwx,dwx->fd", replied, leader_loses)
    endings: Floats = np.einsum("fd,fdwx->dwx", model.leading.solver.finish_chances(risks), replied)
    return endings

"""A round of the last two in a half, in which both play for the half.

It is a game of open information in which one's gain is the other's loss, so it is solved from its
end: the follower's best reply to each hand, and then the leader's best turn.
"""

import numpy as np

from .arrays import Floats, Ints
from .followers import Followers
from .rounds import RoundModel


def after_best_reply(model: RoundModel, leader_loses: Floats) -> Floats:
    """[the leader's finish, duel, winner, worth]: how each of several duels ends.

    `leader_loses[duel, winner, worth]` is the leader's chance of then losing the half.
    """
    duels, _winners, worths = leader_loses.shape

    def of_levels(followers: Followers, led: Ints, _limit: int) -> Floats:
        levels, turn = followers.levels, followers.turn
        best = levels.best_after(led[:, None], 1, levels.of_finish)
        worth = np.eye(worths)[levels.worth[best.level]]
        taken = best.taken[:, :, None]
        # [the leader's level, the follower's finish, winner and worth]
        ends = np.concatenate([worth * (1 - taken), worth * taken], axis=2)
        risks = ends.swapaxes(0, 1) @ (1 - leader_loses).reshape(duels, -1).T
        replies = turn.finish_chances(turn.solve(risks.reshape(len(risks), -1)))
        chances: Floats = replies.reshape(risks.shape).transpose(1, 2, 0) @ ends
        return chances.reshape(len(led), duels, 2, worths)

    return model.by_finish((), of_levels)


def duel_endings(model: RoundModel, leader_loses: Floats) -> Floats:
    """[duel, winner, worth]: how each duel ends, from its start."""
    replied, turn = after_best_reply(model, leader_loses), model.turn(())
    finishes = turn.finish_chances(turn.solve((replied * leader_loses).sum(axis=(2, 3))))
    endings: Floats = np.einsum("fd,fdwx->dwx", finishes, replied)
    return endings

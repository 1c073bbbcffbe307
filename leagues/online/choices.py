"""How a turn is played for somebody else. A choice is the dice to keep, or None for standing."""

from games.rules.dice import Dice
from games.rules.state import State
from games.rules.turns import hand_rolled, keeps

DECENT: Dice = (6, 4, 2)


def usual_choice(state: State) -> Dice | None:
    """Keep ones, and stand on any decent hand. It looks under no other cup."""
    assert state.turn is not None
    if not state.turn.throws:
        return ()
    hand = hand_rolled(state.turn, state.rules)
    if hand.kind != "plain" or hand.dice >= DECENT:
        return None
    return max(keeps(state), key=lambda kept: (kept.count(1), -len(kept)), default=None)

"""Plays games by chance, for the demo and the benchmarks."""

import random
from collections.abc import Sequence

from games.rules import referee
from games.rules.dice import high_to_low
from games.rules.entries import Roll
from games.rules.hands import kind_of
from games.rules.house_rules import HouseRules
from games.rules.turns import keeps


def play_out(rules: HouseRules, players: Sequence[str], chance: random.Random) -> list[Roll]:
    """Every roll of a game whose players keep their ones and stand on any decent hand."""
    state, rolls = referee.start(rules, players), []
    while turn := state.turn:
        kept = max(keeps(state), key=lambda keep: (keep.count(1), -len(keep)))
        dice = high_to_low(tuple(chance.randint(1, 6) for _ in range(3 - len(kept))))
        faces = high_to_low(kept + dice)
        stand = kind_of(faces, rules, built=bool(kept)) != "plain" or faces >= (6, 4, 2)
        rolls.append(Roll(turn.player, dice, kept, stand))
        state, _events = referee.apply(state, rolls[-1])
    return rolls

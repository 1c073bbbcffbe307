"""The server's dice."""

import secrets

from games.rules.dice import Dice, high_to_low


def face() -> int:
    return secrets.randbelow(6) + 1


def cast(count: int) -> Dice:
    return high_to_low(face() for _ in range(count))

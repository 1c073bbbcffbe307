"""The usual club is as large as one real club's whole history."""

import random

from games.rules.entries import Roll
from games.rules.house_rules import HouseRules
from games.simulation import play_out

PLAYERS = ("Anna", "Jörg", "Cem", "Käthe", "Mia", "Olaf", "Pia", "Rudi", "Sven", "Tanja", "Uwe")
EVENINGS = 73
GAMES = 2181
FULL_EVENING = 30
# The simulated players drag a game out. Without the longer ones a game has about 90 rolls.
MOST_ROLLS = 125

TABLES = 16
PHONES = 1000


def usual_game(seats: list[str], chance: random.Random) -> list[Roll]:
    games = (play_out(HouseRules(), seats, chance) for _ in range(1000))
    return next(rolls for rolls in games if len(rolls) <= MOST_ROLLS)

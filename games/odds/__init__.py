"""Exact odds under any house rules. See docs/developing/odds-model.md.

What is named here works without NumPy. `tables`, `position` and `review` load it.
"""

from .answers import Account, Choice, Decision, Limit, Odds, Review, ReviewStep
from .rarity import Rarity, rarities
from .setups import MOST_MATS, MOST_PLAYERS, VERSION, Setup, limit_of, setup_of, states_of

__all__ = [
    "MOST_MATS",
    "MOST_PLAYERS",
    "VERSION",
    "Account",
    "Choice",
    "Decision",
    "Limit",
    "Odds",
    "Rarity",
    "Review",
    "ReviewStep",
    "Setup",
    "limit_of",
    "rarities",
    "setup_of",
    "states_of",
]

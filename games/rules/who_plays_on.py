"""Where lost halves lead, worked out ahead for a phone that cannot reach the referee."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from string import ascii_lowercase

from .entries import HalfEntry
from .house_rules import HouseRules
from .referee import apply, start
from .seats import MOST_PLAYERS
from .state import State

LETTERS = ascii_lowercase[:MOST_PLAYERS]


@lru_cache(maxsize=64)
def who_plays_on(rules: HouseRules) -> Mapping[str, str]:
    """For each run of lost halves after which not everyone plays on, those who do.

    Players are lettered as they first lose: {"aa": "", "ab": "ab"} says that two halves lost by
    one player end the game, and that two different losers go on alone.
    """
    return dict(_runs(start(rules, LETTERS), ""))


def _runs(state: State, run: str) -> Iterator[tuple[str, str]]:
    for loser in LETTERS[: len(set(run)) + 1]:
        if loser not in state.playing:
            continue
        after, _events = apply(state, HalfEntry(loser))
        playing = "".join(after.playing) if after.status == "playing" else ""
        if playing != LETTERS:
            yield run + loser, playing
        if playing:
            yield from _runs(after, run + loser)

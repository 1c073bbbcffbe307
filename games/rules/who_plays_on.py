"""What the referee works out ahead, for a phone that cannot wait for its answer."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from string import ascii_lowercase

from msgspec.structs import replace

from .entries import HalfEntry, HandEntry, RoundEntry
from .fields import MOST_PLAYERS
from .house_rules import HouseRules
from .referee import apply, start
from .state import State, Turn

LETTERS = ascii_lowercase[:MOST_PLAYERS]


@lru_cache(maxsize=64)
def who_plays_on(rules: HouseRules) -> Mapping[str, str]:
    """Map each run of lost halves after which not everyone plays on to those who do.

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


def who_throws_next(state: State) -> tuple[list[str], dict[int, int]]:
    """Whose turns follow in this round, and their limit for each length of the running turn."""
    assert state.turn is not None
    limits = {}
    for throws in range(1, state.turn.limit + 1):
        if (after := _after_a_hand(state, throws)) and after.turn:
            limits[throws] = after.turn.limit
    players = []
    while (after := _after_a_hand(state, 1)) and after.turn:
        players.append(after.turn.player)
        state = after
    return players, limits


def _after_a_hand(state: State, throws: int) -> State | None:
    """Return None if the hand ends the round, because all that follows depends on the dice."""
    assert state.turn is not None
    player = state.turn.player
    unrolled = replace(state, turn=Turn(player, 0, state.turn.limit))
    after, _events = apply(unrolled, HandEntry(player, (2, 2, 1), throws))
    return after if len(after.hands) > len(state.hands) else None


def mats_to_spare(state: State) -> int:
    """Count the mats that rounds can cost with the half going on and nobody out."""
    if state.stock < 2:
        return 0
    after, _events = apply(state, RoundEntry(state.leader, state.stock - 1))
    return state.stock - 1 if after.stock == 1 and after.half == state.half else 0

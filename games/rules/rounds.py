"""Settling a round: who takes how many mats, and from where."""

from .events import Round
from .fields import Worth
from .halves import play_on
from .hands import Hand, best_first, worth_of
from .state import Outcome, State, replace
from .turns import next_turn


def end_turn(state: State, hand: Hand) -> Outcome:
    state = replace(state, hands=(*state.hands, hand))
    if len(state.hands) < len(state.playing):
        return next_turn(state), ()
    best, *_, worst = best_first(state.hands, state.rules)
    return settle(state, best.player, worst.player, worth_of(best.dice, best.kind, state.rules))


def settle(state: State, winner: str | None, loser: str, worth: Worth) -> Outcome:
    stock, mats, moved = _move_mats(state, winner, loser, worth)
    taken = mats[loser] - state.mats[loser]
    settled = Round(
        state.half.number, state.round, winner, loser, moved, worth == "all", state.hands, taken
    )
    leader = loser
    if not stock and state.rules.phase_two_leader == "most_mats":
        leader = max(state.playing_from(loser), key=mats.__getitem__)
    after = replace(
        state,
        stock=stock,
        mats=mats,
        leader=leader,
        round=state.round + 1,
        hands=(),
        last_round=settled,
        unsettled=state,
    )
    return play_on(after), (settled,)


def cut_short(state: State) -> tuple[Round, ...]:
    """Keeps on record the hands of a round that nobody will settle."""
    if not state.hands:
        return ()
    return (Round(state.half.number, state.round, None, None, 0, False, state.hands, 0),)


def _move_mats(
    state: State, winner: str | None, loser: str, worth: Worth
) -> tuple[int, dict[str, int], int]:
    """The stock and the mats afterwards, and how many changed place."""
    mats = dict(state.mats)
    if worth == "all":
        in_play = state.stock + sum(mats.values())
        return 0, dict.fromkeys(mats, 0) | {loser: in_play}, in_play - mats[loser]
    if state.stock:
        moved = min(worth, state.stock)
        mats[loser] += moved
        return state.stock - moved, mats, moved
    assert winner is not None
    moved = min(worth, mats[winner])
    mats[winner] -= moved
    if not _discarding(state):
        mats[loser] += moved
    return 0, mats, moved


def _discarding(state: State) -> bool:
    if state.rules.phase_two == "discard_when_two_remain":
        return len(state.playing) == 2
    return state.rules.phase_two == "discard"

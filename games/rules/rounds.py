"""Settling a round: who takes how many mats, and from where."""

from msgspec.structs import replace

from .entries import RollOff
from .errors import Illegal, gettext_noop
from .events import Round
from .fields import Worth
from .halves import play_on
from .hands import Hand, best_first, tie_break_of, worth_of
from .state import Outcome, State, Tie
from .turns import next_turn


def ranking(state: State) -> list[Hand]:
    """Return the hands of this round so far, best first."""
    if counts_pips(state):
        return sorted(state.hands, key=lambda hand: -sum(hand.dice))
    return best_first(state.hands, state.rules)


def counts_pips(state: State) -> bool:
    return state.rules.opening == "pip_sum" and state.is_first_round


def end_turn(state: State, hand: Hand) -> Outcome:
    state = replace(state, hands=(*state.hands, hand))
    if len(state.hands) < len(state.rolling):
        return next_turn(state), ()
    best, *_, worst = ranking(state)
    if counts_pips(state):
        return end_round(state, best.player, worst.player, 1)
    lowest, highest = _tied(state, worst), () if state.stock else _tied(state, best)
    if lowest or highest:
        return replace(state, turn=None, roll_off=Tie(lowest, highest)), ()
    return end_round(state, best.player, worst.player, worth_of(best.dice, best.kind, state.rules))


def _tied(state: State, hand: Hand) -> tuple[str, ...]:
    """Return the players who share this hand, if they have to roll off."""
    if tie_break_of(hand, state.rules) != "roll_off":
        return ()
    same = tuple(h.player for h in state.hands if (h.dice, h.kind) == (hand.dice, hand.kind))
    return same if len(same) > 1 else ()


def roll_off(state: State, entry: RollOff) -> Outcome:
    if state.roll_off is None:
        raise Illegal("no_roll_off", gettext_noop("No round is waiting for a roll-off."))
    _require_one_of(state.roll_off.lowest, entry.loser, "loser")
    _require_one_of(state.roll_off.highest, entry.winner, "winner")
    hands = ranking(state)
    loser = entry.loser or hands[-1].player
    winner = entry.winner or next(hand.player for hand in hands if hand.player != loser)
    require_two(winner, loser)
    return end_round(state, winner, loser, worth_of(hands[0].dice, hands[0].kind, state.rules))


def _require_one_of(tied: tuple[str, ...], player: str | None, attr: str) -> None:
    if tied and player is None:
        messages = {
            "loser": gettext_noop("Several share the worst hand. Who lost the roll-off?"),
            "winner": gettext_noop("Several share the best hand. Who won the roll-off?"),
        }
        raise Illegal("roll_off_needed", messages[attr], attr=attr)
    if player is not None and player not in tied:
        messages = {
            "loser": gettext_noop("%(player)s is in no roll-off for the worst hand."),
            "winner": gettext_noop("%(player)s is in no roll-off for the best hand."),
        }
        raise Illegal("not_tied", messages[attr], attr=attr, player=player)


def require_two(winner: str | None, loser: str) -> None:
    if winner == loser:
        message = gettext_noop("Winner and loser have to be two different players.")
        raise Illegal("winner_is_loser", message, attr="winner")


def loser_takes_all(state: State) -> bool:
    """Tell whether this round moves every mat, whatever its best hand is worth."""
    return state.rules.format == "one_round" or "round" in state.sudden_death


def end_round(state: State, winner: str | None, loser: str, worth: Worth) -> Outcome:
    at_stake: Worth = "all" if loser_takes_all(state) else worth
    stock, mats, moved = _move_mats(state, winner, loser, at_stake)
    ended = Round(
        half=state.half.number,
        number=state.round,
        winner=winner,
        loser=loser,
        mats=moved,
        schock_aus=worth == "all",
        hands=state.hands,
        taken=mats[loser] - state.mats[loser],
        with_stock=bool(state.stock),
    )
    after = replace(
        state,
        stock=stock,
        mats=mats,
        leader=loser,
        round=state.round + 1,
        hands=(),
        roll_off=None,
        last_round=ended,
        unsettled=state,
    )
    return play_on(after, round_loser=loser), (ended,)


def cut_short(state: State) -> tuple[Round, ...]:
    """Keeps on record the hands of a round that will never end."""
    if not state.hands:
        return ()
    where = state.half.number, state.round
    return (Round(*where, None, None, 0, False, state.hands, 0, bool(state.stock)),)


def _move_mats(
    state: State, winner: str | None, loser: str, worth: Worth
) -> tuple[int, dict[str, int], int]:
    """Return the stock and the mats afterwards, and how many changed place."""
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

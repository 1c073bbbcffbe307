"""Starts a game and judges each entry: a state goes in, the next state and its events come out."""

from collections.abc import Iterable

from . import seats
from .entries import (
    Entry,
    HalfEntry,
    HandEntry,
    Join,
    Leave,
    Penalty,
    Result,
    Roll,
    RoundEntry,
    Ruling,
    Stand,
    Void,
)
from .errors import Illegal, Malformed, gettext_noop
from .events import Rolled
from .halves import begin_half, end_game, end_half, with_half
from .house_rules import HouseRules
from .rounds import cut_short, end_turn, settle
from .state import Outcome, State, replace
from .turns import after_roll, hand_rolled, hand_told, turn_of


def start(rules: HouseRules, players: Iterable[str], starter: str | None = None) -> State:
    seating = tuple(players)
    if not seats.FEWEST_PLAYERS <= len(seating) <= seats.MOST_PLAYERS:
        raise Malformed(
            "invalid",
            gettext_noop("A game has %(least)s to %(most)s players."),
            attr="players",
            least=seats.FEWEST_PLAYERS,
            most=seats.MOST_PLAYERS,
        )
    for player in seating:
        if seating.count(player) > 1:
            message = gettext_noop("%(player)s can take only one seat.")
            raise Malformed("invalid", message, attr="players", player=player)
    leader = seating[0] if starter is None else starter
    if leader not in seating:
        message = gettext_noop("The starter has to be one of the players.")
        raise Malformed("invalid", message, attr="starter")
    return begin_half(State(rules, seating, stock=0, mats={}, playing=(), leader=leader), leader)


def apply(state: State, entry: Entry) -> Outcome:
    if isinstance(entry, Ruling) and state.unsettled:
        return _round(state.unsettled, entry)
    if state.status == "void":
        raise Illegal("game_over", gettext_noop("This game is void. Undo that to go on with it."))
    if state.status == "finished" and not isinstance(entry, Void):
        raise Illegal(
            "game_over", gettext_noop("This game is over. Start a new one, or correct an entry.")
        )
    if state.unsettled:
        state = replace(state, unsettled=None)
    match entry:
        case Roll():
            return _roll(state, entry)
        case Stand():
            return end_turn(state, hand_rolled(turn_of(state, entry.player), state.rules))
        case HandEntry():
            return end_turn(state, hand_told(state, entry))
        case RoundEntry():
            return _round(state, entry)
        case HalfEntry():
            return _half(state, entry), cut_short(state)
        case Result():
            return _result(state, entry.loser), cut_short(state)
        case Penalty():
            return seats.penalty(state, entry.player), ()
        case Leave():
            return seats.leave(state, entry.player), ()
        case Join():
            return seats.join(state, entry), ()
        case Void():
            void = replace(state, status="void", loser=None, durchmarsch=False, hands=(), turn=None)
            return void, cut_short(state)
        case Ruling():
            message = gettext_noop("A ruling comes directly after a settled round.")
            raise Illegal("nothing_to_rule", message)
    raise TypeError(f"Only a Log can resolve an {entry.type}.")


def _roll(state: State, entry: Roll) -> Outcome:
    turn = after_roll(state, entry)
    rolled = Rolled(state.half.number, state.round, turn.player, turn.throws, turn.dice, turn.kept)
    if turn.throws < turn.limit and not entry.stand:
        return replace(state, turn=turn), (rolled,)
    state, events = end_turn(state, hand_rolled(turn, state.rules))
    return state, (rolled, *events)


def _round(state: State, entry: RoundEntry | Ruling) -> Outcome:
    seats.require_playing(state, entry.loser, "loser")
    if entry.winner == entry.loser:
        message = gettext_noop("Winner and loser have to be two different players.")
        raise Illegal("winner_is_loser", message, attr="winner")
    if entry.winner is not None:
        seats.require_playing(state, entry.winner, "winner")
    elif not state.stock:
        message = gettext_noop("The stock is empty, so the mats come from the winner. Who won?")
        raise Illegal("winner_needed", message, attr="winner")
    return settle(state, entry.winner, entry.loser, entry.mats)


def _half(state: State, entry: HalfEntry) -> State:
    seats.require_playing(state, entry.loser, "loser")
    for player in entry.schock_aus:
        if player not in state.half.players:
            message = gettext_noop("%(player)s did not play this half.")
            raise Illegal("not_playing", message, attr="schock_aus", player=player)
    return end_half(with_half(state, schock_aus=entry.schock_aus), entry.loser)


def _result(state: State, loser: str) -> State:
    seats.require_playing(state, loser, "loser")
    # Who lost the game lost its final; of any other half the result says nothing.
    return end_game(with_half(state, loser=loser) if state.half.final else state, loser)

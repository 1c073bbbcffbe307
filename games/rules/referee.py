"""Starts a game and judges each entry: a state goes in, the next state and its events come out."""

from collections.abc import Iterable

from msgspec.structs import replace

from . import seats
from .dice import high_to_low
from .entries import (
    Entry,
    HalfEntry,
    HandEntry,
    Join,
    Leave,
    Pause,
    Penalty,
    Result,
    Resume,
    Roll,
    RollOff,
    RoundEntry,
    Ruling,
    Stand,
    SuddenDeath,
    Tally,
    Void,
)
from .errors import Illegal, Malformed, gettext_noop
from .events import Rolled
from .fields import FEWEST_PLAYERS, MOST_PLAYERS
from .halves import begin_half, end_game, end_half, stop_play, with_all_out_but, with_half
from .hands import kind_of
from .house_rules import HouseRules
from .rounds import cut_short, end_round, end_turn, require_two, roll_off
from .state import Outcome, State, Tallied
from .turns import (
    after_roll,
    hand_rolled,
    hand_told,
    may_roll_again,
    require_possible_throws,
    turn_of,
)


def start(rules: HouseRules, players: Iterable[str], starter: str | None = None) -> State:
    seating = tuple(players)
    if not FEWEST_PLAYERS <= len(seating) <= MOST_PLAYERS:
        raise Malformed(
            "invalid",
            gettext_noop("A game has %(least)s to %(most)s players."),
            attr="players",
            least=FEWEST_PLAYERS,
            most=MOST_PLAYERS,
        )
    for player in seating:
        if seating.count(player) > 1:
            message = gettext_noop("%(player)s can take only one seat.")
            raise Malformed("invalid", message, attr="players", player=player)
    leader = seating[0] if starter is None else starter
    if leader not in seating:
        message = gettext_noop("The starter has to be one of the players.")
        raise Malformed("invalid", message, attr="starter")
    other_stock = dict(rules.mats_by_players).get(len(seating))
    empty = State(rules, seating, 0, mats={}, playing=(), leader=leader, other_stock=other_stock)
    return begin_half(empty, leader)


def apply(state: State, entry: Entry) -> Outcome:
    if isinstance(entry, Ruling) and state.unsettled:
        return _round(state.unsettled, entry)
    if state.status == "void":
        raise Illegal("game_over", gettext_noop("This game is void. Undo that to go on with it."))
    if state.status == "finished" and not isinstance(entry, Void | Tally):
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
        case Pause():
            return seats.pause(state, entry.player), ()
        case Resume():
            return seats.resume(state, entry.player), ()
        case RollOff():
            return roll_off(state, entry)
        case SuddenDeath():
            return replace(state, sudden_death=tuple(sorted({*state.sudden_death, entry.by}))), ()
        case Tally():
            return _tally(state, entry), ()
        case Void():
            void = replace(stop_play(state), status="void", loser=None, durchmarsch=False)
            return void, cut_short(state)
        case Ruling():
            message = gettext_noop("A ruling comes directly after a finished round.")
            raise Illegal("nothing_to_rule", message)
    raise TypeError(f"Only a Log can resolve an {entry.type}.")


def _roll(state: State, entry: Roll) -> Outcome:
    turn = after_roll(state, entry)
    rolled = Rolled(state.half.number, state.round, turn.player, turn.throws, turn.dice, turn.kept)
    if not entry.stand and may_roll_again(turn, state.rules):
        return replace(state, turn=turn), (rolled,)
    state, events = end_turn(state, hand_rolled(turn, state.rules))
    return state, (rolled, *events)


def _round(state: State, entry: RoundEntry | Ruling) -> Outcome:
    seats.require_rolling(state, entry.loser, "loser")
    require_two(entry.winner, entry.loser)
    if entry.winner is not None:
        seats.require_rolling(state, entry.winner, "winner")
    elif not state.stock:
        message = gettext_noop("The stock is empty, so the mats come from the winner. Who won?")
        raise Illegal("winner_needed", message, attr="winner")
    return end_round(state, entry.winner, entry.loser, entry.mats)


def _half(state: State, entry: HalfEntry) -> State:
    seats.require_playing(state, entry.loser, "loser")
    for player in entry.schock_aus:
        if player not in state.half.players:
            message = gettext_noop("%(player)s did not play this half.")
            raise Illegal("not_playing", message, attr="schock_aus", player=player)
    if entry.out:
        placed = [player for place in entry.out for player in place]
        if sorted([*placed, entry.loser]) != sorted(state.half.players):
            message = gettext_noop("Name everyone who played this half once, except its loser.")
            raise Illegal("wrong_order", message, attr="out")
        state = with_half(state, out=entry.out)
    elif len(state.playing) == 2:
        state = with_all_out_but(state, [entry.loser])
    return end_half(with_half(state, schock_aus=entry.schock_aus), entry.loser)


def _tally(state: State, entry: Tally) -> State:
    require_possible_throws(entry.throws, state.rules)
    if entry.player not in state.left:
        seats.require_seated(state, entry.player, "player")
    dice = high_to_low(entry.dice)
    tallied = Tallied(entry.player, dice, kind_of(dice, state.rules), entry.throws)
    return with_half(state, tallies=(*state.half.tallies, tallied))


def _result(state: State, loser: str) -> State:
    seats.require_playing(state, loser, "loser")
    # Who lost the game lost its final; of any other half the result says nothing.
    return end_game(with_half(state, loser=loser) if state.half.final else state, loser)

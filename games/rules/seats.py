"""Who is at the table, and what happens between rounds: penalties, pauses, leaving, joining."""

from msgspec.structs import replace

from .entries import Join
from .errors import Illegal, gettext_noop
from .fields import FEWEST_PLAYERS, MOST_PLAYERS
from .halves import play_on, with_half
from .state import State


def require_seated(state: State, player: str, attr: str) -> None:
    if player not in state.seated:
        message = gettext_noop("%(player)s has no seat in this game.")
        raise Illegal("not_playing", message, attr=attr, player=player)


def require_in_half(state: State, player: str, attr: str) -> None:
    require_seated(state, player, attr)
    if player not in state.mats:
        message = gettext_noop("%(player)s is not in the final.")
        raise Illegal("not_playing", message, attr=attr, player=player)


def require_playing(state: State, player: str, attr: str) -> None:
    require_in_half(state, player, attr)
    if player not in state.playing:
        message = gettext_noop(
            "%(player)s is out of this half. Name someone who still plays, "
            "or first record how the half ended or that %(player)s threw back in."
        )
        raise Illegal("not_playing", message, attr=attr, player=player)


def require_rolling(state: State, player: str, attr: str) -> None:
    require_playing(state, player, attr)
    if player in state.paused:
        message = gettext_noop("%(player)s is taking a break. First record that it is over.")
        raise Illegal("not_playing", message, attr=attr, player=player)


def pause(state: State, player: str) -> State:
    _require_between_rounds(state)
    require_in_half(state, player, "player")
    if player in state.paused:
        message = gettext_noop("%(player)s is taking a break already.")
        raise Illegal("cannot_pause", message, player=player)
    after = replace(state, paused=(*state.paused, player))
    if len(after.rolling) < FEWEST_PLAYERS:
        raise Illegal("cannot_pause", gettext_noop("Two players have to play on."))
    return play_on(after, _back_in(state))


def resume(state: State, player: str) -> State:
    _require_between_rounds(state)
    require_seated(state, player, "player")
    if player not in state.paused:
        message = gettext_noop("%(player)s is not taking a break.")
        raise Illegal("not_paused", message, player=player)
    return play_on(_without_pause(state, player), _back_in(state))


def _without_pause(state: State, player: str) -> State:
    return replace(state, paused=tuple(other for other in state.paused if other != player))


def penalty(state: State, player: str) -> State:
    _require_between_rounds(state)
    require_in_half(state, player, "player")
    stock, mats = state.stock, dict(state.mats)
    if stock:
        stock -= 1
    else:
        others = [other for other in state.playing_from(player) if other != player]
        mats[max(others, key=mats.__getitem__)] -= 1
    mats[player] += 1
    after = with_half(state, penalties=(*state.half.penalties, player))
    return play_on(replace(after, stock=stock, mats=mats), _back_in(state))


def leave(state: State, player: str) -> State:
    _require_between_rounds(state)
    require_seated(state, player, "player")
    if any(half.loser == player for half in state.halves):
        message = gettext_noop("%(player)s has lost a half and has to play the game to its end.")
        raise Illegal("cannot_leave", message, player=player)
    if len(state.seated) == FEWEST_PLAYERS:
        message = gettext_noop("Two players have to remain. Give a result, or void the game.")
        raise Illegal("cannot_leave", message)
    mats = dict(state.mats)
    held = mats.pop(player, 0)
    after = replace(
        state, left=(*state.left, player), mats=mats, stock=state.stock and state.stock + held
    )
    after = with_half(after, players=tuple(p for p in state.half.players if p != player))
    return play_on(_without_pause(after, player), _back_in(state))


def join(state: State, entry: Join) -> State:
    _require_between_rounds(state)
    player = entry.player
    if player in state.playing:
        message = gettext_noop("%(player)s is playing already.")
        raise Illegal("cannot_join", message, player=player)
    if state.half.final:
        raise Illegal("cannot_join", gettext_noop("Nobody joins a final. Wait for the next game."))
    if entry.after is not None:
        require_seated(state, entry.after, "after")
    if player in state.mats:
        return play_on(_without_pause(state, player), _back_in(state) | {player})
    return play_on(_take_seat(state, player, entry.after))


def _take_seat(state: State, player: str, after: str | None) -> State:
    if not state.stock:
        message = gettext_noop("The stock is empty. %(player)s has to wait until it is full again.")
        raise Illegal("cannot_join", message, player=player)
    players = [other for other in state.players if other != player]
    if len(players) == MOST_PLAYERS:
        message = gettext_noop("A game seats at most %(most)s players.")
        raise Illegal("cannot_join", message, most=MOST_PLAYERS)
    players.insert(len(players) if after is None else players.index(after) + 1, player)
    took_part = {*state.half.players, player}
    mats = state.mats | {player: 0}
    return replace(
        with_half(state, players=tuple(p for p in players if p in took_part)),
        players=tuple(players),
        left=tuple(other for other in state.left if other != player),
        mats={p: mats[p] for p in players if p in mats},
    )


def _back_in(state: State) -> set[str]:
    """Return the players who threw back in. They play the next round without any mats."""
    return set() if state.stock else {p for p in state.playing if not state.mats[p]}


def _require_between_rounds(state: State) -> None:
    if not state.between_rounds:
        raise Illegal(
            "mid_round", gettext_noop("This comes between rounds. Finish the round first.")
        )

"""Where a game stands, in the form that the phone's standing.js carries forward."""

from collections import Counter
from typing import Any

from games.rules.entries import Undo
from games.rules.hands import kind_of, table_of_hands
from games.rules.house_rules import HouseRules
from games.rules.log import Log
from games.rules.names import hand_name
from games.rules.state import State
from games.rules.turns import keeps
from games.rules.who_plays_on import mats_to_spare, who_plays_on, who_throws_next

Json = dict[str, Any]

# After more undos than this without signal, the phone no longer knows where the game stands.
UNDOS_AHEAD = 5


def rules_ahead(rules: HouseRules) -> Json:
    worths = {hand.mats for hand in table_of_hands(rules)}
    numbers = sorted(worth for worth in worths if isinstance(worth, int))
    return {"whoPlaysOn": who_plays_on(rules), "worths": [*numbers, *(worths & {"all"})]}


def standing(state: State, hand_names: str) -> Json:
    told: Json = {"status": state.status, "loser": state.loser, "seated": state.seated}
    if state.unsettled:
        told["beforeRound"] = _half(state.unsettled)
    if state.status != "playing":
        return told
    return {
        **told,
        **_half(state),
        "midRound": not state.between_rounds,
        "hands": {hand.player: hand.dice for hand in state.hands},
        "turn": _turn(state, hand_names),
    }


def _half(state: State) -> Json:
    return {
        "status": state.status,
        "seated": state.seated,
        "playing": state.playing,
        "inHalf": list(state.mats),
        "lost": [half.loser for half in state.halves if half.loser],
        "final": state.half.final,
        "stock": state.stock > 0,
        "spare": mats_to_spare(state),
    }


def _turn(state: State, hand_names: str) -> Json:
    turn, rules = state.turn, state.rules
    assert turn is not None
    players, limits = who_throws_next(state)
    told = {"player": turn.player, "throws": turn.throws, "limit": turn.limit}
    told |= {"next": players, "limitAfter": limits}
    if not turn.throws:
        return told
    kind = kind_of(turn.faces, rules, built=bool(turn.kept))
    return told | {
        "dice": turn.dice,
        "kept": turn.kept,
        "lying": hand_name(turn.faces, kind, rules, hand_names),
        "keeps": [
            {"dice": kept, "turnsASix": not Counter(kept) <= Counter(turn.faces)}
            for kept in keeps(state)
        ],
    }


def undos_ahead(log: Log, hand_names: str) -> Json:
    """Has the referee undo the last entries, which uses the log up."""
    past: list[Json] = []
    while (entry := log.last_id) and len(past) < UNDOS_AHEAD:
        log.append("", Undo())
        past.insert(0, {"entry": entry, "before": standing(log.state, hand_names)})
    return {"past": past, "deeper": log.last_id is not None}

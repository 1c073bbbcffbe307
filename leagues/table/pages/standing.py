"""Where a game stands, in the form that the phone's standing.js carries forward."""

from collections import Counter
from typing import Any

from games.models import Game
from games.rules.entries import Undo, write_entry
from games.rules.hands import worths
from games.rules.house_rules import HouseRules
from games.rules.log import Log
from games.rules.state import State
from games.rules.turns import has_bonus_roll
from games.rules.who_plays_on import mats_to_spare, who_plays_on, who_throws_next
from games.view import GameView, view_of

Json = dict[str, Any]

# After more undos than this without signal, the phone no longer knows where the game stands.
UNDOS_AHEAD = 5


def rules_ahead(rules: HouseRules) -> Json:
    return {
        "whoPlaysOn": who_plays_on(rules),
        "worths": worths(rules),
        "bonusRoll": has_bonus_roll(rules),
        "stock": rules.mats,
        "stockByPlayers": dict(rules.mats_by_players),
        "oneRound": rules.format == "one_round",
        "rollsOff": rules.tie_break == "roll_off",
    }


def standing(game: Game, state: State) -> Json:
    told: Json = {"status": state.status, "loser": state.loser, "seated": state.seated}
    if before := state.unsettled:
        told["beforeRound"] = _half(view_of(game, state=before), before)
    if state.status != "playing":
        return told
    view = view_of(game, state=state)
    tie = view.roll_off
    return {
        **told,
        **_half(view, state),
        "byRounds": bool(view.last_round or view.is_mid_round),
        "midRound": view.is_mid_round,
        "hands": {hand.player: hand.dice for hand in view.hands},
        "turn": _turn(view, state),
        "rollOff": tie and {"lowest": tie.lowest, "highest": tie.highest},
    }


def _half(view: GameView, state: State) -> Json:
    lost = [half.loser for half in view.halves if half.loser]
    return {
        "status": view.status,
        "seated": state.seated,
        "playing": view.playing,
        "paused": view.paused,
        "inHalf": list(view.mats),
        "out": view.out,
        "lost": lost,
        "final": view.half.final,
        "suddenDeath": view.sudden_death,
        "stock": view.stock > 0,
        "spare": mats_to_spare(state),
        "counts": {
            "mats": view.mats,
            "stock": view.stock,
            "lost": lost,
            "final": view.half.final,
            "hold": True,
        },
    }


def _turn(view: GameView, state: State) -> Json:
    turn = view.turn
    if turn is None:
        return {"player": None, "throws": 0, "limit": None, "next": None}
    players, limits = who_throws_next(state)
    told = {"player": turn.player, "throws": turn.throws, "limit": turn.limit}
    told |= {"next": players, "limitAfter": limits}
    if view.lying is None:
        return told
    return told | {
        "dice": turn.cast,
        "kept": turn.kept,
        "lying": view.lying.name,
        "keeps": [
            {"dice": kept, "turnsASix": not Counter(kept) <= Counter(turn.dice)}
            for kept in turn.keeps
        ],
    }


def undos_ahead(game: Game, log: Log) -> list[Json]:
    """Return the last entries, each with the standing before it. This uses the log up."""
    past: list[Json] = []
    while (entry := log.last_id) and len(past) < UNDOS_AHEAD:
        told = {"entry": entry, "body": write_entry(log.entry(entry))}
        log.append("", Undo())
        past.insert(0, {**told, "before": standing(game, log.state)})
    return past

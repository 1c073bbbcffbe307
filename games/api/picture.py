"""A game as clients see it. Built by hand, because every roll answers with it."""

from typing import Any

from django.utils.http import parse_etags

from games.models import Game
from games.replay import state_of
from games.rules.hands import Hand
from games.rules.names import hand_name
from games.rules.state import State
from games.rules.turns import keeps


def etag(version: int, hand_names: str) -> str:
    return f'"{version}-{hand_names}"'


def is_seen(tag: str, if_none_match: str) -> bool:
    # A proxy that compresses makes the tag weak.
    return not {tag, f"W/{tag}", "*"}.isdisjoint(parse_etags(if_none_match))


def picture(game: Game) -> dict[str, Any]:
    state, names = state_of(game), game.club.hand_names
    turn, last = state.turn, state.last_round
    return {
        "id": str(game.id),
        "club": str(game.club_id),
        "evening": str(game.evening_id),
        "number": game.number,
        "version": game.version,
        "status": state.status,
        "players": state.players,
        "starter": str(game.starter_id),
        "left": state.left,
        "loser": state.loser,
        "durchmarsch": state.durchmarsch,
        "creates_debts": game.creates_debts,
        "house_rules": game.house_rules,
        "halves": [{"number": h.number, "final": h.final, "loser": h.loser} for h in state.halves],
        "stock": state.stock,
        "mats": state.mats,
        "playing": state.playing,
        "leader": state.leader,
        "round": state.round,
        "hands": [_hand(hand, state, names) for hand in state.hands],
        "turn": turn
        and {
            "player": turn.player,
            "throws": turn.throws,
            "limit": turn.limit,
            "dice": turn.faces,
            "kept": turn.kept,
            "keeps": keeps(state),
        },
        "last_round": last
        and {
            "winner": last.winner,
            "loser": last.loser,
            "mats": last.mats,
            "hands": [_hand(hand, state, names) for hand in last.hands],
        },
    }


def _hand(hand: Hand, state: State, names: str) -> dict[str, Any]:
    return {
        "player": hand.player,
        "dice": hand.dice,
        "kind": hand.kind,
        "name": hand_name(hand.dice, hand.kind, state.rules, names),
        "throws": hand.throws,
        "built": hand.built,
    }

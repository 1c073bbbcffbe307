"""The game as one person may see it. The API and the page show the running round only by this."""

import msgspec
from msgspec.structs import replace

from games.rules.rounds import ranking
from games.rules.shapes import Json
from games.rules.turns import keeps, most_throws
from games.view import Viewer, view_of
from leagues.online.cups import Onlooker
from leagues.online.rounds import RunningRound


def game_as_seen(round: RunningRound, onlooker: Onlooker) -> Json:
    game, logged, on_table = round.game, round.logged, round.on_table
    show = Viewer(logged, game.club.hand_names, str)
    hands = on_table.lifted_hands
    shown = msgspec.structs.asdict(view_of(game, state=logged)) | {
        "hands": [show.hand(hand) for hand in hands],
        "worst": ranking(replace(logged, hands=hands))[-1].player if len(hands) > 1 else None,
        "turn": None,
        "lying": None,
        "most_throws": 0,
        "can_rule": False,
        "virtual": game.virtual,
        "cups": game.cups,
        "thrown": [
            {
                "player": player,
                "throws": cup.hand.throws,
                "kept": cup.kept,
                "dice": cup.dice_for(onlooker),
                "lifted": not cup.is_down,
            }
            for player, cup in on_table.cups.items()
        ],
        "lifting": on_table.lifting,
        "overdue": round.is_overdue,
    }
    if turn := on_table.turn:
        cup = on_table.cups.get(turn.player)
        dice = cup.dice_for(onlooker) if cup else ()
        shown["most_throws"] = most_throws(turn, logged.rules)
        shown["lying"] = show.hand(cup.hand) if cup and dice else None
        shown["turn"] = {
            "player": turn.player,
            "throws": turn.throws,
            "limit": turn.limit,
            "dice": dice,
            "kept": turn.kept,
            "keeps": [] if dice is None else keeps(on_table.state),
        }
    as_json: Json = msgspec.to_builtins(shown, enc_hook=str)
    return as_json

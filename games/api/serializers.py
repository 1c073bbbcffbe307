"""The game as JSON, and the OpenAPI shapes of what the referee says. Nothing here validates."""

import msgspec

from games.api.shapes import COUNT, ID, Shape, answer_with, complete, shape_of
from games.models import Game
from games.rules import house_rules
from games.rules.hands import KINDS
from games.rules.shapes import (
    FACES,
    FLAG,
    TEXT,
    THREE_FACES,
    WORTH,
    Json,
    list_of,
    nullable,
    one_of,
)
from games.view import GameView, view_of

ALL_RULES = complete(house_rules.SHAPE)


def game_as_json(game: Game) -> Json:
    shown: Json = msgspec.to_builtins(view_of(game), enc_hook=str)
    return shown


def _game_shape() -> Json:
    always = shape_of(GameView)["properties"] | {"house_rules": ALL_RULES}
    always["turn"]["properties"]["dice"] = nullable(FACES)
    cup = answer_with(player=ID, throws=COUNT, kept=FACES, dice=nullable(FACES), lifted=FLAG)
    with_virtual_seats = {
        "virtual": list_of(ID),
        "cups": one_of(*Game.Cups.values),
        "thrown": list_of(cup),
        "lifting": list_of(ID),
        "overdue": FLAG,
    }
    return answer_with(**always) | {"properties": always | with_virtual_seats}


class GameSerializer(Shape):
    shape = _game_shape()


class RollSerializer(Shape):
    shape = answer_with(
        id=ID, half=COUNT, round=COUNT, throw=COUNT, player=ID, dice=FACES, kept=FACES, stand=FLAG
    )


class PresetSerializer(Shape):
    shape = answer_with(name=TEXT, house_rules=ALL_RULES)


class RankedHandSerializer(Shape):
    shape = answer_with(rank=COUNT, dice=THREE_FACES, kind=one_of(*KINDS), name=TEXT, mats=WORTH)

"""The scorings that have a name, and the templates from which an owner starts."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from games.rules.dice import digits
from games.rules.hands import table_of_hands
from games.rules.house_rules import HouseRules
from leagues.seasons.models import Scoring

Json = dict[str, Any]

# What a Schock aus earns as a round's best hand: one more than the highest Schock.
SCHOCK_AUS_POINTS = 7


def _line(event: str, points: object, **filters: object) -> Json:
    return {"event": event, **filters, "points": points}


_PAR = [_line("expected_losses", 1), _line("games_lost", -1)]
_PLACES = {"evening_places": [7, 5, 4, 3, 2], "evening_rest": 1}

PRESETS: dict[str, Json] = {
    Scoring.PAR: {"points": _PAR},
    Scoring.LOSS_RATE: {"points": [_line("games_lost", 1)], "per": "game", "best": "lowest"},
    Scoring.PENALTY_POINTS: {
        "points": [_line("halves_lost", 1), _line("games_lost", 1)],
        "best": "lowest",
        "tie_breaks": [{"event": "games_lost", "best": "lowest"}],
    },
    Scoring.EVENING_POINTS: {"points": _PAR, **_PLACES},
}


class FormulaTemplate(NamedTuple):
    name: str
    formula: Json


def templates(rules: HouseRules, fine_types: Mapping[str, str]) -> dict[str, FormulaTemplate]:
    return {
        **{
            key: FormulaTemplate(str(Scoring(key).label), formula)
            for key, formula in PRESETS.items()
        },
        "survived_games": FormulaTemplate(
            _("Survived games: 3 a game, less for a 221; an evening's places earn 7, 5, 4, 3, 2"),
            {"points": _survived_games(fine_types), **_PLACES},
        ),
        "survived_halves": FormulaTemplate(
            _("Survived halves: 1 for each, −1 for a lost final"), SURVIVED_HALVES
        ),
        "getting_out": FormulaTemplate(
            _("Getting out: the sooner, the more points; −1 for a lost game"),
            ORDER_OF_GETTING_OUT,
        ),
        "best_hands": FormulaTemplate(
            _("Best hands: a round's best hand earns its worth, while there is a stock"),
            {"points": _best_hands(rules)},
        ),
    }


def _survived_games(fine_types: Mapping[str, str]) -> list[Json]:
    lustwurf = [id for id, name in fine_types.items() if name.casefold() == "lustwurf"]
    return [
        _line("games_survived", 3),
        _line("finals_survived", -2),
        _line("schock_aus_survived", -2),
        _line("games_lost", -1),
        _line("schock_aus", 1),
        _line("hands", -1, hand="221"),
        *(_line("fines", -3, fine_type=id) for id in lustwurf[:1]),
    ]


def _getting_out() -> list[Json]:
    places = [
        _line("out", points, players=players, place=place)
        for players, earned in {4: (3, 2, 1), 3: (3, 1)}.items()
        for place, points in enumerate(earned, 1)
    ]
    return [*places, _line("games_lost", -1)]


SURVIVED_HALVES: Json = {"points": [_line("halves_survived", 1), _line("finals_lost", -1)]}
ORDER_OF_GETTING_OUT: Json = {"points": _getting_out()}


def _best_hands(rules: HouseRules) -> list[Json]:
    lines = []
    for hand in table_of_hands(rules):
        which: Json = {"kind": hand.kind}
        if hand.kind == "schock":
            which = {"hand": digits(hand.dice)}
        elif hand.kind == "special":
            which["hand"] = digits(hand.dice)
        points = SCHOCK_AUS_POINTS if hand.kind == "schock_aus" else hand.mats
        line = _line("rounds_won", points, **which, **{"in": "half", "stock": True})
        if line not in lines:
            lines.append(line)
    return lines

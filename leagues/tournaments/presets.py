"""The templates from which an organiser starts, each after a tournament that is played so."""

from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from leagues.seasons.services.scoring import ORDER_OF_GETTING_OUT, SURVIVED_HALVES
from leagues.tournaments.stages import LIVES, POINTS, Json, checked_stages


class TournamentTemplate(NamedTuple):
    name: str
    description: str
    stages: list[Json]


def _template(name: str, description: str, *stages: Json) -> TournamentTemplate:
    return TournamentTemplate(name, description, checked_stages(list(stages)))


def _points(table_size: int, sessions: int, games: int, **more: Any) -> Json:
    return {"kind": POINTS, "table_size": table_size, "sessions": sessions, "games": games, **more}


def _lives(table_size: int, lives: int, survivors: int, **more: Any) -> Json:
    return {"kind": LIVES, "table_size": table_size, "lives": lives, "survivors": survivors, **more}


def templates() -> dict[str, TournamentTemplate]:
    penalties = {"scoring": "penalty_points"}
    return {
        "gonzerath": _template(
            "Gonzerath",
            _("3 sessions of 5 games for penalty points. The best 6 play on with 2 lives."),
            _points(6, 3, 5, **penalties, advance=6),
            _lives(6, 2, 1),
        ),
        "schockfreunde": _template(
            "Schockfreunde",
            _(
                "3 sessions of up to 6 games in 75 minutes, a point for each half survived. "
                "Teams add up. The best 16 play a knock-out with 2 lives."
            ),
            _points(4, 3, 6, scoring="formula", formula=SURVIVED_HALVES, minutes=75, advance=16),
            _lives(4, 2, 2),
        ),
        "werl": _template(
            "Werl",
            _(
                "2 sessions of up to 5 games in 60 minutes, points for the order of getting out. "
                "Among the best 16, the best of each table goes on."
            ),
            _points(
                4, 2, 5, scoring="formula", formula=ORDER_OF_GETTING_OUT, minutes=60, advance=16
            ),
            _lives(4, 1, 1),
        ),
        "german_championship": _template(
            _("German championship"),
            _("Tables of 4, of which two go on. 3 lives at first, then 2."),
            _lives(4, 3, 2, sessions=1),
            _lives(4, 2, 2),
        ),
        "sackjeseech": _template(
            "Sackjeseech",
            _("2 sessions of 10 games. Then the best 12, then the best 3, each from 0 points."),
            _points(4, 2, 10, **penalties, advance=12),
            _points(4, 1, 10, **penalties, advance=3),
            _points(4, 1, 10, **penalties),
        ),
    }

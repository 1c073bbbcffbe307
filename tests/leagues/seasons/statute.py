"""One real club's formula, and an evening under it.

                                                        A   B   C   D
C loses a half to A's Schock aus, D one, C the final    4   3  -1   1
A has a 221; B loses both halves                        2  -1   3   3
D and A lose a half each, D the final                   1   3   3  -1
A has a 221; C loses                                    2   3  -1   3
B is fined for a Lustwurf                                  -3
"""

from games.rules.house_rules import HouseRules
from leagues.seasons.presets import templates
from tests.leagues.seasons.january import FIRST, new_season


def line(event, points, **filters):
    return {"event": event, **filters, "points": points}


def formula_season(pub, **formula):
    return new_season(pub, scoring="formula", formula=formula)


def fine_type(pub, name):
    return pub.treasurer.create("fine-types/", club=pub.id, name=name, amount=50)["id"]


def fine(pub, player, kind, day=FIRST):
    given = {"player": pub.ids[player], "fine_type": kind, "evening": pub.evening(day).id}
    return pub.scorekeeper.create("fines/", club=pub.id, **given)["id"]


def play_the_evening(pub):
    """Gives the season's route."""
    lustwurf = fine_type(pub, "Lustwurf")
    formula = templates(HouseRules(), {lustwurf: "Lustwurf"})["survived_games"].formula
    season = formula_season(pub, **formula)
    pub.game("ABCD", "C round all from A, D half, C half")
    pub.game("ABCD", "A tally 221, B half, B half")
    pub.game("ABCD", "D half, A half, D half")
    pub.game("ABCD", "C result, A tally 221")
    fine(pub, "B", lustwurf)
    return season

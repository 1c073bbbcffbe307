"""A small season, for working out by hand.

    games  lost  halves lost  expected losses  evenings
A     5     2        2            19/12           3
B     5     2        2             7/4            2
C     4     1        3             5/4            2
D     4     1        1            17/12           3
"""

from datetime import date

FIRST, SECOND, THIRD = date(2026, 1, 9), date(2026, 1, 16), date(2026, 1, 23)

GAMES = [
    ("ABC", "A half, A half", FIRST),
    ("ABC", "B half, C half, B half", FIRST),
    ("ABCD", "A result", FIRST),
    ("ABD", "D half, B half, D half", SECOND),
    ("BD", "B result", SECOND),
    ("ACD", "C half, C half", THIRD),
]


def play_january(pub):
    return [pub.game(*game) for game in GAMES]


def new_season(pub, **fields):
    """Its route, without the last slash."""
    taken = pub.club.seasons.count()
    usual = {
        "name": f"2026 ({taken})" if taken else "2026",
        "starts_on": "2026-01-01",
        "ends_on": "2026-12-31",
    }
    return "seasons/" + pub.owner.create("seasons/", club=pub.id, **usual | fields)["id"]


def table(pub, route, *columns):
    """Name and rank of each row, and any further columns."""
    answer = pub.member.read(f"{route}/standings/")
    assert answer["up_to_date"]
    return [tuple(row[key] for key in ("name", "rank", *columns)) for row in answer["results"]]


def enter(pub, game, **entry):
    return pub.scorekeeper.post(f"games/{game.id}/entries/", entry)

from datetime import date

import pytest

from tests.leagues.seasons.january import FIRST, SECOND, THIRD, new_season, play_january, table

WORKED_OUT = [
    ({}, [("D", 1, 5 / 12), ("C", 2, 1 / 4), ("B", 3, -1 / 4), ("A", 4, -5 / 12)]),
    ({"scoring": "loss_rate"}, [("C", 1, 0.25), ("D", 1, 0.25), ("A", 3, 0.4), ("B", 3, 0.4)]),
    # C has as many points as A and B, but fewer lost games.
    ({"scoring": "penalty_points"}, [("D", 1, 2), ("C", 2, 4), ("A", 3, 4), ("B", 3, 4)]),
    # C 7, D 5, B 4, A 3; then A 7, B 5, D 5; then A 7, D 7, C 4.
    ({"scoring": "evening_points"}, [("A", 1, 17), ("D", 1, 17), ("C", 3, 11), ("B", 4, 9)]),
    (
        {
            "scoring": "weights",
            "weights": {"evenings": 0.1, "games_lost": -0.3, "durchmarsch": -0.1},
        },
        [("D", 1, 0), ("C", 2, -0.2), ("A", 3, -0.4), ("B", 3, -0.4)],
    ),
    (
        {"min_games": 5},
        [("B", 1, -1 / 4), ("A", 2, -5 / 12), ("D", None, 5 / 12), ("C", None, 0.25)],
    ),
    (
        {"best_evenings": 1},
        [("C", 1, 11 / 12), ("A", 2, 1 / 3), ("D", 2, 1 / 3), ("B", 4, -1 / 12)],
    ),
    (
        {"scoring": "loss_rate", "best_evenings": 2},
        [("A", 1, 0), ("D", 1, 0), ("C", 3, 0.25), ("B", 4, 0.4)],
    ),
    (
        {"scoring": "evening_points", "best_evenings": 2},
        [("A", 1, 14), ("D", 2, 12), ("C", 3, 11), ("B", 4, 9)],
    ),
    (
        {"starts_on": str(SECOND), "ends_on": str(SECOND)},
        [("A", 1, 1 / 3), ("B", 2, -1 / 6), ("D", 2, -1 / 6)],
    ),
]


@pytest.mark.parametrize(("terms", "expected"), WORKED_OUT, ids=lambda value: str(value)[:50])
def test_the_small_season(pub, terms, expected):
    season = new_season(pub, **terms)
    play_january(pub)
    assert table(pub, season, "points") == expected
    for _name, _rank, points, parts in table(pub, season, "points", "parts"):
        assert sum(part["points"] for part in parts) == pytest.approx(points)


def test_a_row_shows_its_counts_its_parts_and_its_move(pub):
    play_january(pub)
    season = new_season(pub)
    assert table(pub, season, "move", "games", "games_lost", "halves_lost", "evenings") == [
        ("D", 1, 1, 4, 1, 1, 3),
        ("C", 2, -1, 4, 1, 3, 2),
        ("B", 3, 0, 5, 2, 2, 2),
        ("A", 4, 0, 5, 2, 2, 3),
    ]
    parts = table(pub, season, "parts")[1][2]
    assert [tuple(part.values()) for part in parts] == [
        ("Expected losses", "expected_losses", 1.25, 1, 1.25),
        ("Games lost", "games_lost", 1, -1, -1),
    ]
    assert table(pub, f"clubs/{pub.id}", "points") == table(pub, season, "points")

    pub.owner.patch(f"{season}/", {"best_evenings": 2, "min_games": 4})
    assert table(pub, season, "move", "counted_evenings")[0] == (
        *("A", 1, 1),
        [str(SECOND), str(THIRD)],
    )
    assert table(pub, season, "move")[1] == ("D", 2, None)


def test_equal_points_tie_whatever_floats_would_say(pub):
    """1/2 + 1/6 is 1/3 + 1/3 + 0, but 1/2 + 1/3 + 1/6 - 1 is not 0 in floats."""
    for name in "EFGH":
        pub.add_player(name)
    for seats, loser in [("AC", "A"), ("ACD", "C"), ("ACDEFG", "C"), ("BH", "B"), ("BH", "H")]:
        pub.game(seats, f"{loser} result")
    rows = table(pub, f"clubs/{pub.id}", "points")
    assert rows[4:7] == [("A", 5, 0), ("B", 5, 0), ("H", 5, 0)]


def test_from_sixth_place_on_an_evening_earns_one_point(pub):
    for name in "EFG":
        pub.add_player(name)
    for losses, name in enumerate("ABCDEFG"):
        for _ in range(losses):
            pub.game("ABCDEFG", f"{name} result")
    rows = table(pub, new_season(pub, scoring="evening_points"), "points")
    assert [points for *_, points in rows] == [7, 5, 4, 3, 2, 1, 1]


def test_a_guest_plays_but_takes_no_rank_and_no_place(pub):
    guest = pub.add_player("G", guest=True)
    pub.game("ABG", "A result")
    pub.game("ABG", "A result")
    pub.game("AB", "B result")
    usual = new_season(pub, scoring="evening_points")
    open_to_all = new_season(pub, scoring="evening_points", rank_guests=True)
    ranked = [("G", 1, 7), ("B", 2, 5), ("A", 3, 4)]
    assert table(pub, open_to_all, "points") == ranked
    assert table(pub, usual, "points", "unranked") == [
        ("B", 1, 7, None),
        ("A", 2, 5, None),
        ("G", None, 1, "guest"),
    ]
    pub.owner.patch(f"players/{guest.id}/", {"guest": False})
    assert table(pub, usual, "points") == ranked


def test_whoever_was_ever_seated_counts_and_unfinished_games_do_not(pub):
    pub.game("ABC", "D join, C leave, A result")
    pub.game("AB", "A half")
    pub.game("AB", "B result, void")
    assert table(pub, f"clubs/{pub.id}", "points", "games") == [
        *[(name, 1, 0.25, 1) for name in "BCD"],
        ("A", 4, -0.75, 1),
    ]


def test_the_course_has_a_point_for_each_evening(pub):
    season = new_season(pub)
    play_january(pub)
    pub.add_player("E")
    pub.game("EA", "A result", date(2026, 1, 30))
    course = pub.member.read(f"{season}/course/")
    assert course["dates"] == [str(FIRST), str(SECOND), str(THIRD), "2026-01-30"]
    assert [(line["name"], line["ranks"]) for line in course["results"]] == [
        ("E", [None, None, None, 1]),
        ("D", [2, 2, 1, 2]),
        ("C", [1, 1, 2, 3]),
        ("B", [3, 3, 3, 4]),
        ("A", [4, 4, 4, 5]),
    ]
    last_two = pub.member.read(f"clubs/{pub.id}/course/", last=2)
    assert last_two["dates"] == course["dates"][2:]
    assert last_two["results"][1]["points"] == [5 / 12, 5 / 12]


def test_two_evenings_of_one_date_are_one_evening(pub):
    pub.game("AB", "A result")
    second = pub.scorekeeper.create("evenings/", club=pub.id, date=str(FIRST))
    seats = [pub.ids["A"], pub.ids["C"]]
    game = pub.scorekeeper.create("games/", evening=second["id"], players=seats)
    pub.scorekeeper.create(f"games/{game['id']}/entries/", type="result", loser=pub.ids["A"])
    assert table(pub, f"evenings/{second['id']}", "games", "evenings")[-1] == ("A", 3, 2, 1)

import pytest

from leagues.seasons.figures import _chi_square_tail
from leagues.settlement.played import games_of
from tests.leagues.seasons.january import FIRST, SECOND, THIRD, new_season, play_january


def figures(pub, name, **query):
    return pub.member.read(f"players/{pub.ids[name]}/statistics/", **query)["statistics"]


def values(player, *names):
    return [(player[name]["value"], player[name]["games"]) for name in names]


def test_each_figure_rests_on_the_games_that_recorded_it(pub):
    play_january(pub)
    b = figures(pub, "B")
    assert values(b, "games_lost", "expected_losses", "par", "attendance") == [
        *[(2, 5), (1.75, 5), (-0.25, 5), (2 / 3, 5)]
    ]
    assert values(b, "halves", "halves_lost", "finals", "finals_lost", "durchmarsch") == [
        *[(6, 3), (2, 3), (2, 3), (1, 3), (0, 3)]
    ]
    assert values(b, "hands", "hands_by_dice", "mats", "faces") == [(None, 0)] * 4
    assert values(figures(pub, "A"), "durchmarsch", "finals") == [(1, 4), (0, 4)]
    assert [(o["name"], o["games"], o["lost"], o["opponent_lost"]) for o in b["head_to_head"]] == [
        ("A", 4, 1, 2),
        ("C", 3, 1, 0),
        ("D", 3, 1, 1),
    ]


def test_a_result_after_one_half_says_nothing_of_durchmarsch_or_final(pub):
    pub.game("AB", "A half, A result")
    assert values(figures(pub, "A"), "halves_lost", "durchmarsch", "finals_lost") == [
        *[(1, 1), (None, 0), (None, 0)]
    ]


def test_a_player_without_games_has_no_figures(pub):
    a = figures(pub, "A")
    assert {figure["value"] for figure in a.values() if isinstance(figure, dict)} == {None}
    found = pub.member.read(f"clubs/{pub.id}/statistics/")
    assert {record["value"] for record in found["records"]} == {None}


def test_streaks_run_across_evenings_and_absences(pub):
    for day, seats, losers in [(FIRST, "AB", "BBBAA"), (SECOND, "BC", "C"), (THIRD, "AB", "AB")]:
        for loser in losers:
            pub.game(seats, f"{loser} result", day)
    a = figures(pub, "A")
    assert a["losing_streak"]["value"] == {"current": 0, "longest": 3}
    assert a["unbeaten_streak"]["value"] == {"current": 1, "longest": 3}
    assert a["attendance_streak"]["value"] == {"current": 1, "longest": 1}
    assert figures(pub, "C")["attendance_streak"]["value"] == {"current": 0, "longest": 1}


def test_a_record_names_all_its_holders(pub):
    play_january(pub)
    found = pub.member.read(f"{new_season(pub)}/statistics/")
    records = {
        record["key"]: (
            record["value"],
            record["games"],
            [(one["name"], one["first_on"], one["times"]) for one in record["holders"]],
        )
        for record in found["records"]
    }
    assert records["games_lost"] == (2, 6, [("A", str(FIRST), 1)])
    assert records["durchmarsch"] == (1, 4, [("A", str(FIRST), 1), ("C", str(THIRD), 1)])
    assert records["losing_streak"][2][:2] == [("A", str(FIRST), 2), ("B", str(FIRST), 2)]
    assert records["schock_aus"] == (0, 4, [])
    assert records["mats"] == (None, 0, [])
    assert (found["evenings"], found["games"]) == (3, 6)
    assert found["totals"]["finals"] == {"value": 2, "games": 4}
    held = pub.member.read(f"players/{pub.ids['D']}/statistics/")["records"]
    assert [record["key"] for record in held] == ["losing_streak", "attendance_streak"]


def test_an_evening_and_a_season_count_only_their_own_games(pub):
    play_january(pub)
    evening = pub.member.read(f"evenings/{pub.evening(SECOND).id}/statistics/")
    assert [(one["name"], one["games"]) for one in evening["results"]] == [
        *[("A", 1), ("B", 2), ("D", 2)]
    ]
    season = new_season(pub, starts_on=str(SECOND)).split("/")[1]
    assert figures(pub, "A", season=season)["games"] == 2


def test_dice_give_hands_mats_and_the_faces_that_left_the_cup(pub):
    pub.game("AB", "A 663 1+41 11+5, B 221, B penalty, B 221, A hand 111, B result")
    a, b = figures(pub, "A"), figures(pub, "B")
    assert a["hands_by_kind"]["value"] == {"schock": 1, "schock_aus": 1}
    assert b["hands_by_dice"] == {"value": {"221": 2}, "games": 1}
    assert values(b, "rounds_lost", "mats", "penalties") == [(2, 1), (13, 1), (1, 1)]
    assert a["faces"]["value"] == {
        "counts": [1, 0, 1, 1, 1, 2],
        "expected": 1,
        "chi_square": 2,
        "p_value": None,
    }


def test_loaded_dice_stand_out(pub):
    pub.game("AB", "A 665, B 664\n" + "B 664, A 665\n" * 10 + "B result")
    faces = figures(pub, "A")["faces"]["value"]
    assert faces["counts"] == [0, 0, 0, 0, 11, 22]
    assert faces["chi_square"] == pytest.approx(77)
    assert faces["p_value"] < 1e-10


@pytest.mark.parametrize(("x", "p"), [(0, 1), (4.351, 0.5), (11.070, 0.05), (15.086, 0.01)])
def test_the_chi_square_tail_matches_the_printed_tables(x, p):
    assert _chi_square_tail(x) == pytest.approx(p, abs=1e-4)


@pytest.mark.parametrize(
    ("text", "throws"),
    [
        ("A 612 1+11, B 665, C 664", [2]),
        ("A 111, B half 111 from A", [1]),
        ("A 111, B half 111 from A and A", [1, None]),
        ("B half 111 from A, B half 111 from A", [None, None]),
        ("B round all from A", [None]),
        ("A 111, B round all from A", [1]),
        ("B round all", []),
    ],
)
def test_a_schock_aus_counts_once_however_it_was_recorded(pub, text, throws):
    game = pub.game("ABC", text)
    if game.status == "playing":
        pub.play(game, "B result")
    (played,) = games_of(pub.club.id, FIRST)
    assert [one.throw for one in played.schock_aus] == throws
    assert figures(pub, "A")["schock_aus_by_throw"]["value"] == {
        str(throw or "unknown"): throws.count(throw) for throw in (1, 2, 3, None)
    }


def test_discarded_mats_are_taken_by_nobody(pub):
    text = "A round 2, B round 2, B round 1 from A, B result"
    pub.game("AB", text, mats=4, phase_two="discard")
    assert values(figures(pub, "B"), "rounds_lost", "mats") == [(2, 1), (2, 1)]


def test_labels_use_the_clubs_names_for_hands(pub):
    season = new_season(pub, scoring="weights", weights={"schock_aus": 1})
    pub.game("AB", "B half Schock aus by A, B half")
    pub.owner.patch(f"clubs/{pub.id}/", {"hand_names": "rhineland"})
    said = str([pub.member.read(f"{season}/{page}/") for page in ("standings", "statistics")])
    assert "Schock Out thrown" in said
    assert "Most Schock Out in an evening" in said
    assert "Schock aus" not in said

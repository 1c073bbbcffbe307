"""A table explains itself down to the game, and shows beforehand what a change would do."""

import pytest

from leagues.seasons.services import points, preview
from tests.leagues.seasons.january import FIRST, SECOND, THIRD, new_season, play_january, table
from tests.leagues.seasons.statute import formula_season, line, play_the_evening
from tests.pub import refusal


def id_of(season):
    return season.removeprefix("seasons/")


def test_the_worked_evening_game_by_game(pub):
    season, evening = id_of(play_the_evening(pub)), f"evenings/{pub.evening().id}"
    found = {
        name: pub.member.read(f"{evening}/points/", player=id, season=season)
        for name, id in pub.ids.items()
    }
    assert {name: [game["points"] for game in one["results"]] for name, one in found.items()} == {
        "A": [4, 2, 1, 2],
        "B": [3, -1, 3, 3, -3],
        "C": [-1, 3, 3, -1],
        "D": [1, 3, -1, 3],
    }
    assert found["B"]["results"][-1]["parts"][0]["label"] == "Fines: Lustwurf"
    rows = pub.member.read(f"{evening}/standings/", season=season)["results"]
    assert [(row["name"], row["points"]) for row in rows] == [
        ("A", 9),
        ("D", 6),
        ("B", 5),
        ("C", 4),
    ]
    (of_b,) = pub.member.read(f"players/{pub.ids['B']}/points/", season=season)["results"]
    assert (of_b["points"], of_b["place"], of_b["earned"]) == (5, 3, 4)


def test_games_add_up_to_evenings_and_evenings_to_the_table(pub, monkeypatch):
    play_january(pub)
    lines = [line("expected_losses", 1.5), line("evenings", 1), line("place_2", 0.25)]
    season = formula_season(pub, points=[*lines, line("halves_lost", -1, players=3)])
    monkeypatch.setattr(points, "EVENINGS_A_PAGE", 2)
    for name, _rank, total in table(pub, season, "points"):
        route, query = f"players/{pub.ids[name]}/points/", {"season": id_of(season)}
        newer = pub.member.read(route, **query)
        older = pub.member.read(route, **query, before=newer["earlier"])
        assert (newer["earlier"], older["earlier"]) == (str(SECOND), None)
        evenings = newer["results"] + older["results"]
        assert sum(one["points"] for one in evenings) == pytest.approx(total)
        for one in evenings:
            route = f"evenings/{one['evening']}/points/"
            assert pub.member.read(route, player=pub.ids[name], **query)["points"] == one["points"]


def test_another_clubs_season_or_player_explains_nothing(pub, other_pub):
    pub.member.user.memberships.create(club=other_pub.club, role="member")
    theirs, evening = id_of(new_season(other_pub)), f"evenings/{pub.evening().id}"
    for route, query in [
        (f"players/{pub.ids['A']}/points/", {"season": theirs}),
        (f"{evening}/standings/", {"season": theirs}),
        (f"{evening}/points/", {"player": other_pub.ids["A"]}),
    ]:
        assert refusal(pub.member.get(route, query))[0] == 404


def test_a_preview_is_what_saving_gives_and_stores_nothing(pub, monkeypatch):
    play_january(pub)
    season = new_season(pub)
    change = {"scoring": "formula", "formula": {"points": [line("halves_survived", 1)]}}
    before = pub.member.read(f"{season}/standings/")["results"]
    seen = pub.owner.post(f"{season}/preview/", change).json()
    assert seen["now"] == before == pub.member.read(f"{season}/standings/")["results"]
    assert seen["whole"]
    pub.owner.patch(f"{season}/", change)
    assert seen["results"] == pub.member.read(f"{season}/standings/")["results"] != before

    monkeypatch.setattr(preview, "MOST_EVENINGS", 1)
    seen = pub.owner.post(f"{season}/preview/", {"best_evenings": 3}).json()
    assert not seen["whole"]
    assert {day for row in seen["results"] for day in row["counted_evenings"]} == {str(THIRD)}


def test_a_closed_season_says_when_its_evenings_no_longer_add_up(pub):
    pub.add_player("Bee")
    pub.game("AB", "A result", FIRST)
    pub.game(["A", "Bee"], "A result", FIRST)
    season = new_season(pub)
    pub.owner.post(f"{season}/close/")
    pub.owner.post(f"players/{pub.ids['Bee']}/merge/", {"into": pub.ids["B"]})
    said = [
        pub.member.read(f"players/{pub.ids[name]}/points/", season=id_of(season))["as_closed"]
        for name in ("A", "B", "Bee")
    ]
    assert said == [True, False, False]

import uuid
from datetime import date

import pytest
from django.db import IntegrityError

from leagues.seasons.models import Season
from tests.leagues.seasons.january import FIRST, enter, new_season, play_january, table
from tests.leagues.settlement.backlog import assert_settled
from tests.pub import refusal

CLOSED = (409, "season_closed", None)
YEAR = {"name": "2026", "starts_on": "2026-01-01", "ends_on": "2026-12-31"}


def weighted(**weights):
    return {"scoring": "weights", "weights": weights}


def test_a_faulty_season_is_refused_by_its_field(pub):
    for fields, attr in [
        ({"ends_on": "2025-12-31"}, "ends_on"),
        ({"starts_on": "0001-01-01"}, "starts_on"),
        ({"ends_on": "9999-12-31"}, "ends_on"),
        ({"name": "x" * 61}, "name"),
        ({"name": "a\0b"}, "name"),
        ({"scoring": "elo"}, "scoring"),
        ({"min_games": -1}, "min_games"),
        ({"min_games": 10**30}, "min_games"),
        ({"best_evenings": 0}, "best_evenings"),
        ({"frozen": {}}, "frozen"),
        ({"weights": {"games": 1}}, "weights"),
        ({"scoring": "weights", "weights": [1]}, "weights"),
        (weighted(), "weights"),
        (weighted(games=0), "weights"),
        (weighted(beers=1), "weights"),
        *[
            (weighted(games=weight), "weights.games")
            for weight in (1001, 0.0001, "NaN", "sNaN", "1e999999999", "many", True, None, [1])
        ],
    ]:
        status, _code, found = refusal(pub.owner.post("seasons/", YEAR | {"club": pub.id} | fields))
        assert (status, found) == (400, attr), fields
    assert not Season.objects.exists()


def test_the_database_refuses_a_season_that_ends_before_it_starts(pub):
    with pytest.raises(IntegrityError):
        Season.objects.create(club=pub.club, name="x", starts_on=FIRST, ends_on=date(2025, 1, 1))


def test_a_season_sent_twice_is_stored_once(pub):
    body = YEAR | weighted(games_lost=-0.5, evenings=10) | {"club": pub.id, "id": str(uuid.uuid4())}
    first, again = pub.owner.post("seasons/", body), pub.owner.post("seasons/", body)
    assert (first.status_code, again.status_code) == (201, 200)
    assert again.json()["weights"] == {"games_lost": -0.5, "evenings": 10}
    assert pub.member.read("seasons/", club=pub.id)["results"] == [again.json()]


def test_only_an_owner_manages_seasons_and_no_other_club_sees_them(pub, other_pub):
    season = new_season(pub)
    assert pub.treasurer.post("seasons/", YEAR | {"club": pub.id}).status_code == 403
    for client, status in [(pub.treasurer, 403), (other_pub.owner, 404)]:
        assert client.patch(f"{season}/", {"name": "x"}).status_code == status
        assert client.delete(f"{season}/").status_code == status
        assert client.post(f"{season}/close/", {}).status_code == status
        assert client.post(f"{season}/reopen/", {}).status_code == status
    for route in (season, f"clubs/{pub.id}", f"evenings/{pub.evening().id}"):
        assert other_pub.owner.get(f"{route}/standings/").status_code == 404
        assert other_pub.owner.get(f"{route}/statistics/").status_code == 404
    theirs = f"players/{other_pub.ids['A']}/statistics/"
    assert other_pub.owner.get(theirs, {"season": season.split("/")[1]}).status_code == 404
    assert pub.owner.get(theirs).status_code == 404


def test_a_table_follows_its_season_to_other_dates(pub):
    play_january(pub)
    season = new_season(pub)
    pub.owner.patch(f"{season}/", {"starts_on": "2026-01-20"})
    assert table(pub, season, "games") == [("A", 1, 1), ("D", 1, 1), ("C", 3, 1)]
    assert pub.member.read(f"{season}/course/")["dates"] == ["2026-01-23"]
    pub.owner.patch(f"{season}/", {"starts_on": "2027-01-01", "ends_on": "2027-12-31"})
    assert table(pub, season) == []
    assert pub.owner.delete(f"{season}/").status_code == 204
    assert len(table(pub, f"clubs/{pub.id}")) == 4


def test_a_closed_season_takes_no_change(pub, today_is):
    today_is(date(2027, 3, 1))
    game = pub.game("AB", "A result")
    outside = pub.game("AB", "A result", date(2027, 1, 1))
    season = new_season(pub)
    assert pub.owner.post(f"{season}/close/").json()["closed_at"]

    assert refusal(enter(pub, game, type="undo")) == CLOSED
    assert refusal(enter(pub, game, type="void")) == CLOSED
    start = {"evening": str(game.evening_id), "players": game.seating}
    assert refusal(pub.owner.post("games/", start)) == CLOSED
    assert (
        refusal(pub.owner.patch(f"evenings/{game.evening_id}/", {"date": "2027-02-02"})) == CLOSED
    )
    into = {"date": "2026-12-31"}
    assert refusal(pub.owner.patch(f"evenings/{outside.evening_id}/", into)) == CLOSED
    assert refusal(pub.owner.patch(f"{season}/", {"scoring": "loss_rate"})) == CLOSED
    assert refusal(pub.owner.delete(f"{season}/"))[:2] == (409, "season_on_record")

    assert pub.owner.patch(f"{season}/", {"name": "Won by B"}).json()["closed_at"]
    assert enter(pub, outside, type="void").status_code == 201
    assert table(pub, season) == [("B", 1), ("A", 2)]
    assert pub.owner.read(f"clubs/{pub.id}/balances/")["results"][0]["amount"] == 1


def test_reopening_allows_corrections_and_is_logged(pub):
    game = pub.game("AB", "A result")
    season = new_season(pub)
    for step in ("close", "close", "reopen", "reopen"):
        assert pub.owner.post(f"{season}/{step}/", {"note": f"to {step}"}).status_code == 200
    enter(pub, game, type="undo")
    assert refusal(pub.owner.post(f"{season}/close/", {}))[:2] == (409, "game_running")
    pub.play(game, "B result")
    pub.owner.post(f"{season}/close/", {})

    assert table(pub, season) == [("A", 1), ("B", 2)]
    log = pub.member.read(f"{season}/log/")["results"]
    assert [(line["action"], line["note"]) for line in log] == [
        ("closed", "to close"),
        ("reopened", "to reopen"),
        ("closed", ""),
    ]
    assert {line["by"] for line in log} == {pub.owner.user.username}


def test_a_frozen_table_keeps_its_ranks_and_shows_todays_names(pub):
    guest = pub.add_player("G", guest=True)
    pub.game("DG", "D result")
    pub.game("BC", "C result", date(2026, 2, 1))
    season = new_season(pub)
    pub.owner.post(f"{season}/close/", {})
    course = pub.member.read(f"{season}/course/")

    pub.owner.post(f"players/{guest.id}/make-member/", {})
    assert pub.member.read(f"{season}/course/") == course
    pub.owner.post(f"players/{pub.ids['C']}/merge/", {"into": pub.ids["D"]})
    pub.owner.post(f"players/{pub.ids['D']}/anonymise/", {})
    rows = table(pub, season, "player")
    assert (rows[0], rows[3]) == (("B", 1, pub.ids["B"]), ("G", None, pub.ids["G"]))
    assert set(rows[1:3]) == {("Anonymous 1", 2, pub.ids[name]) for name in "CD"}
    report = pub.member.read(f"players/{pub.ids['C']}/statistics/", season=season.split("/")[1])
    assert report["statistics"]["games_lost"] == {"value": 1, "games": 1}

    pub.owner.post(f"{season}/reopen/", {})
    assert table(pub, season, "games") == [("B", 1, 1), ("G", 1, 1), ("Anonymous 1", 3, 2)]


def test_two_seasons_of_one_club_cannot_share_a_name(pub, other_pub):
    new_season(pub, name="Winter")
    new_season(other_pub, name="Winter")
    summer = new_season(pub, name="Sommer")
    twin = {"club": pub.id, "name": " winter", "starts_on": "2027-01-01", "ends_on": "2027-02-01"}
    assert refusal(pub.owner.post("seasons/", twin)) == (400, "name_taken", "name")
    assert refusal(pub.owner.patch(f"{summer}/", {"name": "Winter"})) == (400, "name_taken", "name")
    assert pub.owner.patch(f"{summer}/", {"name": "SOMMER"}).status_code == 200


def test_a_merge_leaves_a_closed_season_as_it_was_and_shows_in_the_open_one(pub):
    pub.add_player("Bee")
    closed, still_open = new_season(pub), new_season(pub)
    pub.game("AB", "B half, B half")
    pub.game(["A", "Bee"], "Bee result")
    pub.owner.post(f"{closed}/close/")

    def printed():
        return [
            pub.member.read(f"{closed}/{page}/") for page in ("standings", "course", "statistics")
        ]

    before = printed()
    assert pub.owner.post(f"players/{pub.ids['Bee']}/merge/", {"into": pub.ids["B"]}).json()["name"]
    assert printed() == before
    assert table(pub, still_open, "games_lost") == [("A", 1, 0), ("B", 2, 2)]
    assert_settled(pub)

    pub.owner.post(f"players/{pub.ids['B']}/anonymise/")
    assert "Bee" not in str([printed(), list(Season.objects.values())])
    pub.owner.post(f"{closed}/reopen/")
    assert table(pub, closed, "games_lost") == [("A", 1, 0), ("Anonymous 1", 2, 2)]

"""Clubs, house rules, evenings and starting games over the API."""

import pytest
from django.db import DatabaseError, connection, transaction

from clubs.models import Change, User
from games.models import Entry, Game, Half, Roll, Round
from games.services import save_evening
from leagues.money.models import LedgerEntry
from tests.pub import Api, refusal


def start(pub, players="AB", **more):
    seats = [pub.ids[name] for name in players]
    return pub.owner.post("games/", {"evening": str(pub.evening().id), "players": seats, **more})


def test_only_a_superuser_creates_a_club(pub):
    assert refusal(pub.owner.post("clubs/", {"name": "Neu"}))[0] == 403
    club = Api(User.objects.create_superuser("operator")).create("clubs/", name=" Neu ")
    assert (club["name"], club["timezone"]) == ("Neu", "Europe/Berlin")


@pytest.mark.parametrize(
    ("change", "attr"),
    [
        ({"house_rules": {"mats": 1}}, "house_rules.mats"),
        ({"house_rules": {"matts": 13}}, "house_rules.matts"),
        ({"house_rules": {"preset": "wild"}}, "house_rules.preset"),
        ({"house_rules": []}, "house_rules"),
        ({"timezone": "../etc"}, "timezone"),
        ({"hand_names": "bavaria"}, "hand_names"),
        ({"name": "x" * 61}, "name"),
        ({"name": "a\x07b"}, "name"),
        ({"nmae": "x"}, "nmae"),
    ],
)
def test_a_bad_club_setting_names_its_key(pub, change, attr):
    status, _code, named = refusal(pub.owner.patch(f"clubs/{pub.id}/", change))
    assert (status, named) == (400, attr)


def test_a_game_lays_its_rules_over_the_clubs_and_keeps_them(pub):
    pub.owner.patch(f"clubs/{pub.id}/", {"house_rules": {"preset": "jule", "mats": 15}})
    over = start(pub, house_rules={"keep": "ones"}).json()
    instead = start(pub, house_rules={"preset": "championship"}).json()["house_rules"]
    pub.owner.patch(f"clubs/{pub.id}/", {"house_rules": {}})

    rules = pub.member.read(f"games/{over['id']}/")["house_rules"]
    assert (rules["mats"], rules["keep"], rules["sixes"]) == (15, "ones", "pair_and_triple")
    assert (instead["mats"], instead["special_hands"]) == (13, [])


def test_presets_and_the_clubs_table_of_hands(pub):
    presets = pub.member.read("presets/")["results"]
    assert [preset["name"] for preset in presets] == ["classic", "championship", "jule"]
    pub.owner.patch(f"clubs/{pub.id}/", {"house_rules": {"preset": "jule"}, "hand_names": "hesse"})
    hands = pub.member.read(f"clubs/{pub.id}/hands/")["results"]
    assert len(hands) == 56
    assert [(h["name"], h["mats"]) for h in hands[:3]] == [
        ("Aus", "all"),
        ("Jule", 7),
        ("Max 6", 6),
    ]


def test_a_table_seats_two_to_twenty_different_players(pub):
    names = [pub.add_player(f"P{number}").name for number in range(21)]
    assert start(pub, names[:20]).status_code == 201
    assert b"20" in start(pub, names).content
    for refused in (start(pub, names), start(pub, "A"), start(pub, "ABA")):
        assert refusal(refused)[::2] == (400, "players")
    assert refusal(start(pub, "AB", starter=pub.ids["C"]))[::2] == (400, "starter")
    assert Game.objects.count() == 1


def test_lists_are_paged_and_filtered(pub, other_pub):
    games = [str(pub.game(seats).id) for seats in ("AB", "BC", "CD")]
    other_pub.game("AB")
    first = pub.member.read("games/", page_size=2)
    second = pub.member.get(first["next"]).json()
    assert [game["id"] for game in first["results"] + second["results"]] == games
    assert (first["previous"], second["next"]) == (None, None)
    assert len(pub.member.read("games/", player=pub.ids["C"])["results"]) == 2
    assert pub.member.read("games/", club=other_pub.id)["results"] == []
    assert refusal(pub.member.get("games/", {"club": "x"}))[0] == 400
    assert refusal(pub.member.get("games/", {"page_size": "0"}))[0] == 400


def test_an_unknown_route_answers_in_the_same_shape(pub):
    assert refusal(pub.owner.get("games/17/"))[:2] == (404, "not_found")
    assert refusal(pub.owner.post("games"))[:2] == (404, "not_found")
    assert refusal(pub.owner.delete(f"clubs/{pub.id}/"))[0] == 405


@pytest.mark.parametrize(
    ("model", "change"),
    [
        (Game, {"loser": None}),
        (Game, {"status": "playing"}),
        (Half, {"final": True}),
        (Roll, {"throw": 5}),
        (Roll, {"kept": "1"}),
        (Round, {"mats": 51}),
    ],
)
def test_the_database_refuses_impossible_rows(pub, model, change):
    pub.game("AB", "A 654, B 221\nB result")
    with pytest.raises(DatabaseError), transaction.atomic():
        model.objects.update(**change)


@pytest.mark.parametrize("model", [Entry, LedgerEntry])
def test_log_and_ledger_only_grow(pub, model):
    pub.game("AB", "B result")
    row = model.objects.get()
    for change in (row.save, row.delete, model.objects.all().delete):
        with pytest.raises(TypeError, match="only grow"):
            change()
    with pytest.raises(DatabaseError), transaction.atomic(), connection.cursor() as cursor:
        cursor.execute(f"UPDATE {model._meta.db_table} SET created_at = created_at")


def test_an_evening_has_a_host_from_its_own_club(pub, other_pub):
    evening = pub.owner.create("evenings/", club=pub.id, date="2026-03-06", host=pub.ids["A"])
    assert evening["host"] == pub.ids["A"]
    path = f"evenings/{evening['id']}/"
    assert refusal(pub.owner.patch(path, {"host": other_pub.ids["A"]}))[::2] == (404, "host")
    assert pub.owner.patch(path, {"host": None}).json()["host"] is None


def test_a_new_host_has_the_day_settled_again(pub):
    evening = pub.evening()
    Change.objects.all().delete()
    evening.host = pub.players["B"]
    save_evening(None, evening)
    assert [change.first for change in Change.objects.all()] == [evening.date]

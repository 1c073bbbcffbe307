import json
from datetime import date

import pytest

from clubs.models import Player
from clubs.people.services import merge_players
from leagues.money.models import Tariff
from leagues.money.services.tariffs import add_tariff
from tests.leagues.transfer.files import RESULT, sample
from tests.leagues.transfer.uploads import imported, owed, record_of
from tests.pub import committed

HEAD = "Datum;Verlierer;Mitspieler;Ort\n"
GAMES = sample("games.csv")


def take_back(pub, report):
    assert pub.owner.post(f"imports/{report['id']}/take-back/").status_code == 200


def is_a_person(line):
    return json.dumps({"sheets": {"": {"rows": {line: "data"}}}})


def listed(pub, what):
    return pub.owner.read(f"{what}/?club={pub.id}")["results"]


def seen(pub):
    lists = {what: listed(pub, what) for what in ("players", "evenings", "games", "seasons")}
    return lists, record_of(pub), owed(pub)


@pytest.fixture
def with_dues(pub):
    with committed():
        add_tariff(None, Tariff(club=pub.club, starts_on=date(2020, 1, 1), monthly_dues=500))


def test_the_club_is_as_it_was(pub, with_dues):
    pub.game("AB", "A result", day=date(2026, 1, 9))
    pub.owner.create("evenings/", club=pub.id, date="2026-02-06")
    before = seen(pub)
    games = imported(pub, GAMES, create_debts=True, mapping='{"dates": {"2026-01-09": "add"}}')
    debts = imported(pub, "Name;Schulden\nAnna;1,50 €\nA;2 €\nKim;3 €", mapping=is_a_person(4))
    assert ("Kim", None, "cent") in owed(pub)
    take_back(pub, games)
    assert [p["name"] for p in listed(pub, "players")] == ["A", "Anna", "B", "C", "D", "Kim"]
    take_back(pub, debts)
    assert seen(pub) == before


def test_a_mended_file_meets_no_old_guests_venues_or_spellings(pub):
    take_back(pub, imported(pub, HEAD + "9.1.26;Kim (Gast);JÖRG, Ana;Krone", names='{"Ana": "A"}'))
    report = imported(pub, HEAD + "9.1.26;Kim;Jörg, Ana;Anker")
    assert report["new_players"] == ["Kim", "Jörg", "Ana"]
    assert not any(player["guest"] for player in listed(pub, "players"))
    assert [evening["venue"] for evening in listed(pub, "evenings")] == ["Anker"]


def test_games_that_a_later_file_holds_too_stay_until_that_is_taken_back(pub):
    before = seen(pub)
    first = imported(
        pub, GAMES + b"2026-04-10,Kim,Anna,,\n", create_debts=True, mapping=is_a_person(8)
    )
    later = imported(pub, GAMES + b"2026-05-08,A,B,,\n")
    take_back(pub, first)
    assert (record_of(pub), owed(pub)) == (RESULT | {"A": (1, 1), "B": (1, 0)}, {})
    take_back(pub, later)
    assert seen(pub) == before


def test_players_and_evenings_stay_that_the_club_has_used_since(pub):
    report = imported(pub, GAMES)
    cem = Player.objects.get(name="Cem")
    evening = next(each for each in listed(pub, "evenings") if each["date"] == "2026-03-13")
    pub.owner.create("games/", evening=evening["id"], players=[pub.ids["A"], str(cem.id)])
    merge_players(None, pub.players["B"], Player.objects.get(name="Anna"))
    take_back(pub, report)
    assert [player["name"] for player in listed(pub, "players")] == ["A", "Anna", "C", "Cem", "D"]
    assert listed(pub, "evenings") == [evening]

"""What a tournament does to its club, and the club to a tournament."""

import io
import re

from django.db import transaction
from django.test import Client

from clubs.base.club_rows import paths_to_club, rows_of
from leagues.settlement.services import rebuild, settle
from leagues.settlement.verifying import differences
from leagues.tournaments.models import Tournament
from schocken_site.hosting.arriving import restore
from schocken_site.hosting.deleting import delete_club
from tests.leagues.feed.following import Follower
from tests.leagues.tournaments.organiser import LIVES, POINTS, Cup
from tests.pub import DAY, Pub, refusal

DRINK = {"event": "lost_game", "amount": 1, "unit": "drink", "to": "kitty"}


def with_season_and_tariff(pub, day):
    span = {"starts_on": f"{day.year}-01-01", "ends_on": f"{day.year}-12-31"}
    terms = {"prices": [DRINK], "monthly_dues": 100, "absence": "average"}
    pub.owner.create("tariffs/", club=pub.id, starts_on=span["starts_on"], **terms)
    return pub.owner.create("seasons/", club=pub.id, name="Jahr", **span)["id"]


def test_a_tournament_leaves_the_club_as_it_was(pub):
    today = pub.club.today()
    season = with_season_and_tariff(pub, today)
    pub.game("ABC", "B result", day=today)
    browser, club = Client(), f"clubs/{pub.id}"
    browser.force_login(pub.owner.user)

    def seen():
        routes = [
            *(f"{kind}/?club={pub.id}" for kind in ("players", "evenings", "games")),
            *(f"{club}/{part}/" for part in ("standings", "statistics", "balances")),
            f"seasons/{season}/standings/",
            f"players/{pub.ids['A']}/statistics/",
            f"{club}/exports/games.csv",
        ]
        pages = [f"/{club}/{part}/" for part in ("table", "evenings", "season", "money")]
        pages += [f"/admin/{rows}/" for rows in ("clubs/player", "games/evening", "games/game")]
        answers = [*map(pub.owner.get, routes), *map(browser.get, pages)]
        assert {answer.status_code for answer in answers} == {200}
        return [re.sub(rb"\b[A-Za-z0-9]{64}\b", b"", answer.getvalue()) for answer in answers]

    before = seen()
    cup = Cup(pub, [POINTS | {"games": 3}], ["B", "Erna"], date=today)
    cup.enter(player=pub.ids["A"])
    assert cup.ids["A"] == pub.ids["A"]
    assert cup.ids["B"] != pub.ids["B"]
    cup.draw()
    cup.paper("AB")
    running = cup.next_game()
    assert cup.ranks() == "1Erna 2A 2B"
    rebuild(pub.club.id)
    assert seen() == before

    # An entrant has no seat at the club's own table, and takes no name from the club.
    seats = {"evening": pub.evening(today).id, "players": [cup.ids["Erna"], pub.ids["A"]]}
    assert refusal(pub.owner.post("games/", seats))[0] == 404
    assert refusal(pub.owner.post("games/", seats | {"evening": running["evening"]}))[0] == 404
    pub.owner.create("players/", club=pub.id, name="Erna")
    assert pub.member.read(f"players/{cup.ids['Erna']}/")["name"] == "Erna"
    assert list(differences(pub.club.id)) == []


def test_a_closed_season_and_a_tournament_do_not_hinder_each_other(pub):
    season = with_season_and_tariff(pub, DAY)
    cup = Cup(pub, [POINTS | {"games": 2}], "EF")
    cup.draw()
    game = cup.next_game()
    assert pub.owner.post(f"seasons/{season}/close/").status_code == 200
    cup.lose(game, "E")
    cup.lose(cup.next_game(), "E")
    assert cup.ranks() == "1F 2E"


def test_a_tournament_that_counts_is_an_evening_with_guests(pub):
    season = with_season_and_tariff(pub, DAY)
    cup = Cup(pub, [POINTS | {"games": 2}], ["a", "Erna"], counts_for_club=True)
    assert cup.ids["A"] == pub.ids["A"]
    cup.draw()
    cup.paper(["Erna"])
    cup.lose(cup.next_game(), "Erna")
    assert cup.ranks() == "1A 2Erna"
    table = pub.member.read(f"seasons/{season}/standings/")["results"]
    assert [(row["name"], row["rank"], row["games_lost"]) for row in table] == [
        ("A", 1, 0),
        ("Erna", None, 2),
    ]
    balances = pub.member.read(f"clubs/{pub.id}/balances/")["results"]
    owed = [(one["unit"], one["amount"]) for one in balances if one["debtor"] == cup.ids["Erna"]]
    assert owed == [("drink", 2)]


def test_merging_and_anonymising_reach_into_a_tournament(pub):
    cup = Cup(pub, [POINTS | {"advance": 2}, LIVES | {"lives": 2}], "E")
    for name in "AB":
        cup.enter(player=pub.ids[name])
    merge = f"players/{pub.ids['A']}/merge/"
    assert refusal(pub.owner.post(merge, {"into": pub.ids["B"]}))[1] == "played_together"
    cup.draw()
    cup.paper("B")
    cup.draw()
    cup.paper("A")
    assert pub.owner.post(merge, {"into": pub.ids["C"]}).status_code == 200
    assert pub.owner.post(f"players/{cup.ids['E']}/anonymise/").status_code == 200
    cup.ids["C"] = pub.ids["C"]
    assert cup.paper("C")["done"]
    assert cup.ranks() == "1Anonymous 1 2C 3B"
    assert cup.standings()["warnings"] == []
    assert list(differences(pub.club.id)) == []


def test_a_tournament_comes_back_from_the_archive_and_goes_with_its_club(db):
    with transaction.atomic():
        pub = Pub("Zum Anker")
        cup = Cup(pub, [POINTS | {"advance": 2}, LIVES], ["A; Rot", "E; Rot", "F"])
        cup.draw()
        cup.paper("A")
        cup.draw()
        game, before = cup.next_game(), cup.standings()
        archive = pub.owner.get(f"clubs/{pub.id}/archive/").getvalue()
        transaction.set_rollback(True)
    club = restore(io.BytesIO(archive))
    settle(club.id)
    del pub.owner
    cup.api = pub.owner
    assert cup.standings() == before
    assert len(cup.api.read("players/")["results"]) == 4
    cup.lose(game, "E")
    assert cup.ranks() == "1F 2E 3A"
    delete_club(None, club, club.name)
    assert not Tournament.objects.exists()
    assert not any(rows_of(model, club.id).exists() for model in paths_to_club())


def test_a_tournament_that_is_apart_lists_none_of_the_clubs_figures(pub):
    with_season_and_tariff(pub, DAY)
    settle(pub.club.id)
    app = Follower(pub.member, pub.id)
    cup = Cup(pub, [POINTS | {"minutes": 30}], "EF")
    cup.draw()
    cup.lose(cup.next_game(), "E")
    assert cup.standings()["finished"]
    assert app.kinds() == {"tournament", "entrant", "session", "table", "tournament_standings"}

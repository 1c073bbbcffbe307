"""Names, guests, periods, merging and anonymising, through the API and the admin."""

import unicodedata
from datetime import date

import pytest
from django.core.management import call_command
from django.test import Client

from clubs.models import Period, Player
from tests.pub import committed, refusal


def act(pub, name, action, **body):
    return pub.owner.post(f"players/{pub.ids[name]}/{action}/", body)


def table(pub):
    results = pub.owner.read(f"clubs/{pub.id}/standings/")["results"]
    return {row["name"]: (row["games"], row["games_lost"]) for row in results}


def owed(pub):
    names = {id: name for name, id in pub.ids.items()}
    results = pub.owner.read(f"clubs/{pub.id}/balances/")["results"]
    return {names[row["debtor"]] + names[row["creditor"]]: row["amount"] for row in results}


@pytest.mark.parametrize("name", ["JÖRG ", unicodedata.normalize("NFD", "Jörg"), "der  lange"])
def test_a_name_or_nickname_is_taken_in_any_spelling(pub, other_pub, name):
    pub.owner.create("players/", club=pub.id, name="Jörg", nicknames=["Der Lange"])
    taken = pub.owner.post("players/", {"club": pub.id, "name": name})
    assert refusal(taken) == (400, "name_taken", "name")
    other_pub.owner.create("players/", club=other_pub.id, name=name)


@pytest.mark.parametrize("name", ["", " ", "\u200b", "x" * 61, "a\x00", "a\x1b", None, ["A"]])
def test_what_is_no_name_is_refused(pub, name):
    assert refusal(pub.owner.post("players/", {"club": pub.id, "name": name}))[::2] == (400, "name")


def test_a_player_stays_in_the_club(pub, other_pub):
    other_pub.club.memberships.create(user=pub.owner.user, role="owner")
    moved = pub.owner.patch(f"players/{pub.ids['A']}/", {"club": other_pub.id})
    assert refusal(moved) == (400, "fixed", "club")


def test_an_inactive_player_leaves_the_pickers_but_not_the_history(pub):
    pub.game("AB", "A result")
    pub.owner.patch(f"players/{pub.ids['A']}/", {"active": False})
    assert [p["name"] for p in pub.owner.read("players/", active="true")["results"]] == list("BCD")
    assert table(pub)["A"] == (1, 1)


def test_a_guest_made_member_was_a_guest_until_then(pub):
    guest = pub.add_player("G", guest=True)
    assert act(pub, "G", "make-member", since="2026-03-10").json()["guest"] is False
    guest.refresh_from_db()
    assert [guest.is_guest_on(date(2026, 3, day)) for day in (9, 10)] == [True, False]
    assert guest.member_months(date(2026, 4, 1)) == [date(2026, 3, 1), date(2026, 4, 1)]
    assert refusal(act(pub, "G", "make-member"))[1] == "already_member"


def test_periods_run_forward_and_do_not_overlap(pub):
    def add(first, last):
        body = {"player": pub.ids["A"], "starts_on": first, "ends_on": last}
        return pub.treasurer.post("periods/", body)

    assert add("2025-11-20", "2026-01-05").status_code == 201
    assert add("2026-03-01", "2026-02-01").status_code == 400
    assert refusal(add(None, "2025-11-20"))[1] == refusal(add("2026-01-05", None))[1] == "overlap"
    assert add("2026-01-20", "2026-01-31").status_code == 201
    months = pub.players["A"].member_months(date(2026, 6, 1))
    assert months == [date(2025, 11, 1), date(2025, 12, 1), date(2026, 1, 1)]
    assert Period.objects.count() == 2


def test_two_spellings_merge_with_history_and_balances(pub):
    pub.game("AB", "A result")
    running = pub.game("DB")
    pub.game("DB", "D result")
    assert act(pub, "D", "merge", into=pub.ids["A"]).json()["nicknames"] == ["D"]
    assert (table(pub), owed(pub)) == ({"A": (2, 2), "B": (2, 0)}, {"AB": 2})

    both = {"type": "join", "player": pub.ids["A"]}
    assert refusal(pub.owner.post(f"games/{running.id}/entries/", both))[1] == "seated_twice"
    pub.play(running, "A result")
    assert (table(pub)["A"], owed(pub)) == ((3, 3), {"AB": 3})
    assert len(pub.owner.read("players/")["results"]) == 3
    call_command("verify")


def test_players_who_shared_a_table_are_two_people(pub):
    pub.game("AB")
    assert refusal(act(pub, "A", "merge", into=pub.ids["B"]))[:2] == (409, "played_together")


def test_an_anonymised_player_keeps_games_and_debts_but_no_name_or_device(pub):
    phone = pub.member
    pub.owner.patch(f"players/{pub.ids['A']}/", {"name": "Annegret", "nicknames": ["Anni"]})
    act(pub, "D", "merge", into=pub.ids["A"])
    game = pub.game("AB", "Anni result")

    assert act(pub, "A", "anonymise").json()["name"] == "Anonymous 1"
    assert (table(pub)["Anonymous 1"], owed(pub)) == ((1, 1), {"AB": 1})
    everything = f"{[*Player.objects.values()]}{pub.owner.read(f'games/{game.id}/text/')}".lower()
    assert "annegret" not in everything
    assert "anni" not in everything
    assert phone.get("clubs/").status_code == 401


class TestInTheAdmin:
    @pytest.fixture
    def admin(self, pub):
        browser = Client()
        browser.force_login(pub.owner.user)
        return browser

    def test_a_refusal_appears_in_the_form(self, pub, admin):
        form = {"club": pub.id, "name": "Käthe", "nicknames": "Kati\r\na", "active": "on"}
        page = admin.post("/admin/clubs/player/add/", form)
        assert "already means A" in page.context["adminform"].form.errors["nicknames"][0]
        admin.post("/admin/clubs/player/add/", form | {"nicknames": "Kati\r\n\r\nK"})
        assert Player.objects.get(name="Käthe").nicknames == ["Kati", "K"]

    def test_merging_asks_first(self, pub, admin):
        form = {"action": "merge", "_selected_action": [pub.ids["A"], pub.ids["D"]]}
        assert b"cannot be undone" in admin.post("/admin/clubs/player/", form).content
        assert not Player.objects.exclude(merged_into=None).exists()
        with committed():
            admin.post("/admin/clubs/player/", form | {"into": pub.ids["D"], "answered": "1"})
        assert Player.objects.get(id=pub.ids["A"]).merged_into == pub.players["D"]

    def test_a_new_invitation_shows_a_link_that_works(self, pub, admin):
        page = admin.post("/admin/clubs/invitation/add/", {"club": pub.id, "role": "member"})
        assert Client().post(page.context["url"]).status_code == 302


def test_a_retired_player_does_not_become_a_member_by_losing_the_last_period(pub):
    pub.owner.patch(f"players/{pub.ids['A']}/", {"active": False})
    (period,) = pub.owner.read("periods/")["results"]
    assert refusal(pub.owner.delete(f"periods/{period['id']}/"))[:2] == (409, "last_period")

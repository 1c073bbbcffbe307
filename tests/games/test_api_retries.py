"""Client ids, versions, batches and limits."""

import threading
import uuid
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection

from games import services
from games.models import Entry, Game, Roll
from games.rules import entries as kinds
from tests.pub import Api, refusal


def new_id():
    return str(uuid.uuid4())


def hand(pub, player, dice=(6, 5, 4), **more):
    return {"id": new_id(), "type": "hand", "player": pub.ids[player], "dice": dice, **more}


@pytest.fixture
def entries(pub):
    return f"games/{pub.game('ABC').id}/entries/"


def bodies(pub):
    day = {"club": pub.id, "date": "2026-02-06"}
    money = {"club": pub.id, "debtor": pub.ids["A"], "creditor": pub.ids["B"], "unit": "drink"}
    span = {"starts_on": "2026-01-01", "ends_on": "2026-12-31"}
    game = {"evening": str(pub.evening().id), "players": [pub.ids["A"], pub.ids["B"]]}
    return {
        "players/": ({"club": pub.id, "name": "E"}, {"name": "F"}),
        "periods/": ({"player": pub.ids["A"], **span}, {"ends_on": None}),
        "evenings/": (day, {"venue": "Krone"}),
        "games/": (game, {"starter": pub.ids["B"]}),
        "seasons/": ({"club": pub.id, "name": "2026", **span}, {"name": "Other"}),
        "payments/": ({**money, "amount": 1}, {"amount": 2}),
        "invitations/": ({"club": pub.id, "role": "member"}, {"role": "owner"}),
    }


ROUTES = ["players/", "periods/", "evenings/", "games/", "seasons/", "payments/", "invitations/"]


@pytest.mark.parametrize("route", ROUTES)
def test_a_repeat_stores_nothing_and_a_reused_id_is_refused(pub, other_pub, route):
    body, change = bodies(pub)[route]
    body["id"] = new_id()
    assert pub.owner.create(route, **body)["id"] == body["id"]
    stored = pub.owner.read(route)

    again = pub.owner.post(route, dict(reversed(body.items())))
    assert (again.status_code, again.json()["id"]) == (200, body["id"])
    assert again.json().get("code") is None
    assert refusal(pub.owner.post(route, body | change))[:2] == (409, "id_reused")
    assert refusal(other_pub.owner.post(route, body))[0] in (404, 409)
    assert pub.owner.read(route) == stored


def test_a_repeat_is_recognised_after_an_edit_and_shows_the_present(pub):
    body = {"id": new_id(), "club": pub.id, "name": "Jörk"}
    pub.owner.create("players/", **body)
    pub.owner.patch(f"players/{body['id']}/", {"name": "Jörg"})
    assert pub.owner.post("players/", body).json()["name"] == "Jörg"


def test_an_old_version_is_stale_unless_the_entry_is_a_repeat(pub, entries):
    first = hand(pub, "A", version=0)
    assert pub.owner.post(entries, first).status_code == 201
    for version in (0, 2):
        stale = pub.owner.post(entries, hand(pub, "B", version=version))
        assert refusal(stale)[:2] == (409, "stale_version")
    assert pub.owner.post(entries, hand(pub, "B", version=1)).status_code == 201

    for repeat in (first, first | {"version": 2}):
        again = pub.owner.post(entries, repeat)
        assert (again.status_code, again.json()["version"]) == (200, 2)
    assert refusal(pub.owner.post(entries, first | {"dice": [1, 1, 1]}))[:2] == (409, "id_reused")
    elsewhere = f"games/{pub.game('ABC').id}/entries/"
    assert refusal(pub.owner.post(elsewhere, first))[:2] == (409, "id_reused")


def test_a_batch_is_taken_whole_or_not_at_all(pub, entries):
    batch = [hand(pub, "A"), hand(pub, "B"), hand(pub, "A")]
    status, code, attr = refusal(pub.owner.post(entries, batch))
    assert (status, code, attr.split(".")[0]) == (422, "not_your_turn", "2")
    assert refusal(pub.owner.post(entries, [batch[0], {"type": "jump"}]))[::2] == (400, "1.type")
    assert not Entry.objects.exists()


def test_a_batch_sent_again_is_recognised_and_may_have_grown(pub, entries):
    batch = [hand(pub, "A", version=0), hand(pub, "B", version=0)]
    assert [pub.owner.post(entries, batch).status_code for _ in range(2)] == [201, 200]
    last = hand(pub, "C", version=2)
    grown = pub.owner.post(entries, [*batch, last, last])
    assert (grown.status_code, grown.json()["version"]) == (201, 3)


def test_a_batch_may_correct_its_own_entries(pub, entries):
    first = hand(pub, "A")
    better = {"type": "hand", "player": pub.ids["A"], "dice": [6, 1, 1]}
    batch = [first, hand(pub, "B"), {"type": "undo"}, {"type": "amend", "entry": first["id"]}]
    batch[-1]["with"] = better
    assert [h["dice"] for h in pub.owner.post(entries, batch).json()["hands"]] == [[6, 1, 1]]


def test_the_limits_of_a_request_are_named(pub, entries):
    many = pub.owner.post(entries, [{"type": "undo"}] * 501)
    large = pub.owner.post(entries, {"type": "void", "note": "x" * 2**20})
    assert (many.status_code, large.status_code) == (413, 413)
    assert b"500" in many.content
    assert b"1 MB" in large.content


def test_a_full_game_can_still_be_ended_undone_and_voided(pub):
    game = pub.game("ABC")
    to_and_fro = [kinds.Penalty(pub.ids["A"]), kinds.Undo()] * 250
    for _ in range(10):
        services.add_entries(None, game.id, [services.Posted(entry) for entry in to_and_fro])
    entries = f"games/{game.id}/entries/"

    refused = pub.owner.post(entries, hand(pub, "A"))
    assert refusal(refused)[:2] == (422, "too_many_entries")
    assert b"5000" in refused.content
    result, undo = {"type": "result", "loser": pub.ids["A"]}, {"type": "undo"}
    assert pub.owner.post(entries, [result, undo, result]).json()["status"] == "finished"
    assert pub.owner.post(entries, [undo, result] * 8).status_code == 201
    assert refusal(pub.owner.post(entries, undo))[1] == "too_many_entries"
    assert pub.owner.create(entries, type="void")["status"] == "void"


def at_once(pub, requests):
    """How often each status came, from a phone and a connection for each (route, body)."""
    phones = [Api(pub.owner.user) for _ in requests]
    ready = threading.Barrier(len(requests))

    def send(phone, request):
        ready.wait()
        try:
            return phone.post(*request).status_code
        finally:
            connection.close()

    with ThreadPoolExecutor(len(requests)) as pool:
        return Counter(pool.map(send, phones, requests))


@pytest.mark.django_db(transaction=True)
class TestEightPhonesAtOnce:
    def rolls(self, pub):
        roll = {"player": pub.ids["A"], "dice": [6, 5, 3], "version": 0}
        return f"games/{pub.game('ABC').id}/rolls/", roll

    def test_the_same_roll_is_stored_once(self, pub):
        route, roll = self.rolls(pub)
        assert at_once(pub, [(route, roll | {"id": new_id()})] * 8) == {201: 1, 200: 7}
        assert (Entry.objects.count(), Roll.objects.count()) == (1, 1)

    def test_of_different_rolls_on_one_version_one_is_taken(self, pub):
        route, roll = self.rolls(pub)
        rolls = [(route, roll | {"id": new_id()}) for _ in range(8)]
        assert at_once(pub, rolls) == {201: 1, 409: 7}

    def test_one_id_in_eight_games_is_taken_once(self, pub):
        id = new_id()
        rolls = [(route, roll | {"id": id}) for route, roll in (self.rolls(pub) for _ in range(8))]
        assert at_once(pub, rolls) == {201: 1, 409: 7}

    @pytest.mark.parametrize("route", ROUTES)
    def test_the_same_thing_is_created_once(self, pub, route):
        body = bodies(pub)[route][0] | {"id": new_id()}
        assert at_once(pub, [(route, body)] * 8) == {201: 1, 200: 7}

    def test_different_games_get_different_numbers(self, pub):
        assert at_once(pub, [("games/", bodies(pub)["games/"][0])] * 8) == {201: 8}
        assert sorted(Game.objects.values_list("number", flat=True)) == list(range(1, 9))

"""One club cannot fill the host, and the operator has the last word."""

from io import StringIO

import pytest
from django.core.management import call_command

from clubs.base.refusals import Conflict
from clubs.base.room import require_room_for
from clubs.models import Player
from schocken_site.hosting import quotas
from schocken_site.hosting.quotas import recount
from schocken_site.hosting.rate_limits import WriteThrottle
from tests.clubs.test_staying_in_and_out import browser_by, link
from tests.hosting.test_founding import browser_of
from tests.pub import refusal
from tests.test_query_counts import post, roll
from tests.web.reading import text_of
from tests.whole_club import upload, whole_club

FULL = (409, "quota_reached", None)


def enter(pub, game, count):
    """So many entries that leave the game where it is."""
    pair = [{"type": "penalty", "player": pub.ids["A"]}, {"type": "undo"}]
    return pub.owner.post(f"games/{game.id}/entries/", pair * (count // 2))


def records(pub):
    return quotas.usage_of(pub.club.id).records


def test_the_running_count_is_what_counting_finds(pub):
    game = pub.game()
    enter(pub, game, 98)
    assert records(pub) == 4 + 1 + 1
    enter(pub, game, 2)
    assert records(pub) == quotas.recount(pub.club.id).records == 7
    # A roll costs no more than without hosting.
    assert post(pub, game, "rolls", roll(pub, "A", "642")) == 5


def test_a_full_club_reads_invites_and_plays_its_game_out(other_pub, settings):
    pub, ids = whole_club("Zum Anker")
    game = pub.game()
    settings.QUOTA = quotas.recount(pub.club.id).records
    seats = {"evening": ids["evening"], "players": [ids["A"], ids["B"]]}
    for answer in (
        pub.owner.post("games/", seats),
        pub.owner.post("players/", {"club": pub.id, "name": "E"}),
        pub.owner.post("periods/", {"player": ids["D"], "starts_on": "2026-01-01"}),
        pub.owner.post("imports/", {"club": pub.id, "file": upload("B")}, format="multipart"),
    ):
        assert refusal(answer) == FULL
        assert f"at most {settings.QUOTA} records" in answer.json()["errors"][0]["detail"]
    assert enter(pub, game, 100).status_code == 201
    assert pub.play(game, "A result").status == "finished"
    assert browser_by(link(pub)).get(f"/clubs/{pub.id}/").status_code == 200
    other_pub.add_player("E")


def test_running_games_cannot_grow_for_ever(pub, settings, monkeypatch):
    game = pub.game("ABC")
    settings.QUOTA = records(pub)
    monkeypatch.setattr(quotas, "GRACE", 1)
    assert enter(pub, game, 100).status_code == 201
    assert refusal(enter(pub, game, 100))[:2] == FULL[:2]


def test_a_ledger_that_a_tariff_has_filled_counts(pub, settings):
    for player in pub.ids.values():
        pub.owner.create("periods/", player=player, starts_on="2020-01-01")
    settings.QUOTA = records(pub) + 2
    pub.owner.create("tariffs/", club=pub.id, starts_on="2020-01-01", monthly_dues=100)
    dearer = {"club": pub.id, "starts_on": "2020-02-01", "monthly_dues": 200}
    assert refusal(pub.owner.post("tariffs/", dearer)) == FULL


def test_players_have_a_limit_of_their_own(pub):
    Player.objects.bulk_create(Player(club=pub.club, name=n, key=n) for n in range(996))
    assert refusal(pub.owner.post("players/", {"club": pub.id, "name": "E"})) == FULL


def test_whoever_writes_too_fast_waits_alone(pub, monkeypatch):
    monkeypatch.setattr(WriteThrottle, "rate", "2/min")
    browser = browser_of(pub.owner.user)
    assert pub.owner.post("auth/codes/").status_code == 200
    assert browser.post("/account/code/").status_code == 200
    for answer in (pub.owner.post("auth/codes/"), browser.post("/account/code/")):
        assert (answer.status_code, int(answer["Retry-After"]) > 0) == (429, True)
    assert pub.owner.get("auth/me/").status_code == 200
    assert pub.member.post("auth/codes/").status_code == 200


def test_the_operator_raises_a_quota_and_suspends_in_the_admin(pub, admin_client, settings):
    settings.QUOTA = 4
    page, new = f"/admin/hosting/hostedclub/{pub.id}/change/", {"club": pub.id, "name": "E"}
    admin_client.post(page, {"quota": 5})
    pub.owner.create("players/", **new)
    assert "uses 5 of its 5 records" in text_of(admin_client.get(f"/clubs/{pub.id}/hosting/"))
    admin_client.post(page, {"is_suspended": "on"})
    assert refusal(pub.owner.post("players/", new))[:2] == (403, "club_suspended")


def test_members_of_a_suspended_club_are_told_and_lose_nothing(pub, other_pub):
    game, member = f"games/{pub.game().id}/", browser_of(pub.member.user)
    seen = {"If-None-Match": pub.member.get(game)["ETag"]}
    member.post(link(other_pub)["url"])
    call_command("suspend_club", "zum anker", stdout=StringIO())

    assert pub.member.get(game, headers=seen).status_code == 404
    assert refusal(pub.member.get(f"clubs/{pub.id}/"))[:2] == (403, "club_suspended")
    assert "has suspended this club" in text_of(member.get(f"/clubs/{pub.id}/"), 403)
    assert "Zum Anker suspended" in text_of(member.get("/account/"))
    assert member.get(f"/clubs/{other_pub.id}/").status_code == 200
    assert other_pub.owner.get(f"clubs/{pub.id}/").status_code == 404

    call_command("suspend_club", pub.id, "--lift", stdout=StringIO())
    assert pub.member.get(game, headers=seen).status_code == 304


def test_long_work_asks_the_quota_first(pub, settings):
    settings.QUOTA = recount(pub.club.id).records + 10
    require_room_for(pub.club.id, 10)
    with pytest.raises(Conflict, match=f"at most {settings.QUOTA} records"):
        require_room_for(pub.club.id, 11)

"""`Prefer: wait` on really running servers."""

import http.client
import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from uuid import UUID

import psycopg
import pytest

from tests.operations.phones import Club, Phone
from tests.operations.processes import Install, Site, serve_after
from tests.operations.waiting import Waiter, waiting
from tests.servers import wait_for

pytestmark = pytest.mark.processes


@pytest.fixture(scope="module")
def owner(sqlite_original):
    with Install(SCHOCKEN_THREADS="1") as install:
        shutil.copytree(sqlite_original, install.data)
        yield Phone(Site(install).start()).sign_in()


@pytest.fixture
def club(owner):
    return Club(owner)


def invited(club):
    """Return a member's phone, and its membership's path."""
    invitation = club.phone.create("invitations/", {"club": club.id, "role": "member"})
    token = Phone(club.phone.site).post("auth/join/", {"code": invitation["code"]}).json()["token"]
    members = club.phone.read(f"memberships/?club={club.id}")["results"]
    (own,) = (each["id"] for each in members if each["role"] == "member")
    return Phone(club.phone.site, {"Authorization": f"Bearer {token}"}), f"memberships/{own}/"


def feed_from_now(club):
    changes = f"clubs/{club.id}/changes/"
    return f"{changes}?after={club.phone.read(changes)['cursor']}"


def follow_rolls(club, follower):
    """Each roll races the request that waits for it."""
    game = club.start_game()
    seen = follower.get(game)
    with ThreadPoolExecutor(1) as scorekeeper:
        for version, roll in enumerate(club.rolls()[:12], 1):
            posting = scorekeeper.submit(club.phone.create, f"{game}rolls/", roll)
            seen = Waiter(follower, game, seen).answer()
            assert (seen.status, seen.json()["version"]) == (200, version)
            posting.result()


def test_waiters_hold_no_thread_and_all_get_the_move(club):
    game = club.start_game()
    waiters = [waiting(club.phone, game) for _ in range(20)]
    club.phone.create(f"{game}rolls/", club.rolls()[0])
    answers = [waiter.answer() for waiter in waiters]
    assert {(each.json()["version"], each.headers["Preference-Applied"]) for each in answers} == {
        (1, "wait=60")
    }


def test_no_move_slips_between_the_look_and_the_wait(club):
    follow_rolls(club, club.phone)


def test_a_move_made_between_an_answer_and_the_next_request_comes_at_once(club):
    game, rolls = club.start_game(), club.rolls()
    waiter = waiting(club.phone, game)
    club.phone.create(f"{game}rolls/", rolls[0])
    seen = waiter.answer()
    club.phone.create(f"{game}rolls/", rolls[1])
    assert Waiter(club.phone, game, seen).answer().json()["version"] == 2


def test_a_list_that_has_changed_without_news_is_answered_at_once(club):
    game, games = club.start_game(), f"games/?club={club.id}"
    seen = Waiter(club.phone, games, club.phone.get(games), seconds=1).answer()
    club.phone.create(f"{game}rolls/", club.rolls()[0])
    assert Waiter(club.phone, games, seen).answer().json()["results"][0]["version"] == 1


def test_another_phones_etag_lets_no_stranger_wait(club):
    game = club.start_game()
    seen = Waiter(club.phone, game, club.phone.get(game), seconds=1).answer()
    assert Waiter(Phone(club.phone.site), game, seen).answer().status == 401


def test_without_news_the_time_runs_out(club):
    game = club.start_game()
    wait_for(club.up_to_date, "the settlement, which would be news")
    feed = feed_from_now(club)
    of_game = Waiter(club.phone, game, club.phone.get(game), seconds=1)
    of_feed = Waiter(club.phone, feed, seconds=1)
    assert (of_game.answer().status, of_feed.answer().json()["results"]) == (304, [])


def test_no_wait_is_longer_than_a_minute(club):
    answer = Waiter(club.phone, club.start_game(), seconds=3600).answer()
    assert answer.headers["Preference-Applied"] == "wait=60"


def test_any_read_of_the_api_can_wait(club):
    member, game = invited(club)[0], club.start_game()
    players, log = waiting(member, "players/"), waiting(member, f"{game}entries/")
    club.phone.create(f"{game}rolls/", club.rolls()[0])
    assert len(log.answer().json()["results"]) == 1
    club.phone.create("players/", {"club": club.id, "name": "D"})
    assert len(players.answer().json()["results"]) == 4


def test_a_revoked_phones_wait_ends(club):
    (member, membership), game = invited(club), club.start_game()
    waiter = waiting(member, game)
    assert club.phone.ask("DELETE", membership).status == 204
    assert waiter.answer().status in (401, 404)


def test_a_phone_that_signed_out_meanwhile_is_not_told_the_move(club):
    member, game = invited(club)[0], club.start_game()
    waiter = waiting(member, game)
    assert member.ask("POST", "auth/logout/").status == 204
    club.phone.create(f"{game}rolls/", club.rolls()[0])
    assert waiter.answer().status == 401


def rename_while_a_waiter_connects(club, database):
    """No web process takes part in this commit, so nothing announces it."""
    feed = feed_from_now(club)
    player = UUID(club.ids["A"]).hex
    database.execute(f"UPDATE clubs_player SET name = 'Anna' WHERE id = '{player}'")
    waiter = Waiter(club.phone, feed)
    Waiter(club.phone, "clubs/").answer()
    assert not waiter.is_answered()
    database.commit()
    assert club.ids["A"] in {each["id"] for each in waiter.answer().json()["results"]}


def test_a_waiter_connects_during_a_commit(club):
    wait_for(club.up_to_date, "the settlement, which would be news")
    with closing(sqlite3.connect(club.phone.site.install.data / "schocken.sqlite3")) as database:
        rename_while_a_waiter_connects(club, database)


def test_two_processes_on_postgresql_while_redis_and_one_of_them_die(new_install, redis):
    install = new_install("postgresql", REDIS_URL=redis.url())
    one, other = Site(install).start(), Site(install).start()
    club = Club(Phone(one).sign_in())
    follower = Phone(other, club.phone.headers)
    with psycopg.connect(install.environment["DATABASE_URL"]) as database:
        rename_while_a_waiter_connects(club, database)

    redis.stop()
    follow_rolls(club, follower)

    game = club.start_game()
    seen, doomed, survivor = follower.get(game), waiting(club.phone, game), waiting(follower, game)
    one.kill()
    with pytest.raises((http.client.HTTPException, ConnectionError)):
        doomed.answer()
    follower.create(f"{game}rolls/", club.rolls()[0])
    assert survivor.answer().json()["version"] == 1
    assert Waiter(follower, game, seen).answer().json()["version"] == 1


def test_past_the_limit_and_when_the_site_stops_a_request_is_answered_at_once(new_install):
    room_for_two = (
        "import django, os; os.environ['DJANGO_SETTINGS_MODULE'] = 'schocken_site.settings'\n"
        "django.setup(); from schocken_site.serving import waiting; waiting.MOST_WAITERS = 2"
    )
    site = Site(new_install("sqlite"), command=serve_after(room_for_two)).start()
    club = Club(Phone(site).sign_in())
    game = club.start_game()
    waiters = [waiting(club.phone, game), Waiter(club.phone, game, club.phone.get(game))]
    third = Waiter(club.phone, game, club.phone.get(game)).answer()
    assert (third.status, third.headers["Preference-Applied"]) == (304, None)
    assert not any(waiter.is_answered() for waiter in waiters)

    assert site.stop() == 0
    answers = [waiter.answer() for waiter in waiters]
    assert {(each.status, each.headers["Preference-Applied"]) for each in answers} == {(304, None)}

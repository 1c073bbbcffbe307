"""HTTP, PostgreSQL, Redis and real workers, whole and with parts failing."""

import os
import signal
import time
from contextlib import contextmanager

import psycopg
import pytest
from django.conf import settings
from redis import Redis as Client

from tests.operations.phones import Club, Phone
from tests.operations.processes import Beat, Site, Worker
from tests.servers import wait_for

pytestmark = pytest.mark.processes

A_LOST_ONE = {"A>B": 1, "A>C": 1}


@pytest.fixture
def install(new_install, redis):
    return new_install(
        "postgresql", REDIS_URL=redis.url(), SCHOCKEN_SWEEP_SECONDS="1", SCHOCKEN_LOCK_SECONDS="90"
    )


def club_at(site):
    return Club(Phone(site).sign_in())


@contextmanager
def held_up_at(install, table):
    """Settlements stop where they write to `table`. Gives a way to wait until so many are stuck."""
    url = install.environment["DATABASE_URL"]
    stuck = """SELECT count(*) FROM pg_stat_activity
               WHERE wait_event_type = 'Lock' AND datname = current_database()"""
    with psycopg.connect(url) as holder, psycopg.connect(url, autocommit=True) as watcher:
        holder.execute(f"LOCK TABLE {table} IN SHARE MODE")
        yield lambda count: wait_for(lambda: watcher.execute(stuck).fetchone()[0] >= count)


def test_from_the_first_roll_to_the_ledger(install):
    (site,) = install.start(Site(install))
    club = club_at(site)
    phone, (a, b, c) = club.phone, club.ids.values()
    year = {"club": club.id, "name": "2026", "starts_on": "2026-01-01", "ends_on": "2026-12-31"}
    standings = f"seasons/{phone.create('seasons/', year)['id']}/standings/"
    game = club.start_game()

    def roll(player, *dice):
        return phone.create(f"{game}rolls/", {"player": player, "dice": dice, "stand": True})

    roll(a, 4, 1, 1), roll(b, 6, 5, 3)
    assert roll(c, 2, 2, 1)["mats"] == {a: 0, b: 0, c: 4}
    roll(c, 4, 2, 1), roll(a, 1, 1, 1)
    assert roll(b, 3, 2, 1)["halves"][0]["loser"] == c
    roll(c, 5, 3, 1), roll(a, 6, 6, 5)
    over = roll(b, 1, 1, 1)
    assert (over["status"], over["loser"]) == ("finished", c)

    # Neither the web process nor a sweep does the work: only the message, once there is a worker.
    assert (phone.read(standings)["up_to_date"], club.ledger()) == (False, {})
    assert phone.read("/health/")["backlog"] > 0
    Worker(install).start()
    assert club.drinks_owed() == club.ledger() == {"C>A": 1, "C>B": 1}
    table = [(row["rank"], row["name"], row["points"]) for row in phone.read(standings)["results"]]
    third = pytest.approx(1 / 3, abs=0.001)
    assert table == [(1, "A", third), (1, "B", third), (3, "C", pytest.approx(-2 / 3, abs=0.001))]
    assert phone.read("/health/")["backlog"] == 0


def test_redis_is_stopped_and_then_frozen(install, redis):
    site, worker, _beat = install.start(Site(install), Worker(install), Beat(install))
    club = club_at(site)

    def play_on(loser):
        game = club.start_game()
        for roll in club.rolls()[:5]:
            club.phone.create(f"{game}rolls/", roll)
        club.lose(loser, game)
        assert not club.up_to_date()
        for page in ("/health/", "/admin/login/", f"clubs/{club.id}/standings/"):
            assert club.phone.get(page).status == 200
        Phone(site).sign_in()

    wait_for(club.up_to_date)
    redis.stop()
    wait_for(lambda: "Connection to broker lost" in worker.log())
    play_on("A")
    redis.start()
    assert club.drinks_owed() == A_LOST_ONE

    # It freezes while the worker holds a message that it has yet to acknowledge.
    with held_up_at(install, "leagues_ledgerentry") as until_stuck:
        club.lose("A")
        until_stuck(1)
        with Client.from_url(redis.url()) as client:
            wait_for(lambda: client.llen("celery") > 1)
        redis.process.send_signal(signal.SIGSTOP)
    wait_for(club.up_to_date)
    given_up = site.log().count("No worker was woken")
    club.lose("A")
    wait_for(lambda: site.log().count("No worker was woken") > given_up)
    # Long enough for the timeouts of worker and beat too.
    time.sleep(settings.CELERY_BROKER_TRANSPORT_OPTIONS["socket_timeout"] + 1)
    play_on("A")
    redis.process.send_signal(signal.SIGCONT)
    assert club.drinks_owed() == club.ledger() == {"A>B": 4, "A>C": 4}
    assert club.games_lost() == {"A": 4, "B": 0, "C": 0}


def test_a_worker_is_killed_in_the_middle_of_a_settlement(install):
    site, worker = install.start(Site(install), Worker(install))
    club = club_at(site)
    # First before the ledger rows are committed, then after.
    for games, table in enumerate(["leagues_ledgerentry", "leagues_coursepoint"], 1):
        game = club.start_game()
        wait_for(club.up_to_date)
        with held_up_at(install, table) as until_stuck:
            club.lose("A", game)
            until_stuck(1)
            if games == 1:
                os.kill(*worker.children(), signal.SIGKILL)
            else:
                worker.kill()
            assert club.ledger() == ({} if games == 1 else {"A>B": 2, "A>C": 2})
            assert not club.up_to_date()
        beat = Beat(install).start()
        if games == 2:
            worker.start()
        assert club.drinks_owed() == club.ledger() == {"A>B": games, "A>C": games}
        beat.kill()
    assert club.games_lost() == {"A": 2, "B": 0, "C": 0}


def test_two_workers_settle_one_game_and_a_correction_arrives_meanwhile(install):
    site, *_workers = install.start(Site(install), Worker(install), Worker(install))
    club = club_at(site)
    game = club.start_game()
    wait_for(club.up_to_date)
    with held_up_at(install, "leagues_ledgerentry") as until_stuck:
        club.lose("A", game)
        until_stuck(1)
        beat = Beat(install).start()
        # The sweep sends the other worker, who leaves this club alone and serves the next.
        neighbour = Club(club.phone)
        wait_for(neighbour.up_to_date)
        assert not club.up_to_date()
        beat.kill()
    assert club.drinks_owed() == club.ledger() == A_LOST_ONE

    with held_up_at(install, "leagues_ledgerentry") as until_stuck:
        game, result = club.lose("A")
        until_stuck(1)
        really = {"type": "result", "loser": club.ids["C"]}
        club.phone.create(f"{game}entries/", {"type": "amend", "entry": result, "with": really})
    assert club.drinks_owed() == {"A>B": 1, "C>B": 1}
    assert club.games_lost() == {"A": 1, "B": 0, "C": 1}
    # A's second loss was booked and taken back, and C's was booked: two rows each.
    assert club.ledger().total() == 2 + 3 * 2
    install.schocken("verify")


def test_postgresql_restarts(install, postgres):
    site, worker, _beat = install.start(Site(install), Worker(install), Beat(install))
    club = club_at(site)
    phone, game, rolls = club.phone, club.start_game(), club.rolls()

    # No request meets the outage, so none may fail on a connection from before it.
    postgres.stop()
    postgres.start()
    for roll in rolls[:10]:
        phone.create(f"{game}rolls/", roll)

    postgres.stop()
    try:
        refused = phone.post(f"{game}rolls/", rolls[10])
        assert refused.refusal() == (503, "database_unavailable")
        assert (refused.json()["type"], refused.headers["Retry-After"]) == ("server_error", "2")
        signed_in = {"Cookie": f"sessionid={'a' * 32}", "Accept-Language": "de"}
        for page in (phone.get(path, signed_in) for path in ("/", "/admin/")):
            assert (page.status, page.headers["Retry-After"]) == (503, "2")
            assert "Die Datenbank ist gerade nicht erreichbar" in page.body.decode()
        health = phone.get("/health/")
        assert (health.status, health.json()["database"]) == (503, "down")
        wait_for(lambda: "OperationalError" in worker.log())
    finally:
        postgres.start()

    for roll in rolls[10:20]:
        phone.create(f"{game}rolls/", roll)
    assert club.log(game) == [roll["id"] for roll in rolls[:20]]
    club.lose("A", game)
    assert club.drinks_owed() == club.ledger() == A_LOST_ONE
    assert "Traceback" not in site.log()


def test_without_redis_a_stuck_settlement_holds_up_no_request_and_no_other_club(new_install):
    install = new_install("postgresql", SCHOCKEN_LOCK_SECONDS="90")
    (site,) = install.start(Site(install))
    club, neighbour = club_at(site), club_at(site)
    # As a released client does: it reads once, straight after the end of the game.
    club.lose("A")
    assert club.phone.read(f"clubs/{club.id}/standings/")["results"][-1]["games_lost"] == 1

    with psycopg.connect(install.environment["DATABASE_URL"]) as holder:
        holder.execute("SELECT 1 FROM leagues_standings WHERE club_id = %s FOR UPDATE", [club.id])
        club.lose("B")
        assert not club.up_to_date()
        neighbour.lose("A")
        assert neighbour.drinks_owed() == A_LOST_ONE
    # Nobody reads, so only the background can settle this one.
    club.lose("C")
    wait_for(lambda: club.phone.read("/health/")["backlog"] == 0)
    assert club.games_lost() == {"A": 1, "B": 1, "C": 1}

"""The preparer as a real process, beside a real site and worker. Linux only."""

import os
import signal
import time
from pathlib import Path

import pytest

from tests.operations.phones import Club, Phone
from tests.operations.processes import Site, Worker
from tests.operations.test_backups import browser_of_a_member
from tests.servers import wait_for

pytestmark = pytest.mark.processes


def children_of(pid):
    lists = Path(f"/proc/{pid}/task").glob("*/children")
    return [int(child) for each in lists for child in each.read_text().split()]


def has_numpy(pid):
    return "/numpy/" in Path(f"/proc/{pid}/maps").read_text()


def finished_game(club):
    """With few mats, so that its tables are quickly prepared."""
    evening = club.phone.create("evenings/", {"club": club.id, "date": "2026-02-06"})["id"]
    text = "players: A, B\nrules: mats=2\nA 654, B result"
    return f"games/{club.phone.create('games/', {'evening': evening, 'text': text})['id']}/"


def ask_until(phone, path, flag):
    """Slowly, since the preparer gives way to every request."""
    wait_for(lambda: phone.read(path)[flag] or time.sleep(0.5), path, seconds=300)


def preparer_of(parent, phone, path):
    """Asks for `path` until the parent has started a child with lower priority."""

    def started():
        assert phone.read(path)["ready"] is False
        return [pid for pid in children_of(parent) if os.getpriority(os.PRIO_PROCESS, pid) >= 10]

    return wait_for(started, "the preparer")[0]


def test_numpy_waits_until_odds_are_asked_for_and_a_killed_preparer_is_replaced(new_install):
    site = Site(new_install("sqlite")).start()
    (web,) = site.children()
    phone = Phone(site).sign_in()
    off, without_rolls, asking = Club(phone), Club(phone), Club(phone)
    assert phone.ask("PATCH", f"clubs/{off.id}/", b'{"odds": "off"}').status == 200
    for club, game in [(off, finished_game(off)), (without_rolls, without_rolls.lose("A")[0])]:
        wait_for(club.up_to_date, "the settlement")
        browser = browser_of_a_member(club)
        assert phone.get(f"clubs/{club.id}/exports/games.xlsx").status == 200
        for page in ("season/", "season/records/", "rules/", "table/", "tv/", game):
            assert browser.get(f"/clubs/{club.id}/{page}").status == 200
    assert phone.read(f"clubs/{without_rolls.id}/luck/")["results"] == []
    review = f"{finished_game(asking)}review/"
    wait_for(asking.up_to_date, "the settlement")
    assert (has_numpy(web), children_of(web)) == (False, [])

    os.kill(preparer_of(web, phone, review), signal.SIGKILL)
    assert not has_numpy(web)
    ask_until(phone, review, "ready")
    assert has_numpy(web)
    wait_for(lambda: not children_of(web), "the preparer to end")


def test_one_worker_goes_on_settling_while_its_preparer_is_stuck(new_install, redis):
    install = new_install("postgresql", REDIS_URL=redis.url())
    site, worker = install.start(Site(install), Worker(install))
    (web,), (pool,) = site.children(), worker.children()
    club = Club(Phone(site).sign_in())
    review = f"{finished_game(club)}review/"

    preparer = preparer_of(pool, club.phone, review)
    os.kill(preparer, signal.SIGSTOP)
    club.lose("A")
    wait_for(club.up_to_date, "the settlement")
    assert sum(club.games_lost().values()) == 2
    assert club.phone.read(f"clubs/{club.id}/luck/")["up_to_date"] is False

    os.kill(preparer, signal.SIGCONT)
    ask_until(club.phone, f"clubs/{club.id}/luck/", "up_to_date")
    assert club.phone.read(f"clubs/{club.id}/luck/")["games"] == 1
    assert club.phone.read(review)["ready"]
    assert (children_of(web), has_numpy(pool)) == ([], False)

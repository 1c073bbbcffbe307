"""What needs no process of its own."""

import re
import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import ifaddr
import pytest
from django.db import DatabaseError, OperationalError, connection, transaction
from django.utils import timezone

from clubs.models import Change, Club
from leagues import tasks
from schocken_site.serving.management.commands.serve import greeting
from schocken_site.serving.outages import outage_of
from schocken_site.serving.sqlite.base import Turns
from tests.servers import wait_for


def test_health_tells_a_backlog_from_a_dead_database(pub, client):
    fine = {"status": "ok", "database": "ok", "backlog": 0, "backlog_seconds": 0}
    Change.objects.all().delete()
    assert client.get("/health/").json() == fine
    Change.objects.create(club=pub.club, created_at=timezone.now() - timedelta(minutes=5))
    behind = client.get("/health/")
    report = behind.json()
    assert (behind.status_code, report["status"], report["database"]) == (200, "behind", "ok")
    assert (report["backlog"], report["backlog_seconds"] >= 300) == (1, True)


def test_a_mistake_in_a_query_is_no_outage(db):
    with pytest.raises(DatabaseError) as mistake, transaction.atomic():
        connection.cursor().execute("SELECT * FROM no_such_table")
    assert outage_of(mistake.value) is None


def test_a_game_ends_without_waiting_for_redis(pub, settings, monkeypatch):
    """The publisher hangs until the answer is there, so an answer that waited would never come."""
    answered, sent_after_the_answer = threading.Event(), []
    settings.REDIS_URL = "redis://127.0.0.1/never-contacted"
    game = pub.game("AB")

    def hang(*args, **options):
        sent_after_the_answer.append(answered.wait(30))

    monkeypatch.setattr(tasks.settle_club, "apply_async", hang)
    pub.scorekeeper.create(f"games/{game.id}/entries/", type="result", loser=pub.ids["A"])
    answered.set()
    assert wait_for(lambda: sent_after_the_answer) == [True]


def test_writers_take_turns_in_the_order_of_arrival():
    turns, order = Turns(), []

    def write(name):
        turn = turns.wait(60)
        order.append(name)
        turns.leave(turn)

    mine = turns.wait(0)
    with pytest.raises(OperationalError) as impatient:
        turns.wait(0)
    assert outage_of(impatient.value).code == "database_unavailable"
    with ThreadPoolExecutor(4) as threads:
        for waiting, name in enumerate("ABCD", 2):
            threads.submit(write, name)
            wait_for(lambda waiting=waiting: len(turns.queue) == waiting)
        turns.leave(mine)
        write("me again")
    assert order == [*"ABCD", "me again"]


@pytest.mark.django_db(transaction=True)
def test_a_failed_write_holds_up_no_other():
    def write(name):
        try:
            return Club.objects.create(name=name).name
        finally:
            connection.close()

    with ThreadPoolExecutor(1) as other:
        club = Club.objects.create(name="Zum Anker")
        with pytest.raises(DatabaseError):
            Club.objects.create(id=club.id, name="On its own")
        assert other.submit(write, "Zur Krone").result() == "Zur Krone"
        # A foreign key is checked only at the commit.
        with pytest.raises(DatabaseError), transaction.atomic():
            Change.objects.create(club_id=int(club.id) ^ 1)
        assert other.submit(write, "Zur Post").result() == "Zur Post"


def test_the_greeting_names_the_address_for_phones(db, monkeypatch):
    networks = {"lo": "127.0.0.1", "wlan0": "192.168.178.23", "docker0": "172.17.0.1"}
    adapters = [ifaddr.Adapter(n, n, [ifaddr.IP(ip, 24, n)]) for n, ip in networks.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)

    def hosts(address):
        return set(re.findall(r"//(\S+):8000", "\n".join(greeting(address, 8000, demo=False))))

    assert hosts("0.0.0.0") == {"127.0.0.1", "192.168.178.23"}
    assert hosts("::1") == {"[::1]"}

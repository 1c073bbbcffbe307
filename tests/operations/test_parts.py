"""What needs no process of its own."""

import re
import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import ifaddr
import pytest
from django.db import DatabaseError, connection, transaction
from django.utils import timezone

from clubs.base import locks
from clubs.models import Change
from leagues import tasks
from schocken_site import celery_app
from schocken_site.secret_key import stored_secret_key
from schocken_site.serving.beat import Scheduler
from schocken_site.serving.greeting import Address, greeting
from schocken_site.serving.outages import outage_of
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


def test_the_greeting_names_the_address_for_phones(db, monkeypatch):
    networks = {"lo": "127.0.0.1", "wlan0": "192.168.178.23", "docker0": "172.17.0.1"}
    adapters = [ifaddr.Adapter(n, n, [ifaddr.IP(ip, 24, n)]) for n, ip in networks.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)

    def lines(address, in_container=False):
        return "\n".join(greeting(Address.parse(address), in_container=in_container, demo=False))

    def hosts(*where):
        return set(re.findall(r"//([^/]+)/", lines(*where)))

    assert hosts("0.0.0.0:8000") == {"127.0.0.1:8000", "192.168.178.23:8000"}
    assert hosts("[::1]:8000") == {"[::1]:8000"}
    assert "--host 0.0.0.0" in lines("127.0.0.1:8000")
    # A container's own addresses are of no use to a phone.
    assert hosts("192.168.1.5:80", True) == {"192.168.1.5:80"}
    assert hosts("8080", True) == {"127.0.0.1:8080", "<this computer's address>:8080"}
    assert "WEB_ADDRESS" in lines("127.0.0.1:8000", True)


def test_beat_shows_life_each_minute_however_rare_the_sweep(settings, tmp_path):
    settings.DATA_DIR = tmp_path
    scheduler = Scheduler(celery_app, lazy=True)
    scheduler.add(name="sweep", task="leagues.tasks.sweep", schedule=3600)
    assert scheduler.tick() == 60
    assert (tmp_path / "beat-alive").exists()


def test_processes_that_start_together_agree_on_a_key(tmp_path):
    with ThreadPoolExecutor(8) as starters:
        (key,) = set(starters.map(stored_secret_key, [tmp_path] * 8))
    assert len(key) >= 50
    assert (tmp_path / "secret_key").stat().st_mode & 0o077 == 0


@pytest.mark.skipif(connection.vendor != "postgresql", reason="SQLite has no such setting")
def test_the_lock_timeout_needs_no_option_that_a_pooler_refuses(db):
    assert "options" not in connection.get_connection_params()
    assert locks._taken_within(0.5, lambda: None)
    with connection.cursor() as cursor:
        assert cursor.execute("SHOW lock_timeout").fetchone() == ("5s",)

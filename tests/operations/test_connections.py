"""A PostgreSQL that is frozen or only slow, and a Redis that cannot prove who it is."""

import os
import signal
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path

import psycopg
import pytest

from schocken_site.serving.postgresql import base
from tests.operations.phones import Club, Phone
from tests.operations.processes import Install, Site
from tests.servers import Redis, free_port, need, wait_for

pytestmark = pytest.mark.processes


@contextmanager
def frozen(postgres):
    def signal_all(pids, how):
        for pid in pids:
            with suppress(ProcessLookupError):
                os.kill(int(pid), how)

    first = postgres.process.pid
    signal_all([first], signal.SIGSTOP)
    others = Path(f"/proc/{first}/task/{first}/children").read_text().split()
    signal_all(others, signal.SIGSTOP)
    try:
        yield
    finally:
        signal_all([first, *others], signal.SIGCONT)


def test_postgresql_freezes_and_thaws(new_install, postgres):
    site = Site(new_install("postgresql"), SCHOCKEN_THREADS="2").start()
    club = Club(Phone(site).sign_in())
    phone, game, (first, second, *_) = club.phone, club.start_game(), club.rolls()
    phone.create(f"{game}rolls/", first)
    seen = {"If-None-Match": phone.get(game).headers["ETag"]}

    with ThreadPoolExecutor(130) as phones, frozen(postgres):
        # If each waited for a timeout of its own, the last phones would give up.
        rolls = [phones.submit(phone.post, f"{game}rolls/", second) for _ in range(80)]
        polls = [phones.submit(phone.get, game, seen) for _ in range(40)]
        health = phones.submit(phone.get, "/health/")
        assert phone.get("/static/ui/look.css").status == 200
        refusals = {asked.result().refusal() for asked in rolls + polls}
        assert refusals == {(503, "database_unavailable")}
        assert (health.result().status, health.result().json()["database"]) == (503, "down")

    wait_for(site.ready)
    phone.create(f"{game}rolls/", second)
    club.lose("A", game)
    assert club.log(game)[:-1] == [first["id"], second["id"]]
    assert club.drinks_owed() == {"A>B": 1, "A>C": 1}


def test_a_long_query_is_not_cut_off_even_if_the_server_takes_nobody_else(postgres, monkeypatch):
    monkeypatch.setattr(base, "SECONDS_BETWEEN_CHECKS", 0)
    with psycopg.connect(postgres.url(), autocommit=True) as admin:
        admin.execute("CREATE ROLE only_one LOGIN CONNECTION LIMIT 1")
    for user in ("schocken", "only_one"):
        with base.Connection.connect(conninfo=postgres.url(), user=user) as connection:
            assert connection.execute("SELECT 1 FROM pg_sleep(0.4)").fetchone() == (1,)


class RedisWithTLS(Redis):
    def __init__(self, folder):
        super().__init__()
        self.tls_port = free_port()
        self.key, self.certificate = folder / "key.pem", folder / "certificate.pem"

    def command(self):
        tls = {"port": self.tls_port, "key-file": self.key, "cert-file": self.certificate}
        options = [str(word) for name, value in tls.items() for word in (f"--tls-{name}", value)]
        return [*super().command(), *options, "--tls-auth-clients", "no"]


def test_redis_must_show_a_certificate_that_somebody_vouches_for():
    connect = "from schocken_site import celery_app as a; a.connection_for_write().connect()"
    with Install() as install:
        redis = RedisWithTLS(install.folder)
        install.run(
            *(need("openssl"), "req", "-x509", "-nodes", "-subj", "/CN=localhost"),
            *("-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:prime256v1"),
            *("-addext", "subjectAltName=DNS:localhost"),
            *("-keyout", redis.key, "-out", redis.certificate),
        )

        def complaint(host, query=""):
            url = f"rediss://{host}:{redis.tls_port}/0{query}"
            return install.run(sys.executable, "-c", connect, check=False, REDIS_URL=url).stderr

        with redis:
            trusted = f"?ssl_ca_certs={redis.certificate}"
            assert "CERTIFICATE_VERIFY_FAILED" in complaint("localhost")
            assert "mismatch" in complaint("127.0.0.1", trusted)
            assert complaint("localhost", trusted) == ""

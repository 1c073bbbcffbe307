"""The web process is killed, its disk fills up, and phones stall."""

import http.client
import json
import select
import shutil
import socket
import sqlite3
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from pathlib import Path

import pytest

from tests.operations.phones import Club, Phone
from tests.operations.processes import Site
from tests.servers import need, wait_for

pytestmark = pytest.mark.processes

MEGABYTE = 1024 * 1024


@pytest.mark.parametrize("database", ["sqlite", "postgresql"])
def test_the_web_process_is_killed_under_load(new_install, database):
    install = new_install(database)
    site = Site(install, "--processes", 2).start()
    club = Club(Phone(site).sign_in())
    tables = {club.start_game(): club.rolls(seed)[:30] for seed in range(8)}
    acknowledged = []

    def play_until_it_breaks(game):
        with suppress(OSError, http.client.HTTPException):
            for roll in tables[game]:
                club.phone.create(f"{game}rolls/", roll)
                acknowledged.append(roll["id"])

    def send_all_again(game):
        return [club.phone.post(f"{game}rolls/", roll).status for roll in tables[game]]

    with ThreadPoolExecutor(len(tables)) as phones:
        playing = phones.map(play_until_it_breaks, tables)
        wait_for(lambda: len(acknowledged) >= 40)
        site.kill()
        list(playing)
        assert len(acknowledged) < 8 * 30
        site.start()
        stored = {game: club.log(game) for game in tables}
        assert set(acknowledged) <= {id for log in stored.values() for id in log}
        answers = dict(zip(tables, phones.map(send_all_again, tables), strict=True))

    for game, rolls in tables.items():
        repeats = len(stored[game])
        assert answers[game] == [200] * repeats + [201] * (len(rolls) - repeats)
        assert club.log(game) == [roll["id"] for roll in rolls]
    install.schocken("verify")


def test_a_full_disk_under_sqlite(new_install):
    own_mounts = [need("unshare"), "--map-root-user", "--mount"]
    if subprocess.run([*own_mounts, "true"], capture_output=True).returncode:
        need("a kernel that allows user namespaces")
    install = new_install("sqlite")
    # A disk of 16 MB that only this site sees.
    small = 'mkdir disk && mount -t tmpfs -o size=16m none disk && cp data/* disk && exec "$@"'
    command = [*own_mounts, "sh", "-c", small, "sh", "schocken", "serve"]
    site = Site(install, command=command, SCHOCKEN_DATA_DIR="disk", TMPDIR="disk").start()
    disk = Path(f"/proc/{site.process.pid}/cwd/disk")
    club = Club(Phone(site).sign_in())
    phone, game, rolls = club.phone, club.start_game(), club.rolls()
    phone.create(f"{game}entries/", rolls[:5])
    before = phone.read(game)

    # There is room for a part of the game, but not for all of it.
    (disk / "ballast").write_bytes(bytes(shutil.disk_usage(disk).free - 16 * 1024))
    refused = phone.post(f"{game}entries/", rolls[5:])
    assert refused.refusal() == (503, "disk_full")
    assert (phone.read(game), len(club.log(game))) == (before, 5)
    assert phone.ask("POST", "games/", b" " * MEGABYTE).refusal() == (503, "disk_full")

    (disk / "ballast").unlink()
    loser = club.names[phone.create(f"{game}entries/", rolls[5:])["loser"]]
    assert club.drinks_owed() == {f"{loser}>{other}": 1 for other in "ABC" if other != loser}
    assert "Traceback" not in site.log()


def begin_upload(phone, path, length, first_bytes, content_type="application/json"):
    connection = http.client.HTTPConnection("127.0.0.1", phone.site.port, timeout=90)
    headers = {**phone.headers, "Content-Type": content_type, "Content-Length": str(length)}
    connection.request("POST", f"/api/v1/{path}", first_bytes, headers)
    return connection


def test_stalled_phones_hold_up_no_table(new_install):
    site = Site(new_install("sqlite"), SCHOCKEN_THREADS="1", SCHOCKEN_STALL_SECONDS="600").start()
    club = Club(Phone(site).sign_in())
    phone, game, (first, second, *_) = club.phone, club.start_game(), club.rolls()
    body = json.dumps(second).encode()
    script = "/static/drf_spectacular_sidecar/swagger-ui-dist/swagger-ui-bundle.js"

    with ExitStack() as stack:
        uploads = [begin_upload(phone, f"{game}rolls/", len(body), body[:20]) for _ in range(50)]
        for upload in uploads:
            stack.callback(upload.close)
        # Others stall in their headers, or ask for much and take nothing.
        for request in [
            b"POST /api/v1/ga",
            f"GET {script} HTTP/1.1\r\nHost: a\r\n\r\n".encode() * 9,
        ]:
            for _ in range(3):
                stalled = stack.enter_context(socket.create_connection(("127.0.0.1", site.port)))
                stalled.sendall(request)

        assert phone.create(f"{game}rolls/", first)["version"] == 1
        uploads[0].send(body[20:])
        assert uploads[0].getresponse().status == 201

    assert club.log(game) == [first["id"], second["id"]]
    assert site.stop() == 0
    assert "Traceback" not in site.log()


def test_followers_health_and_static_files_do_not_queue_behind_rolls(new_install):
    install = new_install("sqlite")
    club = Club(Phone(Site(install, SCHOCKEN_THREADS="1").start()).sign_in())
    phone, game, body = club.phone, club.start_game(), json.dumps(club.rolls()[0]).encode()
    behind = {"If-None-Match": '"earlier"', "Prefer": "wait=25"}
    with closing(sqlite3.connect(install.data / "schocken.sqlite3")) as other_writer:
        other_writer.execute("BEGIN IMMEDIATE")
        with closing(begin_upload(phone, f"{game}rolls/", len(body), body)) as waiting:
            assert [phone.get(game, behind).status for _ in range(5)] == [200] * 5
            assert [phone.get(p).status for p in ("/health/", "/static/ui/look.css")] == [200, 200]
            assert not select.select([waiting.sock], [], [], 0)[0], "the roll still waits"
            other_writer.rollback()
            assert waiting.getresponse().status == 201
    assert phone.get(game).json()["version"] == 1


def test_bodies_that_are_chunked_too_large_or_never_finished(new_install):
    site = Site(new_install("sqlite"), SCHOCKEN_STALL_SECONDS="2").start()
    club = Club(Phone(site).sign_in())
    phone, game, (first, second, *_) = club.phone, club.start_game(), club.rolls()
    form = {"Content-Type": "multipart/form-data; boundary=x"}

    # What has arrived is a whole roll, but more was promised.
    body = json.dumps(second).encode()
    unfinished = begin_upload(phone, f"{game}rolls/", len(body) + 1, body)

    body = json.dumps(first).encode()
    assert phone.ask("POST", f"{game}rolls/", iter([body[:9], body[9:]])).status == 201
    assert phone.ask("POST", "games/", b" " * MEGABYTE).refusal() == (400, "parse_error")
    for too_much in (b" " * (MEGABYTE + 1), iter([b" " * MEGABYTE] * 3)):
        assert phone.ask("POST", "games/", too_much).refusal() == (413, "too_large")
    for too_much in (bytes(12 * MEGABYTE), iter([bytes(MEGABYTE)] * 12)):
        assert phone.ask("POST", "imports/", too_much, form).status == 413
    page = phone.ask("POST", "/admin/login/", bytes(12 * MEGABYTE), form)
    assert (page.status, b"a file of 10 MB" in page.body) == (413, True)
    never_sent = begin_upload(phone, "imports/", 10**12, b"", form["Content-Type"])
    assert never_sent.getresponse().status == 413

    assert unfinished.getresponse().status == 408
    assert club.log(game) == [first["id"]]
    unfinished.close()
    never_sent.close()

"""Starting and ending `schocken serve`, and what it needs from its operator."""

import gzip
import os
import re
import shutil
import signal
import socket

import pytest
from filelock import FileLock

from tests.operations.phones import Club, Phone
from tests.operations.processes import Install, Site, serve_after
from tests.servers import free_port, wait_for

pytestmark = pytest.mark.processes


def is_free(port):
    try:
        socket.create_server(("127.0.0.1", port)).close()
    except OSError:
        return False
    return True


def test_a_first_start():
    with Install() as install:
        unmigrated = install.schocken("serve", "--no-migrate", "--port", free_port(), check=False)
        assert "Run `schocken migrate` first" in unmigrated.stderr

        # The data folder may be on a FAT stick, which has no hard links.
        shutil.rmtree(install.data)
        site = Site(install, command=serve_after("import os; del os.link")).start()
        phone, greeting = Phone(site), site.log()
        assert not re.search("warning|error", greeting, re.IGNORECASE)
        setup = re.search(rf"{site.url}(/setup/(\w+)/)", greeting)
        assert phone.get(setup[1]).status == 200
        # The pub's Wi-Fi gives the machine any address.
        assert phone.get(setup[1], {"Host": "192.168.178.23:8000"}).status == 200

        # Refusals are logged with their paths.
        assert phone.post(setup[1], {}).status == 403
        assert "/setup/[secret]/" in site.log()
        assert setup[2] not in site.log().removeprefix(greeting)

        plain = phone.get("/static/ui/look.css")
        packed = phone.get("/static/ui/look.css", {"Accept-Encoding": "gzip"})
        assert gzip.decompress(packed.body) == plain.body
        assert packed.headers["X-Content-Type-Options"] == "nosniff"
        assert phone.get("/static/ui/no-such.css").status == 404
        again = {"Accept-Encoding": "gzip", "If-None-Match": packed.headers["ETag"]}
        assert phone.get("/static/ui/look.css", again).status == 304

        second = install.schocken("serve", "--port", site.port, check=False)
        assert (second.returncode, second.stdout) == (1, "")
        assert f"Port {site.port} is taken" in second.stderr


@pytest.mark.parametrize(
    ("start_method", "how"),
    [
        ("fork", "Ctrl-C"),
        ("fork", "SIGTERM"),
        ("fork", "SIGKILL"),
        ("fork", "a closed terminal"),
        ("spawn", "a closed terminal"),
        ("spawn", "SIGKILL"),
        ("forkserver", "Ctrl-C"),
    ],
)
def test_it_serves_and_nothing_outlives_the_command(new_install, start_method, how):
    # The tests themselves may run under nohup.
    on_a_terminal = "import signal; signal.signal(signal.SIGHUP, signal.SIG_DFL)"
    started_by = f"import multiprocessing as m; m.set_start_method({start_method!r})"
    command = serve_after(f"{on_a_terminal}\n{started_by}")
    processes = 2 if start_method == "fork" else 1
    site = Site(new_install("sqlite"), "--processes", processes, command=command).start()
    if processes == 1:
        club = Club(Phone(site).sign_in())
        club.lose("A")
        assert club.drinks_owed() == {"A>B": 1, "A>C": 1}
    greeting = site.log()
    # A phone keeps its connection open.
    with socket.create_connection(("127.0.0.1", site.port)) as idle:
        idle.sendall(b"GET /health/ HTTP/1.1\r\nHost: a\r\n\r\n")
        assert idle.recv(12) == b"HTTP/1.1 200"
        if from_terminal := {"Ctrl-C": signal.SIGINT, "a closed terminal": signal.SIGHUP}.get(how):
            os.killpg(site.process.pid, from_terminal)
            assert site.process.wait(60) == 0
        else:
            assert site.stop(signal.Signals[how]) == (0 if how == "SIGTERM" else -signal.SIGKILL)
        wait_for(lambda: is_free(site.port), "the port")
    assert site.log() == greeting


def test_under_nohup_it_outlives_the_terminal(new_install):
    site = Site(new_install("sqlite"), command=["nohup", "schocken", "serve"]).start()
    serving = site.children()
    os.killpg(site.process.pid, signal.SIGHUP)
    Club(Phone(site).sign_in())
    assert site.children() == serving


def test_a_process_that_dies_is_replaced_and_catches_up(new_install):
    install = new_install("sqlite")
    site = Site(install).start()
    club = Club(Phone(site).sign_in())
    game = club.start_game()
    (killed,) = site.children()
    # The club's lock keeps the first process from settling the game.
    with FileLock(install.data / "locks" / club.id):
        club.lose("B", game)
        assert club.phone.read("/health/")["backlog"] > 0
        os.kill(killed, signal.SIGKILL)
    wait_for(lambda: killed not in site.children() and site.ready())
    # Asking for /health/ settles nothing.
    wait_for(lambda: not club.phone.read("/health/")["backlog"])
    assert club.drinks_owed() == {"B>A": 1, "B>C": 1}


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("DATABASE_URL", "mysql://wirt:hush@127.0.0.1/schocken"),
        ("DATABASE_URL", "postgres://wirt:hush/@127.0.0.1/schocken"),
        ("DATABASE_URL", "hush"),
        ("REDIS_URL", "hush@127.0.0.1:6379"),
        ("SCHOCKEN_URL", "http://schocken.example.org"),
        ("SCHOCKEN_URL", "https://example.org/schocken/"),
        ("SCHOCKEN_THREADS", "0"),
        ("SCHOCKEN_MAIL_URL", "smtp://wirt:hush@127.0.0.1"),
        ("SCHOCKEN_MAIL_URL", "smtp://wirt:hush@mail.example.org:25"),
        ("SCHOCKEN_MAIL_URL", "smtp+tls://wirt:hush%C3%BC@127.0.0.1:587"),
        ("SCHOCKEN_MAIL_FROM", "würfel@example.org"),
        ("SCHOCKEN_HOSTING", "yes"),
        ("SCHOCKEN_PROXIES", "one"),
        ("SCHOCKEN_DATA_DIR", f"{__file__}/data"),
    ],
)
def test_a_wrong_setting_is_named_without_its_value(name, value):
    with Install(**{name: value}) as install:
        done = install.schocken("check", check=False)
    assert done.returncode == 1
    assert re.fullmatch(rf"{name} must be [^\n]+\n", done.stderr)
    assert "hush" not in done.stderr


def test_a_database_that_is_away_at_the_start():
    with Install(DATABASE_URL=f"postgres://wirt:hush@127.0.0.1:{free_port()}/schocken") as install:
        done = install.schocken("serve", "--port", free_port(), check=False)
    assert (done.returncode, done.stderr.split(":")[0]) == (1, "The database failed")
    assert not re.search("hush|Traceback", done.stderr)

"""Long work and odds leave the request threads to the tables."""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from leagues.luck import calculating
from schocken_site.serving import long_work
from schocken_site.serving.bodies import FAILURE
from schocken_site.serving.gateway import Gateway
from tests.pub import refusal
from tests.servers import wait_for


@pytest.mark.parametrize(
    ("request_line", "is_long"),
    [
        ("GET /api/v1/clubs/1/exports/games.csv", True),
        ("GET /api/v1/clubs/1/archive/", True),
        ("GET /clubs/1/files/download/", True),
        ("GET /clubs/1/tournaments/2/results.xlsx", True),
        ("POST /account/data/", True),
        ("POST /api/v1/imports/2/take-back/", True),
        ("POST /clubs/1/hosting/", True),
        ("GET /clubs/1/files/", False),
        ("GET /clubs/1/tournaments/2/results/", False),
        ("POST /api/v1/games/2/rolls/", False),
    ],
)
def test_what_is_long(request_line, is_long):
    method, path = request_line.split()
    assert long_work.is_long({"REQUEST_METHOD": method, "PATH_INFO": path}) is is_long


def test_a_clubs_downloads_wait_in_a_bounded_queue_and_nobody_else_waits(settings):
    settings.THREADS = 1
    may_end, begun = threading.Event(), []

    def application(environ, start_response):
        if FAILURE not in environ and environ["PATH_INFO"] == "/clubs/slow/archive/":
            begun.append(environ["QUERY_STRING"])
            assert may_end.wait(60)
        start_response("503 Busy" if FAILURE in environ else "200 OK", [])
        return [b""]

    async def ask(gateway, path, query="", hangs_up=False):
        sent = []

        async def receive():
            return {"type": "http.disconnect"} if hangs_up else await asyncio.Future()

        async def send(message):
            sent.append(message)

        scope = {"method": "GET", "raw_path": path.encode(), "query_string": query.encode()}
        scope |= {"http_version": "1.1", "scheme": "http", "headers": []}
        await gateway(scope | dict.fromkeys(["server", "client"], ("127.0.0.1", 1)), receive, send)
        return sent[0]["status"] if sent else None

    async def crowd():
        gateway = Gateway(application)
        downloads = [
            asyncio.create_task(ask(gateway, "/clubs/slow/archive/", str(n), hangs_up=n == 3))
            for n in range(9)
        ]
        assert await downloads.pop() == 503
        assert await ask(gateway, "/clubs/slow/table/") == 200
        assert await ask(gateway, "/clubs/other/archive/") == 200
        may_end.set()
        assert await asyncio.gather(*downloads) == [200] * 3 + [None] + [200] * 4

    # On a thread of its own, because Playwright may have left its event loop on this one.
    with ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, crowd()).result()
    assert begun == list("0124567")


def test_a_full_queue_is_answered_as_busy(pub):
    answer = pub.owner.get(f"clubs/{pub.id}/archive/", **{FAILURE: long_work.QueueFull()})
    assert (refusal(answer)[:2], answer["Retry-After"]) == ((503, "busy"), "2")


def test_slow_odds_are_worked_out_once_and_nobody_waits_for_them(monkeypatch):
    monkeypatch.setattr(calculating, "SECONDS_TO_WAIT", 0)
    monkeypatch.setattr(calculating, "MOST_WAITING", 2)
    calculator, may_end, done = calculating.Calculator(), threading.Event(), []
    calculator.start()

    def ask(position):
        return calculator.result(position, lambda: may_end.wait(60) and done.append(position))

    assert [ask(position) for position in "aabc"] == [None] * 4
    may_end.set()
    wait_for(lambda: len(done) == 2)
    monkeypatch.setattr(calculating, "SECONDS_TO_WAIT", 60)
    assert wait_for(lambda: calculator.result("d", lambda: done)) == ["a", "b"]

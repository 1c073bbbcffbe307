"""Stands between the network and Django, so that no thread ever waits for a phone.

A WSGI server reads a body, and sends an answer, on the thread that runs the view: a few stalled
phones would use up all threads. Here the event loop does both, and Django is called as a WSGI
application, in order of arrival, once the whole request is there. Django's own ASGI handler would
start a thread and open a database connection for every request.
"""

import asyncio
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from tempfile import gettempdir
from typing import IO, Any
from urllib.parse import unquote_to_bytes

from django.conf import settings

from leagues.settlement.background import never_wait_on_this_thread
from schocken_site.serving.answers import Answer, Message, Receive, Send, Spool, WholeAnswer
from schocken_site.serving.bodies import FAILURE, Stalled, largest_body
from schocken_site.serving.health import HEALTH
from schocken_site.serving.long_work import LongWork, QueueFull, is_long
from schocken_site.serving.waiting import WaitingRoom, seconds_preferred

SECONDS_BEHIND_WAITERS = 0.05


class Gateway:
    def __init__(self, application: Callable[..., Any]) -> None:
        self.application = application
        self.threads = ThreadPoolExecutor(settings.THREADS, "request")
        # Waiters wake in crowds. In a queue of their own, a roll never waits behind them.
        # All clubs share these two threads, and the end of a settlement is news anyway.
        self.waiter_thread, self.overtaking_thread = (
            ThreadPoolExecutor(1, "wait", never_wait_on_this_thread) for _each in range(2)
        )
        self.waiting_room = WaitingRoom()
        self.long_work = LongWork()
        # These two answer even while all other threads are busy, and do not wait for each other.
        self.health_thread = ThreadPoolExecutor(1, "health")
        self.static_thread = ThreadPoolExecutor(1, "static")
        # Python picks its folder by a trial write, which would fail once the disk is full.
        gettempdir()

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        environ = _environ(scope)
        # Nobody is left to answer when the phone has hung up, or has stopped reading.
        with Spool() as body, suppress(ConnectionError, TimeoutError):
            await _receive_body(environ, receive, body)
            if seconds_preferred(environ) and not is_long(environ):
                whole = await self.waiting_room.answer(environ, receive, self._produce_whole)
                await whole.deliver(send)
            else:
                answer = Answer()
                producing = asyncio.ensure_future(self._produce(answer, environ, receive))
                await answer.deliver(producing, receive, send)

    async def _produce_whole(self, environ: Message) -> WholeAnswer:
        """Views that run side by side take a quarter more CPU, so only a slow one is overtaken."""
        answer = WholeAnswer()
        queued = self.waiter_thread.submit(answer.produce, self.application, environ)
        running = asyncio.wrap_future(queued)
        await asyncio.wait([running], timeout=SECONDS_BEHIND_WAITERS)
        if queued.cancel():
            queued = self.overtaking_thread.submit(answer.produce, self.application, environ)
            running = asyncio.wrap_future(queued)
        await running
        return answer

    async def _produce(self, answer: Answer, environ: Message, receive: Receive) -> None:
        """Long work gives up its turn when its thread is done, however slowly the phone reads."""
        run = partial(answer.produce, self.application, environ)
        loop = asyncio.get_running_loop()
        if is_long(environ) and FAILURE not in environ:
            try:
                async with self.long_work.turn(environ["PATH_INFO"], receive):
                    return await loop.run_in_executor(self.long_work.threads, run)
            except QueueFull as full:
                environ[FAILURE] = full
        return await loop.run_in_executor(self._threads_for(environ), run)

    def _threads_for(self, environ: Message) -> ThreadPoolExecutor:
        if environ["PATH_INFO"] == HEALTH:
            return self.health_thread
        if environ["PATH_INFO"].startswith(settings.STATIC_URL):
            return self.static_thread
        return self.threads


def _environ(scope: Message) -> Message:
    environ = {
        "REQUEST_METHOD": scope["method"],
        "SCRIPT_NAME": "",
        "PATH_INFO": unquote_to_bytes(scope["raw_path"]).decode("latin-1"),
        "QUERY_STRING": scope["query_string"].decode("latin-1"),
        "SERVER_NAME": scope["server"][0],
        "SERVER_PORT": str(scope["server"][1]),
        "SERVER_PROTOCOL": f"HTTP/{scope['http_version']}",
        "REMOTE_ADDR": scope["client"][0],
        "wsgi.url_scheme": scope["scheme"],
        "wsgi.errors": sys.stderr,
    }
    for raw_name, raw_value in scope["headers"]:
        # X_Forwarded_For must not pass for what the proxy wrote.
        if b"_" in raw_name:
            continue
        name, value = raw_name.decode().upper().replace("-", "_"), raw_value.decode("latin-1")
        key = name if name in ("CONTENT_TYPE", "CONTENT_LENGTH") else f"HTTP_{name}"
        if key in environ and key != "CONTENT_LENGTH":
            value = environ[key] + ("; " if name == "COOKIE" else ",") + value
        environ[key] = value
    return environ


async def _receive_body(environ: Message, receive: Receive, body: IO[bytes]) -> None:
    """Keeps no more than is allowed. `bodies.refuse_unfit_body` tells the client what was wrong."""
    environ["wsgi.input"] = body
    declared = int(environ.get("CONTENT_LENGTH", 0))
    if not declared and "HTTP_TRANSFER_ENCODING" not in environ:
        return
    largest, size = largest_body(environ.get("CONTENT_TYPE", "")), 0
    try:
        more = True
        while more and max(size, declared) <= largest:
            piece, more = await _next_piece(receive, settings.STALL_SECONDS)
            size += len(piece)
            body.write(piece)
        body.seek(0)
    except (TimeoutError, ConnectionError):
        environ[FAILURE] = Stalled()
        return
    except OSError as full_disk:
        environ[FAILURE] = full_disk
    environ["CONTENT_LENGTH"] = str(max(size, declared))
    if not more and size < declared:
        environ[FAILURE] = Stalled()
    if more and "HTTP_EXPECT" not in environ:
        await _discard_the_rest(receive)


async def _discard_the_rest(receive: Receive) -> None:
    """A browser that is still sending shows a broken connection instead of the refusal."""
    with suppress(TimeoutError, ConnectionError):
        async with asyncio.timeout(5):
            while (await _next_piece(receive, 0.5))[1]:
                pass


async def _next_piece(receive: Receive, seconds: float) -> tuple[bytes, bool]:
    async with asyncio.timeout(seconds):
        message = await receive()
    if message["type"] != "http.request":
        raise ConnectionAbortedError
    return message["body"], message["more_body"]

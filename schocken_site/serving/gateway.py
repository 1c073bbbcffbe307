"""Stands between the network and Django, so that no thread ever waits for a phone.

A WSGI server reads a body, and sends an answer, on the thread that runs the view: a few stalled
phones would use up all threads. Here the event loop does both, and Django is called as a WSGI
application, in order of arrival, once the whole request is there. Django's own ASGI handler would
start a thread and open a database connection for every request.
"""

import asyncio
import sys
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from math import ceil
from tempfile import SpooledTemporaryFile, gettempdir
from typing import IO, Any
from urllib.parse import unquote_to_bytes

from django.conf import settings

from games.api.polls import polled_game
from schocken_site.serving.bodies import FAILURE, Stalled, largest_body

IN_MEMORY = 256 * 1024
PIECE = 64 * 1024
THREADS_A_POLLER = 8

Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]


class Gateway:
    def __init__(self, application: Callable[..., Any]) -> None:
        self.application = application
        self.threads = ThreadPoolExecutor(settings.THREADS, "request")
        # Polls come in crowds. In a queue of their own, a roll never waits behind them.
        self.poll_threads = ThreadPoolExecutor(ceil(settings.THREADS / THREADS_A_POLLER), "poll")
        # Chosen now, because on a full disk no folder would pass the trial write.
        gettempdir()

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        environ = _environ(scope)
        body, answer = _Spool(), _Spool()
        # Nobody is left to answer when the phone has hung up, or has stopped reading.
        with body, answer, suppress(ConnectionError, TimeoutError):
            await _receive_body(environ, receive, body)
            loop = asyncio.get_running_loop()
            threads = self.poll_threads if polled_game(environ) else self.threads
            await send(await loop.run_in_executor(threads, self._call, environ, answer))
            await _send_body(answer, send)

    def _call(self, environ: Message, answer: IO[bytes]) -> Message:
        start: Message = {"type": "http.response.start"}

        def start_response(status: str, headers: list[tuple[str, str]]) -> None:
            start["status"] = int(status[:3])
            start["headers"] = [(k.encode(), v.strip().encode("latin-1")) for k, v in headers]

        response = self.application(environ, start_response)
        try:
            for piece in response:
                answer.write(piece)
        finally:
            response.close()
        return start


class _Spool(SpooledTemporaryFile[bytes]):
    def __init__(self) -> None:
        super().__init__(IN_MEMORY)

    def __exit__(self, *error: Any) -> None:
        # On a full disk, closing fails to write what nobody wants any more.
        with suppress(OSError):
            super().__exit__(*error)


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


async def _send_body(answer: IO[bytes], send: Send) -> None:
    size, more = answer.tell(), True
    answer.seek(0)
    while more:
        piece = answer.read(PIECE)
        more = answer.tell() < size
        async with asyncio.timeout(settings.STALL_SECONDS):
            await send({"type": "http.response.body", "body": piece, "more_body": more})

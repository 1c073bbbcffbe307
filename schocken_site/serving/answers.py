"""An answer on its way from Django's thread to the phone.

The thread writes into a spool as fast as it can, and the event loop sends from there as fast as the
phone reads. So a download begins at once, and yet no thread waits for a phone.
"""

import asyncio
import io
import threading
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field
from tempfile import SpooledTemporaryFile
from typing import Any

from django.conf import settings

IN_MEMORY = 256 * 1024
PIECE = 64 * 1024

Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]


class Spool(SpooledTemporaryFile[bytes]):
    def __init__(self) -> None:
        super().__init__(IN_MEMORY)

    def __exit__(self, *error: Any) -> None:
        # On a full disk, closing fails to write what nobody wants any more.
        with suppress(OSError):
            super().__exit__(*error)


class Answer:
    def __init__(self) -> None:
        self.start: Message | None = None
        self.spool, self.guard = Spool(), threading.Lock()
        self.written = self.sent = 0
        self.is_wanted = True
        self.loop, self.news = asyncio.get_running_loop(), asyncio.Event()

    def produce(self, application: Callable[..., Any], environ: Message) -> None:
        """On one thread from call to close, because a stream may hold a database snapshot."""
        response = application(environ, self._start_response)
        is_stream = getattr(response, "streaming", False)
        try:
            for piece in response:
                with self.guard:
                    if not self.is_wanted:
                        break
                    self.spool.seek(0, io.SEEK_END)
                    self.written += self.spool.write(piece)
                if is_stream and not self.news.is_set():
                    self.loop.call_soon_threadsafe(self.news.set)
        finally:
            if hasattr(response, "close"):
                response.close()

    def _start_response(self, status: str, headers: list[tuple[str, str]]) -> None:
        self.start = _start_message(int(status[:3]), headers)

    async def deliver(self, producing: asyncio.Future[None], receive: Receive, send: Send) -> None:
        """If producing fails, this raises, and Granian breaks the connection in mid-body."""
        producing.add_done_callback(lambda _: self.news.set())
        hang_up: asyncio.Task[None] | None = None
        try:
            while not (hang_up and hang_up.done()):
                await self.news.wait()
                self.news.clear()
                if producing.done():
                    producing.result()
                    await self._send_what_is_there(send, is_all=True)
                    return
                hang_up = hang_up or asyncio.create_task(until_hang_up(receive))
                await self._send_what_is_there(send, is_all=False)
        finally:
            if hang_up:
                hang_up.cancel()
            with self.guard, self.spool:
                self.is_wanted = False

    async def _send_what_is_there(self, send: Send, *, is_all: bool) -> None:
        if self.start:
            await send(self.start)
            self.start = None
        size, more = self.written, True
        while more:
            with self.guard:
                self.spool.seek(self.sent)
                piece = self.spool.read(PIECE)
            self.sent += len(piece)
            more = self.sent < size
            async with asyncio.timeout(settings.STALL_SECONDS):
                await send(
                    {"type": "http.response.body", "body": piece, "more_body": more or not is_all}
                )


@dataclass
class WholeAnswer:
    """It is complete before any of it is sent, so that the gateway can keep it back."""

    status: int = 0
    headers: list[tuple[str, str]] = field(default_factory=list)
    body: bytes = b""

    def produce(self, application: Callable[..., Any], environ: Message) -> None:
        response = application(environ, self._start_response)
        try:
            self.body = b"".join(response)
        finally:
            if hasattr(response, "close"):
                response.close()

    def _start_response(self, status: str, headers: list[tuple[str, str]]) -> None:
        self.status, self.headers = int(status[:3]), headers

    def keep_cookies_of(self, unsent: "WholeAnswer") -> None:
        """A session's cookie is renewed only once, and that may have been in the unsent answer."""
        own = self._cookies()
        self.headers += [header for name, header in unsent._cookies().items() if name not in own]

    def _cookies(self) -> dict[str, tuple[str, str]]:
        return {each[1].split("=")[0]: each for each in self.headers if each[0] == "Set-Cookie"}

    async def deliver(self, send: Send) -> None:
        async with asyncio.timeout(settings.STALL_SECONDS):
            await send(_start_message(self.status, self.headers))
            await send({"type": "http.response.body", "body": self.body})


def _start_message(status: int, headers: list[tuple[str, str]]) -> Message:
    encoded = [(name.encode(), value.strip().encode("latin-1")) for name, value in headers]
    return {"type": "http.response.start", "status": status, "headers": encoded}


async def until_hang_up(receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass

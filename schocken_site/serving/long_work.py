"""Downloads, imports and archives run on threads of their own, so no roll waits behind them."""

import asyncio
import re
from collections import Counter
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager

from schocken_site.serving.answers import Message, Receive, until_hang_up

THREADS = 2
# These count the requests that run and those that wait.
MOST_OF_A_CLUB, MOST_IN_ALL = 8, 32

DOWNLOAD = re.compile(r"/exports/|/(archive|download|export|data)/$|/results\.\w+$")
# Importing, taking an import back, and deleting a club.
LONG_WRITE = re.compile(r"/(files|imports|hosting)/")
CLUB = re.compile(r"/clubs/[^/]+/")


class QueueFull(Exception):
    pass


def is_long(environ: Message) -> bool:
    if DOWNLOAD.search(environ["PATH_INFO"]):
        return True
    has_file = environ.get("CONTENT_TYPE", "").lower().startswith("multipart/form-data")
    is_post = environ["REQUEST_METHOD"] == "POST"
    return is_post and (has_file or bool(LONG_WRITE.search(environ["PATH_INFO"])))


class LongWork:
    """A club gets one thread at a time, which leaves the other to the other clubs."""

    def __init__(self) -> None:
        self.threads = ThreadPoolExecutor(THREADS, "long")
        self._places: Counter[str] = Counter()
        self._turns: dict[str, asyncio.Lock] = {}

    @asynccontextmanager
    async def turn(self, path: str, receive: Receive) -> AsyncIterator[None]:
        """Wait on the event loop. Requests that name no club take turns by their path."""
        club = named[0] if (named := CLUB.search(path)) else path
        if self._places[club] >= MOST_OF_A_CLUB or self._places.total() >= MOST_IN_ALL:
            raise QueueFull
        self._places[club] += 1
        hang_up = asyncio.create_task(until_hang_up(receive))
        try:
            async with self._turns.setdefault(club, asyncio.Lock()):
                if hang_up.done():
                    raise ConnectionAbortedError
                hang_up.cancel()
                yield
        finally:
            hang_up.cancel()
            self._places[club] -= 1
            if not self._places[club]:
                del self._places[club], self._turns[club]

"""`Prefer: wait` (RFC 7240): a request with nothing new waits on the event loop.

It holds no thread, lock or database connection meanwhile. Its view runs again for the answer, and
so checks access again. `clubs.base.news` is the views' side.
"""

import asyncio
import hashlib
import logging
import random
import re
import signal
import threading
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import cached_property, partial
from typing import Any

import msgspec
from cachetools import TTLCache
from django.db import close_old_connections

from clubs.base import news
from clubs.base.features import feature_modules
from schocken_site.serving.answers import Message, Receive, WholeAnswer, until_hang_up

logger = logging.getLogger(__name__)

LONGEST_WAIT = 60
# In one process. The next request is answered at once.
MOST_WAITERS = 2000
SECONDS_A_WAITER, LONGEST_SPREAD = 0.005, 3
SECONDS_BETWEEN_LOOKS = 0.25
# With very many topics the looks grow rarer, so that they take no more than this share of the time.
SHARE_FOR_LOOKS = 0.02
PREFER_WAIT = re.compile(r'(?:^|,)\s*wait\s*=\s*"?([0-9]{1,9})"?\s*(?:$|[,;])', re.IGNORECASE)
HELD = "HTTP_IF_NONE_MATCH"

Run = Callable[[Message], Awaitable[WholeAnswer]]


def seconds_preferred(environ: Message) -> int:
    found = PREFER_WAIT.search(environ.get("HTTP_PREFER", ""))
    return min(int(found[1]), LONGEST_WAIT) if found and environ["REQUEST_METHOD"] == "GET" else 0


def _digest(environ: Message) -> bytes:
    """It covers the address and all headers but the ETag, and so the sign-in."""
    asked = [each for each in environ.items() if each[0].isupper() and each[0] != HELD]
    return hashlib.sha256(msgspec.json.encode(sorted(asked))).digest()


class WaitingRoom:
    def __init__(self) -> None:
        self.waiters: set[asyncio.Event] = set()
        self.is_closing = False
        # For a request that is about to come, the run of the view that gave its ETag.
        self.expected: TTLCache[tuple[bytes, str], news.Wait] = TTLCache(
            MOST_WAITERS, news.SECONDS_KEPT
        )
        self.all_marks = [module.MARKS for module in feature_modules("news")]

    async def answer(self, environ: Message, receive: Receive, run: Run) -> WholeAnswer:
        """Run the view until it has news or the time is up."""
        if len(self.waiters) >= MOST_WAITERS or self.is_closing:
            return await run(environ)
        seconds, woken = seconds_preferred(environ), asyncio.Event()
        deadline = time.monotonic() + seconds
        hang_up = asyncio.create_task(until_hang_up(receive))
        hang_up.add_done_callback(lambda _: woken.set())
        self.waiters.add(woken)
        try:
            answer, asked = None, _digest(environ)
            known = self.expected.get((asked, environ.get(HELD, "")))
            if known and news.is_quiet(known.topics, known.began):
                # The view could only answer 304.
                await self._until_news(known, woken, deadline)
            while not hang_up.done():
                woken.clear()
                wait, earlier = news.Wait(), answer
                answer = await run({**environ, news.WAIT: wait})
                if earlier:
                    answer.keep_cookies_of(earlier)
                if self.is_closing or not wait.topics:
                    return answer
                is_old = answer.status == 304 or (answer.status == 200 and wait.is_empty)
                if not is_old or time.monotonic() >= deadline:
                    if not wait.are_topics_guessed and (etag := dict(answer.headers).get("ETag")):
                        self.expected[asked, etag] = wait
                    answer.headers.append(("Preference-Applied", f"wait={seconds}"))
                    return answer
                await self._until_news(wait, woken, deadline)
            raise ConnectionAbortedError
        finally:
            self.waiters.remove(woken)
            hang_up.cancel()

    async def _until_news(self, wait: news.Wait, woken: asyncio.Event, deadline: float) -> None:
        now = time.monotonic()
        listener = partial(self.loop.call_soon_threadsafe, woken.set)
        with news.listening(wait, listener), suppress(TimeoutError):
            async with asyncio.timeout(min(deadline, wait.until) - now):
                await woken.wait()
                if wait.rest and not self.is_closing:
                    rested = max(now + wait.rest - time.monotonic(), 0)
                    # A crowd that the same news has woken comes back one by one.
                    spread = min(len(self.waiters) * SECONDS_A_WAITER, LONGEST_SPREAD)
                    await asyncio.sleep(rested + random.uniform(0, spread))

    @cached_property
    def loop(self) -> asyncio.AbstractEventLoop:
        """The first waiter opens the room. Granian has set its signal handlers by then."""
        threading.Thread(
            target=_keep_looking, args=[self.all_marks], name="news", daemon=True
        ).start()
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, partial(self._close, signal.getsignal(number)))
        return asyncio.get_running_loop()

    def _close(self, granians_handler: Any, *arguments: Any) -> None:
        """Granian stops only when every request is answered."""
        self.is_closing = True
        for woken in self.waiters:
            self.loop.call_soon_threadsafe(woken.set)
        granians_handler(*arguments)


def _keep_looking(all_marks: list[news.Marks]) -> None:
    while True:
        began = time.thread_time()
        try:
            news.look_for_news(all_marks)
        except Exception as error:
            logger.warning("Looking for news failed: %s", " ".join(str(error).split()))
            close_old_connections()
            time.sleep(1)
        time.sleep(max(SECONDS_BETWEEN_LOOKS, (time.thread_time() - began) / SHARE_FOR_LOOKS))

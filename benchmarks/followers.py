"""Phones that wait for news: real browsers, and bare clients that ask as those do."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any, Self

from playwright.async_api import Browser, Page, Response, async_playwright

from benchmarks.installs import Install
from benchmarks.phone import Phone
from tests.servers import need
from tests.web.conftest import PHONE, QUIET

ASKS = "Accept: application/json\r\nAccept-Encoding: gzip\r\n"


class Follower:
    def __init__(self, phone: Phone, path: str, pause: float = 0) -> None:
        """It asks again `pause` seconds after an answer with news."""
        self.phone, self.path, self.pause = phone, path, pause
        self.etag: str | None = None
        self.has_news = asyncio.Event()

    async def ask(self, more: str = "") -> None:
        answer = (await self.phone.get(self.path, self.etag, ASKS + more)).expect(200, 304)
        self.etag = answer.headers["etag"]
        if answer.status == 200:
            self.has_news.set()
        if more and answer.status == 200:
            await asyncio.sleep(self.pause)

    async def follow(self) -> None:
        while True:
            await self.ask("Prefer: wait=25\r\n")

    async def next_news(self) -> float:
        self.has_news.clear()
        await self.has_news.wait()
        return time.perf_counter()


@asynccontextmanager
async def following(crowd: list[Follower]) -> AsyncIterator[None]:
    for each in crowd:
        await each.ask()
    try:
        async with asyncio.TaskGroup() as group:
            tasks = [group.create_task(each.follow()) for each in crowd]
            await asyncio.sleep(1)
            yield
            for task in tasks:
                task.cancel()
    finally:
        for each in crowd:
            each.phone.hang_up()


class BrowserFollowers:
    def __init__(self, browser: Browser, url: str) -> None:
        self.browser, self.url = browser, url
        self.pages: list[Page] = []
        # Of each answer with news, with its headers.
        self.sizes: list[int] = []

    @classmethod
    @asynccontextmanager
    async def of(cls, install: Install) -> AsyncIterator[Self]:
        async with async_playwright() as playwright:
            program = need("chromium-headless-shell")
            async with await playwright.chromium.launch(
                executable_path=program, args=QUIET
            ) as browser:
                yield cls(browser, install.site.url)

    async def open(self, followers: list[tuple[str, str]]) -> None:
        """Each has a sign-in, which is a line with a cookie, and an address."""
        for sign_in, address in followers:
            context = await self.browser.new_context(**PHONE, base_url=self.url)
            name, value = sign_in.removeprefix("Cookie: ").split("=")
            await context.add_cookies([{"name": name, "value": value, "url": self.url}])
            page = await context.new_page()
            async with page.expect_request(_is_waiting):
                await page.goto(address)
            page.on("response", self._note)
            self.pages.append(page)
        await asyncio.sleep(1)

    async def _note(self, response: Response) -> None:
        if response.status == 200 and _is_waiting(response.request):
            sizes = await response.request.sizes()
            self.sizes.append(sizes["responseHeadersSize"] + sizes["responseBodySize"])

    async def have(self, version: int) -> None:
        """Wait until every page shows this version of its game."""
        script = """() => {
          const { games, shown } = JSON.parse(document.querySelector("#table-facts").textContent);
          return games.find(({ id }) => id === shown).version;
        }"""
        async with asyncio.timeout(60):
            for page in self.pages:
                while await page.evaluate(script) < version:
                    await asyncio.sleep(0.1)

    async def close(self) -> None:
        while self.pages:
            await self.pages.pop().context.close()


def _is_waiting(request: Any) -> bool:
    return "prefer" in request.headers

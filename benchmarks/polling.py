"""One table rolls while a full house of phones follows that game and fifteen others."""

import asyncio
import random
import time
from collections.abc import AsyncIterator
from dataclasses import dataclass, field

from benchmarks.figures import Finding, in_turns, p99, ratio
from benchmarks.installs import Install, Lab
from benchmarks.phone import Phone
from benchmarks.sizes import TABLES
from benchmarks.table import Table

POLL_EVERY = 2.0
ROUNDS, ROLLS_A_TURN = 5, 100


@dataclass
class Watcher:
    phone: Phone
    # None follows the table that rolls.
    game: str | None
    etag: str | None = None
    waits: list[float] = field(default_factory=list)

    async def poll(self, rolling: Table) -> None:
        path = self.game or rolling.rolls[0][0].removesuffix("rolls/")
        answer = (await self.phone.get(path, self.etag)).expect(200, 304)
        if self.etag:
            self.waits.append(answer.milliseconds)
        self.etag = answer.headers["etag"]


async def watchers(install: Install, kind: str, rolling: Table) -> list[Watcher]:
    """Members with a token ("apps") or a session ("browsers"), who have seen their game once."""
    games = [None] + [await rolling.start() for _ in range(TABLES - 1)]
    crowd = [
        Watcher(install.phone(sign_in), games[number % TABLES])
        for number, sign_in in enumerate(install.club[kind])
    ]
    for watcher in crowd:
        await watcher.poll(rolling)
    return crowd


async def turn(table: Table, crowd: list[Watcher], chance: random.Random) -> list[float]:
    """Each phone polls once, by its own clock: a slow server does not thin the polls out."""
    started = time.monotonic()

    async def at(moment: float) -> None:
        await asyncio.sleep(started + moment * POLL_EVERY - time.monotonic())

    async def poll(watcher: Watcher) -> None:
        await at(chance.random())
        await watcher.poll(table)

    async def roll() -> list[float]:
        taken = []
        for number in range(ROLLS_A_TURN):
            await at(number / ROLLS_A_TURN)
            taken.append((await table.roll()).expect(201).milliseconds)
        return taken

    return (await asyncio.gather(roll(), *map(poll, crowd)))[0]


async def while_phones_poll(lab: Lab) -> AsyncIterator[Finding]:
    chance = random.Random(1)
    for install in await lab.both_databases():
        table = await Table.open(install)
        for kind in ("apps", "browsers"):
            await table.prepare(2 * ROUNDS * ROLLS_A_TURN + 1)
            crowd = await watchers(install, kind, table)
            taken = {False: [], True: []}
            for polled in in_turns((False, True), ROUNDS):
                taken[polled] += await turn(table, crowd if polled else [], chance)
            for watcher in crowd:
                watcher.phone.hang_up()
            what = f"A roll's p99 while {len(crowd)} {kind} poll, {install.database}"
            yield ratio(what, p99(taken[True]), p99(taken[False]), "ms", 3)
            waited = p99([wait for watcher in crowd for wait in watcher.waits])
            yield Finding(f"The p99 of those {kind}' polls", "none", f"{waited:.0f} ms", None)

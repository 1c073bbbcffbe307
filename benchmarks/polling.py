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

    async def poll(self, rolling: Table) -> float:
        path = self.game or rolling.rolls[0][0].removesuffix("rolls/")
        answer = (await self.phone.get(path, self.etag)).expect(200, 304)
        self.etag = answer.headers["etag"]
        return answer.milliseconds


async def watchers(install: Install, kind: str, rolling: Table) -> list[Watcher]:
    """Members with a token ("apps") or a session ("browsers")."""
    games = [None] + [await rolling.start() for _ in range(TABLES - 1)]
    return [
        Watcher(install.phone(sign_in), games[number % TABLES])
        for number, sign_in in enumerate(install.club[kind])
    ]


async def turn(table: Table, crowd: list[Watcher], chance: random.Random) -> list[float]:
    """Each phone polls once, by its own clock: a slow server does not thin the polls out."""
    # The server drops the lines of a crowd that sits out a turn, so each calls anew, untimed.
    for watcher in crowd:
        await watcher.poll(table)
    started = time.monotonic()

    async def at(moment: float) -> None:
        await asyncio.sleep(started + moment * POLL_EVERY - time.monotonic())

    async def poll(watcher: Watcher) -> None:
        await at(chance.random())
        watcher.waits.append(await watcher.poll(table))

    async def roll() -> list[float]:
        taken = []
        for number in range(ROLLS_A_TURN):
            await at(number / ROLLS_A_TURN)
            taken.append((await table.roll()).expect(201).milliseconds)
        return taken

    rolls, *_polls = await asyncio.gather(roll(), *map(poll, crowd))
    for watcher in crowd:
        watcher.phone.hang_up()
    return rolls


async def while_phones_poll(lab: Lab) -> AsyncIterator[Finding]:
    chance = random.Random(1)
    for install in await lab.both_databases():
        table = await Table.open(install)
        await table.prepare(3 * ROUNDS * ROLLS_A_TURN + 1)
        crowds = {kind: await watchers(install, kind, table) for kind in ("apps", "browsers")}
        taken = {kind: [] for kind in ("nobody", *crowds)}
        for kind in in_turns(list(taken), ROUNDS):
            taken[kind] += await turn(table, crowds.get(kind, []), chance)
        waited = {}
        for kind, crowd in crowds.items():
            what = f"A roll's p99 while {len(crowd)} {kind} poll, {install.database}"
            yield ratio(what, p99(taken[kind]), p99(taken["nobody"]), "ms", 3)
            waited[kind] = p99([wait for watcher in crowd for wait in watcher.waits])
        what = f"The p99 of the browsers' polls against the apps', {install.database}"
        yield ratio(what, waited["browsers"], waited["apps"], "ms", 1.5)

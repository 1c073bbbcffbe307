"""What one club feels of another club's heavy work."""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable
from dataclasses import dataclass, field
from datetime import date, timedelta
from statistics import median

from benchmarks import imports
from benchmarks.figures import Finding, p99, ratio
from benchmarks.installs import DATABASES, Install, Lab
from benchmarks.sizes import EVENINGS, GAMES
from benchmarks.table import Table, simulate

IDLE_SECONDS, FAILING_SECONDS = 4, 10
ROLLS_TIMED = 25
# Leaves the club's last evening unreadable, and has all of its history settled.
DAMAGE = """
last = Game.objects.filter(club="{id}", status="finished").latest("evening__date")
Round.objects.filter(game=last).update(hands=[7])
Change.objects.create(club_id="{id}")
"""


@dataclass
class Felt:
    rolls: list[float] = field(default_factory=list)
    endings: list[float] = field(default_factory=list)


class Neighbour:
    """Plays the ends of games, each on an evening of its own so that none grows."""

    def __init__(self, table: Table) -> None:
        self.table, self.day = table, date(2020, 1, 1)

    async def play_during(self, work: Awaitable[object], felt: Felt) -> Felt:
        task = asyncio.ensure_future(work)
        while not task.done():
            await self._end_a_game(felt)
        await task
        return felt

    async def _end_a_game(self, felt: Felt) -> None:
        table, self.day = self.table, self.day + timedelta(days=1)
        await table.begin_evening(self.day)
        *rolls, last = simulate(table.seats, table.chance)
        path = await table.start(rolls[:-ROLLS_TIMED]) + "rolls/"
        for roll in rolls[-ROLLS_TIMED:]:
            felt.rolls.append((await table.post(path, roll)).expect(201).milliseconds)
        started = time.perf_counter()
        (await table.post(path, last)).expect(201)
        await table.settled(pause=0.01)
        felt.endings.append((time.perf_counter() - started) * 1000)


async def beside_heavy_work(lab: Lab) -> AsyncIterator[Finding]:
    for database in DATABASES:
        install = await lab.install(database, EVENINGS)
        neighbour, idle, felt = Neighbour(await Table.of_a_new_club(install)), Felt(), {}
        await neighbour.play_during(asyncio.sleep(1), Felt())
        # The rebuild comes after the failure, whose damage it mends.
        for what, work in {
            "an import": import_the_usual_club,
            "a backdated tariff": _backdate_a_tariff,
            "a failing settlement": _keep_failing,
            "a rebuild": lambda one: one.job("command", "rebuild", "--club", one.club["id"]),
        }.items():
            await neighbour.play_during(asyncio.sleep(IDLE_SECONDS), idle)
            felt[what] = await neighbour.play_during(work(install), Felt())
        for what, busy in felt.items():
            where = f"during {what}, against idle, {database}"
            # One transaction holds SQLite. The row `before` has the target for how long.
            most = None if (what, database) == ("an import", "SQLite") else 3
            yield ratio(
                f"Another club's roll (p99) {where}", p99(busy.rolls), p99(idle.rolls), "ms", most
            )
            fresh = median(busy.endings), median(idle.endings)
            yield ratio(f"Its last roll to fresh standings {where}", *fresh, "ms", 3)


async def import_the_usual_club(install: Install) -> None:
    table = await Table.of_a_new_club(install)
    (await table.phone.upload("imports/", table.club["id"], imports.file_of(GAMES))).expect(201)
    await table.settled(pause=0.5)


async def _backdate_a_tariff(install: Install) -> None:
    prices = [{"event": "mat", "amount": 10, "unit": "cent", "to": "kitty"}]
    tariff = {"club": install.club["id"], "starts_on": "2000-01-01", "prices": prices}
    (await install.phone(install.operator).post("tariffs/", tariff)).expect(201)
    await Table(install, 0, install.club).settled(pause=0.5)


async def _keep_failing(install: Install) -> None:
    await asyncio.to_thread(install.run, DAMAGE.format(id=install.club["id"]))
    phone = install.phone(install.operator)
    for _second in range(FAILING_SECONDS):
        if (await phone.get(f"clubs/{install.club['id']}/standings/")).json()["up_to_date"]:
            raise RuntimeError("The damaged club was settled.")
        await asyncio.sleep(1)

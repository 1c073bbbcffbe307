"""What one club feels of another club's heavy work."""

import asyncio
import random
from collections.abc import AsyncIterator, Awaitable
from datetime import date, timedelta

from benchmarks.figures import Finding, p99, ratio
from benchmarks.installs import Install, Lab
from benchmarks.sizes import FULL_EVENING, GAMES, PLAYERS
from benchmarks.table import Table

IDLE_SECONDS, SECONDS_BETWEEN_ROLLS = 3, 0.02


async def beside_heavy_work(lab: Lab) -> AsyncIterator[Finding]:
    install = await lab.usual()
    table, importer = [await Table.of_a_new_club(install) for _club in range(2)]
    idle, busy = [], {}
    for what, work in {
        "an import": lambda: _import_the_usual_club(importer),
        "downloads": lambda: _download_everything(install),
    }.items():
        await table.prepare(1000)
        idle += await _rolls_during(table, asyncio.sleep(IDLE_SECONDS))
        busy[what] = await _rolls_during(table, work())
    for what, taken in busy.items():
        during = f"during another club's {what.removeprefix('an ')}"
        yield ratio(f"A roll's p99 {during}, against idle", p99(taken), p99(idle), "ms", 3)
        # Rolls follow one another, so a long wait counts only once and the p99 can miss it.
        yield Finding(f"The slowest roll {during}", "none", f"{max(taken):.0f} ms", None)


async def _rolls_during(table: Table, work: Awaitable[object]) -> list[float]:
    task, taken = asyncio.ensure_future(work), []
    while not task.done():
        await table.prepare(1)
        taken.append((await table.roll()).expect(201).milliseconds)
        await asyncio.sleep(SECONDS_BETWEEN_ROLLS)
    await task
    return taken


async def _import_the_usual_club(table: Table) -> None:
    chance, lines = random.Random(6), ["Datum;Verlierer;Mitspieler;1. Hälfte;2. Hälfte"]
    for number in range(GAMES):
        day = date(2005, 1, 7) + timedelta(weeks=number // FULL_EVENING)
        seats = chance.sample(PLAYERS, chance.randint(4, 7))
        halves = chance.choices(seats, k=2)
        lines.append(
            f"{day:%d.%m.%Y};{chance.choice(halves)};{', '.join(seats)};{';'.join(halves)}"
        )
    file = "\r\n".join(lines).encode()
    (await table.phone.upload("imports/", table.club["id"], file)).expect(201)
    await table.settled(pause=0.5)


async def _download_everything(install: Install) -> None:
    phone = install.phone(install.operator)
    for file in ("exports/games.csv", "archive/"):
        (await phone.get(f"clubs/{install.club['id']}/{file}")).expect(200)

"""The memory of a web process while tables play whole games and members read."""

import asyncio
from collections.abc import AsyncIterator

from benchmarks.figures import Finding, megabytes
from benchmarks.installs import Install, Lab
from benchmarks.reading import readings
from benchmarks.rolls import ROLLS_A_TURN, Side, tables_ready
from benchmarks.table import Table

TURNS = 6
MOST_MEGABYTES = 150
# The allocator and the databases' caches move by this much without any leak.
MOST_GROWTH = 0.02


async def under_load(lab: Lab) -> AsyncIterator[Finding]:
    for install in await lab.both_databases():
        load = Side(await tables_ready(install, TURNS * ROLLS_A_TURN, endings=True), Table.roll)
        pid, sizes = max(install.site.children(), key=megabytes), []
        for _ in range(TURNS):
            await asyncio.gather(load.turn(), _read_everything(install))
            sizes.append(megabytes(pid))
        for answer in load.answers:
            answer.expect(201)

        what, peak = f"A web process under load, {install.database}", megabytes(pid, "VmHWM")
        target = f"under {MOST_MEGABYTES} MB"
        yield Finding(f"{what}: peak", target, f"{peak:.0f} MB", peak < MOST_MEGABYTES)
        halfway, last = sizes[TURNS // 2 - 1], sizes[-1]
        figure = f"{last - halfway:+.1f} MB over the last {len(load.answers) // 2:,} rolls"
        met = last <= halfway * (1 + MOST_GROWTH)
        yield Finding(f"{what}: growth", f"none (within {MOST_GROWTH:.0%})", figure, met)


async def _read_everything(install: Install) -> None:
    phone = install.phone(install.club["browsers"][0])
    for path in readings(install.club).values():
        (await phone.get(path)).expect(200)
    phone.hang_up()

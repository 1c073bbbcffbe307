"""Commands that go through all of a club's history, each in a process of its own."""

import asyncio
import uuid
from collections.abc import AsyncIterator, Callable
from statistics import fmean

from benchmarks import imports
from benchmarks.figures import Finding, ratio
from benchmarks.installs import Install, Lab
from benchmarks.sizes import EVENINGS

MOST_REPEATS = 20


async def rebuild(lab: Lab) -> AsyncIterator[Finding]:
    installs = await lab.histories(EVENINGS if lab.full else EVENINGS // 10)
    for finding in await _compare(installs, "Rebuilding", lambda install: ["rebuild"]):
        yield finding


async def export(lab: Lab) -> AsyncIterator[Finding]:
    def command(install: Install) -> list[object]:
        return [
            "export_club",
            install.club["id"],
            install.machine.folder / f"{uuid.uuid4()}.jsonl.gz",
        ]

    for finding in await _compare(await lab.histories(), "Exporting", command):
        yield finding


async def _compare(
    installs: list[Install], what: str, command: Callable[[Install], list[object]]
) -> list[Finding]:
    """While the large club takes its time, the usual one runs again and again beside it."""
    usual, large = installs
    long_run = asyncio.create_task(large.job("command", *command(large)))
    runs = []
    for _ in range(MOST_REPEATS):
        short_run = asyncio.create_task(usual.job("command", *command(usual)))
        await asyncio.wait([long_run, short_run], return_when=asyncio.FIRST_COMPLETED)
        if long_run.done() and runs:
            short_run.cancel()
            break
        runs.append(await short_run)
    found = await long_run
    what = f"{what} {large.club['games']:,} games against {usual.club['games']:,}"
    seconds, megabytes = (fmean(run[key] for run in runs) for key in ("seconds", "megabytes"))
    return [
        ratio(f"{what}: time", found["seconds"], seconds, "s", 12),
        ratio(f"{what}: peak memory", found["megabytes"], megabytes, "MB", 1.5),
    ]


async def importing(lab: Lab) -> AsyncIterator[Finding]:
    sizes = few, many = imports.SIZES[0], imports.SIZES[-1]
    runs = (asyncio.to_thread(imports.in_own_process, games) for games in sizes)
    small, large = await asyncio.gather(*runs)
    what, most = f"Importing {many:,} games against {few:,}", imports.MOST_A_GAME * many / few
    yield ratio(f"{what}: processor time", large["seconds"], small["seconds"], "s", most)
    yield ratio(f"{what}: added memory", large["megabytes"], max(small["megabytes"], 1), "MB", most)
    count = large["settlements"]
    yield Finding(f"Importing {many:,} games: settlements", "1", str(count), count == 1)

"""Commands that go through all of a club's history, each in a process of its own."""

import asyncio
import multiprocessing
import uuid
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ProcessPoolExecutor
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
    """Linear means that a further game costs as much late in the file as early."""
    few, some, many = imports.SIZES
    # Started from here, a process would count this one's memory as its own peak.
    with ProcessPoolExecutor(2, multiprocessing.get_context("spawn")) as starters:
        large, middle, small = starters.map(imports.in_own_process, (many, some, few))
    for key, what, unit in (("seconds", "processor time", "s"), ("megabytes", "memory", "MB")):
        early = max(middle[key] - small[key], 1) / (some - few)
        late = max(large[key] - middle[key], 1) / (many - some)
        yield Finding(
            f"Importing: {what} a game, above {some:,} games against below",
            f"at most {imports.MOST_A_GAME} ×",
            f"{late / early:.2f} × ({large[key]:.0f} {unit} for {many:,} games)",
            late / early <= imports.MOST_A_GAME,
        )
    what = f"Importing {many:,} games against {few:,}: peak memory"
    yield ratio(what, large["megabytes"], small["megabytes"], "MB", 2)
    count = large["settlements"]
    yield Finding(f"Importing {many:,} games: settlements", "1", str(count), count == 1)

"""This checkout against the release, each with the same club in a database of its own."""

import asyncio
from collections.abc import AsyncIterator
from statistics import median

from benchmarks.figures import Finding, in_turns, ratio
from benchmarks.installs import DATABASES, Install, Lab
from benchmarks.neighbours import import_the_usual_club
from benchmarks.sizes import EVENINGS
from benchmarks.table import Table

IMPORTS = 3


async def against_the_release(lab: Lab) -> AsyncIterator[Finding]:
    for database in DATABASES:
        installs = before, now = await lab.before_and_now(
            database, EVENINGS // (1 if lab.full else 4)
        )
        games = f"{now.club['games']:,} games against before, {database}"
        rebuilds = {install: await install.job("command", "rebuild") for install in installs}
        seconds = rebuilds[now]["seconds"], rebuilds[before]["seconds"]
        yield ratio(f"`rebuild` of {games}", *seconds, "s", 1 / 4)

        files = {before: [], now: []}
        for install in in_turns(installs, 3):
            path = f"clubs/{install.club['id']}/exports/games.csv"
            files[install].append((await install.phone(install.operator).get(path)).expect(200))
        if files[now][0].body.count(b"\n") != files[before][0].body.count(b"\n"):
            raise RuntimeError("The two exports differ in length.")
        for what, field, most in (
            ("", "milliseconds", 1 / 4),
            (", first byte", "until_first_byte", None),
        ):
            times = (median(getattr(file, field) for file in files[one]) for one in (now, before))
            yield ratio(f"`games.csv` of {games}{what}", *times, "ms", most)

        if database == "SQLite":
            waits = {before: [], now: []}
            for install in in_turns(installs, IMPORTS):
                waits[install].append(await _longest_roll_during_an_import(install))
            what = "Another club's longest roll during an import, against before, SQLite"
            yield ratio(what, median(waits[now]), median(waits[before]), "ms", 1 / 3)


async def _longest_roll_during_an_import(install: Install) -> float:
    table = await Table.of_a_new_club(install)
    await table.prepare(600)
    importing, longest = asyncio.create_task(import_the_usual_club(install)), 0.0
    while not importing.done():
        await table.prepare(1)
        longest = max(longest, (await table.roll()).expect(201).milliseconds)
        await asyncio.sleep(0.05)
    await importing
    return longest


async def idle_sweep(lab: Lab) -> AsyncIterator[Finding]:
    for database in DATABASES:
        queries = await (await lab.install(database, 4)).job("sweep", 200)
        yield Finding(
            f"An idle sweep over 200 clubs, {database}", "one query", str(queries), queries == 1
        )

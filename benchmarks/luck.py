"""What odds cost a club: asking for them, and rolling while they are live."""

import asyncio
from collections.abc import AsyncIterator
from statistics import median

from benchmarks.figures import Finding, in_turns, ratio
from benchmarks.installs import DATABASES, Install, Lab
from benchmarks.table import Table, simulate

POSITIONS, REVIEWS, ROLLS = 300, 20, 600
NINETY = range(85, 96)


async def table_with_odds(install: Install, odds: str) -> Table:
    """Of a new club, with five players. Its tables are prepared unless its odds are off."""
    table = await Table.of_a_new_club(install)
    (await table.phone.post(f"clubs/{table.club['id']}/", {"odds": odds}, "PATCH")).expect(200)
    if odds == "live":
        path = await table.start()
        async with asyncio.timeout(600):
            while not (await table.phone.get(f"{path}odds/")).json()["ready"]:
                await asyncio.sleep(0.2)
    return table


async def milliseconds(table: Table, path: str) -> float:
    answer = await table.phone.get(path)
    if not answer.json().get("ready", True):
        raise RuntimeError(f"{path} is not ready.")
    return answer.milliseconds


async def asking(lab: Lab) -> AsyncIterator[Finding]:
    for database in DATABASES:
        table = await table_with_odds(await lab.install(database, 1), "live")
        yield await after_each_roll(table, database)
        for finding in await after_each_game(table, database):
            yield finding


async def after_each_roll(table: Table, database: str) -> Finding:
    """Each position is asked for once."""
    await table.prepare(POSITIONS)
    taken = {"": [], "odds/": []}
    for number in range(POSITIONS):
        game = table.rolls[0][0].removesuffix("rolls/")
        (await table.roll()).expect(201)
        for route in sorted(taken, reverse=bool(number % 2)):
            taken[route].append(await milliseconds(table, game + route))
    what = f"`odds/` against reading the game, {database}"
    return ratio(what, median(taken["odds/"]), median(taken[""]), "ms", 2)


async def after_each_game(table: Table, database: str) -> list[Finding]:
    played = (simulate(table.seats, table.chance) for _ in range(100 * REVIEWS))
    usual = (rolls for rolls in played if len(rolls) in NINETY)
    games = [await table.start(next(usual)) for _ in range(REVIEWS)]
    await table.settled()
    reading, first, again = [], [], []
    for game in games:
        first.append(await milliseconds(table, f"{game}review/"))
        for taken, path in in_turns([(reading, game), (again, f"{game}review/")], 4):
            taken.append(await milliseconds(table, path))
    what = f"`review/` of 90 rolls against reading the game, {database}"
    return [
        ratio(f"{what}: the first time", median(first), median(reading), "ms", 5),
        ratio(f"{what}: again", median(again), median(reading), "ms", 5),
    ]


async def rolling(lab: Lab) -> AsyncIterator[Finding]:
    for database in DATABASES:
        install = await lab.install(database, 1)
        tables = live, off = [await table_with_odds(install, odds) for odds in ("live", "off")]
        taken = {live: [], off: []}
        for table in tables:
            await table.prepare(ROLLS)
        for table in in_turns(tables, ROLLS):
            taken[table].append((await table.roll()).expect(201).milliseconds)
        what = f"A roll with odds live against off, {database}"
        yield ratio(what, median(taken[live]), median(taken[off]), "ms", 1.05)

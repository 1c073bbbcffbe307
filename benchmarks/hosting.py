"""A club should not feel how many others share its host."""

import asyncio
from collections.abc import AsyncIterator
from statistics import median

from benchmarks.figures import Finding, in_turns, ratio
from benchmarks.installs import HERE, Install, Lab
from benchmarks.reading import readings
from benchmarks.table import Table

CLUBS = 1000
# A young club, whose own history cannot hide what the others cost.
EVENINGS = 4
# Fewer than one user may write in a minute.
ROLLS = 300
READINGS = 100


async def _host(lab: Lab, clubs: int) -> Install:
    install = Install(lab.stack, lab.history_database, HERE)
    install.club = await install.job("build", EVENINGS, 1)
    await install.job("crowd", clubs)
    install.machine.environment["SCHOCKEN_HOSTING"] = "on"
    return install


async def among_many_clubs(lab: Lab) -> AsyncIterator[Finding]:
    hosts = alone, crowded = await asyncio.gather(_host(lab, 1), _host(lab, CLUBS))
    where = f"among {CLUBS:,} clubs against alone, {lab.history_database}"
    tables = {host: await Table.open(host) for host in hosts}
    for table in tables.values():
        await table.prepare(ROLLS)
    taken = {alone: [], crowded: []}
    for host in in_turns(hosts, ROLLS):
        taken[host].append((await tables[host].roll()).expect(201).milliseconds)
    yield ratio(f"A roll {where}", median(taken[crowded]), median(taken[alone]), "ms", 1.2)

    phones = {host: host.phone(host.club["browsers"][0]) for host in hosts}
    for what in ("Season standings, API", "Season leaderboard page"):
        taken = {alone: [], crowded: []}
        for host in in_turns(hosts, READINGS):
            answer = await phones[host].get(readings(host.club)[what])
            taken[host].append(answer.expect(200).milliseconds)
        yield ratio(f"{what}, {where}", median(taken[crowded]), median(taken[alone]), "ms", 1.2)

"""A club should not feel how many others share its host."""

import asyncio
from collections.abc import AsyncIterator
from statistics import median

from benchmarks.figures import Finding, cpu_milliseconds, in_turns, ratio
from benchmarks.installs import Install, Lab
from benchmarks.table import Table

CLUBS = 1000
# A young club, whose own history cannot hide what the others cost.
EVENINGS = 4
# Fewer than one user may write in a minute.
ROLLS = 300
READINGS = 40
# Of CPU, in a second.
IDLE_MILLISECONDS = 50


async def _host(lab: Lab, clubs: int) -> Install:
    install = await lab.with_history(EVENINGS)
    await install.job("crowd", clubs)
    install.machine.environment["SCHOCKEN_HOSTING"] = "on"
    return install


async def _until_idle(host: Install) -> None:
    """A start makes up for the night's backup, and on SQLite the web process does that itself."""
    before = 0.0
    while (now := cpu_milliseconds(host.web_process)) > before + IDLE_MILLISECONDS:
        before = now
        await asyncio.sleep(1)


async def among_many_clubs(lab: Lab) -> AsyncIterator[Finding]:
    hosts = alone, crowded = await asyncio.gather(_host(lab, 1), _host(lab, CLUBS))
    where = f"among {CLUBS:,} clubs against alone"
    tables = {host: await Table.open(host) for host in hosts}
    for table in tables.values():
        await table.prepare(ROLLS)
    for host in hosts:
        await _until_idle(host)
    taken = {alone: [], crowded: []}
    for host in in_turns(hosts, ROLLS):
        taken[host].append((await tables[host].roll()).expect(201).milliseconds)
    yield ratio(f"A roll {where}", median(taken[crowded]), median(taken[alone]), "ms", 1.2)

    phones = {host: host.phone(host.club["browsers"][0]) for host in hosts}
    taken = {alone: [], crowded: []}
    for host in in_turns(hosts, READINGS):
        answer = await phones[host].get(f"/clubs/{host.club['id']}/season/")
        taken[host].append(answer.expect(200).milliseconds)
    yield ratio(f"The leaderboard {where}", median(taken[crowded]), median(taken[alone]), "ms", 1.2)
    for host in hosts:
        host.stop()

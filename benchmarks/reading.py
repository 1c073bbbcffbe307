"""Reading and settling should not slow down as a club's history grows."""

import time
from collections.abc import AsyncIterator
from statistics import median
from typing import Any

from benchmarks.figures import Finding, in_turns, ratio
from benchmarks.installs import DATABASES, Lab
from benchmarks.sizes import EVENINGS
from benchmarks.table import Table, simulate

READINGS, GAMES_TONIGHT = 40, 30


def readings(club: dict[str, Any]) -> dict[str, str]:
    api, player = f"clubs/{club['id']}", club["players"][0]
    return {
        "Season standings, API": f"seasons/{club['season']}/standings/",
        "All-time standings, API": f"{api}/standings/",
        "Balances, API": f"{api}/balances/",
        "A player's statistics, API": f"players/{player}/statistics/",
        "Season leaderboard page": f"/{api}/season/",
        "All-time leaderboard page": f"/{api}/season/?season=all",
        "Balances page": f"/{api}/money/",
        "A player's page": f"/{api}/players/{player}/",
        "A player's all-time page": f"/{api}/players/{player}/?season=all",
    }


async def with_history(lab: Lab) -> AsyncIterator[Finding]:
    installs = usual, large = await lab.histories()
    phones = {install: install.phone(install.club["browsers"][0]) for install in installs}
    for what in readings(usual.club):
        taken = {usual: [], large: []}
        for install in in_turns(installs, READINGS):
            answer = await phones[install].get(readings(install.club)[what])
            taken[install].append(answer.expect(200).milliseconds)
        what = f"{what}, tenfold history"
        yield ratio(what, median(taken[large]), median(taken[usual]), "ms", 1.3)


async def after_the_last_roll(lab: Lab) -> AsyncIterator[Finding]:
    installs = usual, large = await lab.histories()
    tables = {install: await Table.open(install) for install in installs}
    taken = {usual: [], large: []}
    for install in in_turns(installs, GAMES_TONIGHT):
        taken[install].append(await end_a_game(tables[install]))
    what = "Last roll to fresh standings and ledger, tenfold history"
    yield ratio(what, median(taken[large]), median(taken[usual]), "ms", 1.5)


async def ending_a_membership(lab: Lab) -> AsyncIterator[Finding]:
    for database in DATABASES:
        install = await lab.install(database, EVENINGS)
        table, operator = await Table.open(install), install.phone(install.operator)
        games, memberships = [], []
        for player in install.club["players"]:
            games.append(await end_a_game(table))
            started = time.perf_counter()
            period = {"player": player, "ends_on": install.club["today"]}
            (await operator.post("periods/", period)).expect(201)
            await table.settled(pause=0.002)
            memberships.append((time.perf_counter() - started) * 1000)
        what = f"Ending a membership against ending a game, until all is fresh, {database}"
        yield ratio(what, median(memberships), median(games), "ms", 3)


async def end_a_game(table: Table) -> float:
    *rolls, last = simulate(table.seats, table.chance)
    path, balances = await table.start(rolls), f"clubs/{table.club['id']}/balances/"
    before, owed = await table.settled(), (await table.phone.get(balances)).json()

    started = time.perf_counter()
    (await table.post(f"{path}rolls/", last)).expect(201)
    after, owed_now = await table.settled(pause=0.002), (await table.phone.get(balances)).json()
    milliseconds = (time.perf_counter() - started) * 1000

    lost = sum(row["games_lost"] for row in after) - sum(row["games_lost"] for row in before)
    if lost != 1 or owed_now == owed or not owed_now["up_to_date"]:
        raise RuntimeError("The standings or the balances do not show the game that just ended.")
    return milliseconds

"""Saving a score sheet should not depend on how long the club has played."""

import uuid
from collections.abc import AsyncIterator
from datetime import date, timedelta
from statistics import median

from benchmarks.figures import Finding, in_turns, ratio
from benchmarks.installs import Install, Lab

GAMES = 30
SHEETS = 5


async def saving_a_sheet(lab: Lab) -> AsyncIterator[Finding]:
    usual, large = installs = await lab.histories()
    taken: dict[Install, list[float]] = {install: [] for install in installs}
    for install in in_turns(installs, SHEETS):
        taken[install].append(await _save(install, len(taken[install]) + 1))
    what = f"Saving a sheet of {GAMES} games with their halves, tenfold history"
    yield ratio(what, median(taken[large]), median(taken[usual]), "ms", 1.3)


async def _save(install: Install, days_ago: int) -> float:
    club, phone = install.club, install.phone(install.operator)
    (await phone.post(f"clubs/{club['id']}/", {"paper": True}, "PATCH")).expect(200)
    # The history has an evening each week, and other rows play today.
    day = date.fromisoformat(club["today"]) - timedelta(days=days_ago)
    route = f"clubs/{club['id']}/sheet/"
    stored = (await phone.get(f"{route}?date={day}")).json()
    seats = club["players"][:6]
    halves = [{"loser": player} for player in seats[:2]]
    game = {"players": seats, "halves": halves, "loser": seats[0]}
    games = [game | {"id": str(uuid.uuid4())} for _number in range(GAMES)]
    sheet = {"date": str(day), "version": stored["version"], "games": games}
    return (await phone.post(route, sheet)).expect(201).milliseconds

"""Playing a large tournament while the whole hall watches."""

import asyncio
import random
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from itertools import cycle, islice
from typing import Any, Self

from benchmarks.figures import Finding, p99, ratio
from benchmarks.followers import Follower, following
from benchmarks.installs import Install, Lab
from benchmarks.phone import Phone
from benchmarks.table import Table, simulate

STAGE = {"kind": "points", "table_size": 4, "sessions": 3, "games": 20, "scoring": "penalty_points"}
TABLES = 100
SPECTATORS = 500
# In a turn a quarter of the tables end a game and start the next.
ROUNDS, SECONDS_A_TURN, ROLLS_A_TURN = 3, 5.0, 100

Step = Callable[[], Awaitable[object]]


class Cup:
    """A tournament in a club of its own, with teams of four."""

    def __init__(self, club: Table, path: str) -> None:
        self.club, self.phone, self.path = club, club.phone, path

    @classmethod
    async def of(cls, install: Install, entrants: int) -> Self:
        club = await Table.of_a_new_club(install)
        body = {"club": club.club["id"], "name": "Cup", "date": "2020-01-01", "stages": [STAGE]}
        path = f"tournaments/{(await club.phone.post('tournaments/', body)).json()['id']}/"
        text = "\n".join(f"Player {n}; Team {n // 4}" for n in range(entrants))
        (await club.phone.post(f"{path}entrants/", {"text": text})).expect(201)
        return cls(club, path)

    async def draw(self) -> Any:
        await self.standings()
        return (await self.phone.post(f"{self.path}draw/", {"seed": 1})).json()

    async def standings(self) -> None:
        async with asyncio.timeout(600):
            while not (await self.phone.get(f"{self.path}standings/")).json()["up_to_date"]:
                await asyncio.sleep(0.05)


class HallTable:
    """Its phone notes who lost, and starts the next game."""

    game: Any

    def __init__(self, phone: Phone, drawn: Any) -> None:
        self.phone, self.path = phone, f"tables/{drawn['id']}/games/"

    async def post(self, path: str, body: object) -> Any:
        """It tries again when the club is busy, as the table page does."""
        while (answer := await self.phone.post(path, body)).status == 503:
            await asyncio.sleep(int(answer.headers["retry-after"]))
        return answer.json()

    async def start(self) -> None:
        self.game = await self.post(self.path, {})

    async def go_on(self) -> None:
        result = {"type": "result", "loser": self.game["turn"]["player"]}
        await self.post(f"games/{self.game['id']}/entries/", result)
        await self.start()


async def spread(steps: list[Step], chance: random.Random) -> None:
    """Each by its own clock, so a slow server does not thin them out."""

    async def at(moment: float, step: Step) -> None:
        await asyncio.sleep(moment)
        await step()

    await asyncio.gather(*(at(chance.random() * SECONDS_A_TURN, step) for step in steps))


async def roll_for_a_turn(club: Table) -> list[float]:
    started, taken = time.monotonic(), []
    for number in range(ROLLS_A_TURN):
        await asyncio.sleep(started + number / ROLLS_A_TURN * SECONDS_A_TURN - time.monotonic())
        taken.append((await club.roll()).expect(201).milliseconds)
    return taken


async def in_a_full_hall(lab: Lab) -> AsyncIterator[Finding]:
    install, chance = await lab.usual(), random.Random(1)
    rolling = 2 * ROUNDS * ROLLS_A_TURN // 40
    cup = await Cup.of(install, 4 * (TABLES + rolling))
    tables = [HallTable(install.phone(install.operator), t) for t in (await cup.draw())["tables"]]
    for table in tables:
        await table.start()
    ending = cycle(tables[:TABLES])
    for table in tables[TABLES:]:
        while len(rolls := simulate(table.game["players"], chance)) <= 40:
            pass
        cup.club.rolls += [(f"games/{table.game['id']}/rolls/", roll) for roll in rolls[:-1]]
    link = (await cup.phone.post(f"{cup.path}links/", {"public": True})).json()["public"]
    live = f"/{link.split('/', 3)[3]}live/"
    # They pause as the hall's page does.
    crowd = [
        Follower(install.phone("Accept-Language: de"), live, chance.uniform(4, 6))
        for _ in range(SPECTATORS)
    ]

    await cup.standings()
    idle, busy = [], []
    for _turn in range(ROUNDS):
        idle += await roll_for_a_turn(cup.club)
    async with following(crowd):
        for _turn in range(ROUNDS):
            games = spread([table.go_on for table in islice(ending, TABLES // 4)], chance)
            busy += (await asyncio.gather(roll_for_a_turn(cup.club), games))[0]
    what = f"A roll's p99 while {TABLES} tables play and {SPECTATORS} phones watch, against idle"
    yield ratio(what, p99(busy), p99(idle), "ms", 3)
    await cup.standings()
    for table in tables:
        table.phone.hang_up()

"""A scorekeeper's phone that starts games and posts their rolls."""

import asyncio
import random
import uuid
from collections import deque
from typing import Any, Self

from benchmarks.installs import Install
from benchmarks.phone import Answer
from benchmarks.sizes import PLAYERS, usual_game
from games.rules.entries import write_entry

Rolls = list[dict[str, Any]]


def simulate(seats: list[str], chance: random.Random) -> Rolls:
    return [write_entry(roll) for roll in usual_game(seats, chance)]


class Table:
    evening: str

    def __init__(self, install: Install, number: int, club: dict[str, Any]) -> None:
        self.club = club
        self.phone = install.phone(self.club["scorekeepers"][number])
        self.floor = f"floor/{self.club['floor'][number]}/"
        self.chance = random.Random(number)
        self.seats = self.chance.sample(self.club["players"], 5 + number % 2)
        # Each with the path to post it to.
        self.rolls: deque[tuple[str, dict[str, Any]]] = deque()

    @classmethod
    async def open(cls, install: Install, number: int = 0) -> Self:
        table = cls(install, number, install.club)
        await table.begin_evening(table.club["today"])
        return table

    @classmethod
    async def of_a_new_club(cls, install: Install, day: str = "2020-01-01") -> Self:
        phone = install.phone(install.operator)

        async def create(route: str, **body: object) -> str:
            return (await phone.post(route, body)).json()["id"]

        id = await create("clubs/", name=str(uuid.uuid4()))
        always = {"name": "Immer", "starts_on": "2000-01-01", "ends_on": "2100-01-01"}
        club = {
            "id": id,
            "players": [await create("players/", club=id, name=name) for name in PLAYERS],
            "season": await create("seasons/", club=id, **always),
            "scorekeepers": [install.operator],
            "floor": [None],
        }
        phone.hang_up()
        table = cls(install, 0, club)
        await table.begin_evening(day)
        return table

    async def begin_evening(self, day: object) -> None:
        evening = {"club": self.club["id"], "date": str(day)}
        self.evening = (await self.phone.post("evenings/", evening)).json()["id"]

    async def start(self, played: Rolls | None = None, **house_rules: object) -> str:
        """Starts a game, enters what has been played of it, and returns its path."""
        game = {"evening": self.evening, "players": self.seats, "house_rules": house_rules}
        path = f"games/{(await self.phone.post('games/', game)).json()['id']}/"
        if played:
            (await self.phone.post(f"{path}entries/", played)).expect(201)
        return path

    async def prepare(self, count: int, *, endings: bool = False) -> None:
        """Starts games until `count` rolls wait. Without `endings` each stops one roll short."""
        while len(self.rolls) < count:
            path, rolls = await self.start(), simulate(self.seats, self.chance)
            for version, roll in enumerate(rolls if endings else rolls[:-1]):
                self.rolls.append((f"{path}rolls/", roll | {"version": version}))

    async def roll(self) -> Answer:
        return await self.post(*self.rolls.popleft())

    async def roll_on_the_floor(self) -> Answer:
        return await self.post(self.floor, self.rolls[0][1])

    async def post(self, path: str, roll: dict[str, Any]) -> Answer:
        return await self.phone.post(path, roll | {"id": str(uuid.uuid4())})

    async def settled(self, pause: float = 0.05) -> Any:
        """The season's standings, once they are up to date."""
        async with asyncio.timeout(600):
            while True:
                table = (await self.phone.get(f"seasons/{self.club['season']}/standings/")).json()
                if table["up_to_date"]:
                    return table["results"]
                await asyncio.sleep(pause)

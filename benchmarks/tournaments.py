"""Drawing a large tournament, and playing one while the whole hall watches."""

import asyncio
import random
import time
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable
from functools import partial
from itertools import combinations, cycle, islice
from statistics import median
from typing import Any, Self

from benchmarks.figures import Finding, in_turns, p99, ratio
from benchmarks.installs import DATABASES, Install, Lab
from benchmarks.phone import Phone
from benchmarks.reading import end_a_game
from benchmarks.sizes import PHONES
from benchmarks.table import Table, simulate

STAGE = {"kind": "points", "table_size": 4, "sessions": 3, "games": 20, "scoring": "penalty_points"}
TABLES = 100
# In a turn every phone polls once, and a quarter of the tables end a game and start the next.
ROUNDS, SECONDS_A_TURN, ROLLS_A_TURN = 4, 5.0, 100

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

    async def draw(self, seed: int) -> tuple[Any, float]:
        await self.standings()
        answer = await self.phone.post(f"{self.path}draw/", {"seed": seed})
        return answer.json(), answer.milliseconds

    async def pass_sessions(self, count: int) -> list[list[str]]:
        """Their tables are ended unplayed: only who has met matters to the next draw."""
        seats = []
        for seed in range(count):
            for table in (await self.draw(seed))[0]["tables"]:
                (await self.phone.post(f"tables/{table['id']}/close/", {})).expect(200)
                seats.append(table["players"])
        return seats

    async def standings(self, shows: Callable[[Any], bool] = lambda s: s["up_to_date"]) -> Any:
        async with asyncio.timeout(600):
            while not shows(found := (await self.phone.get(f"{self.path}standings/")).json()):
                await asyncio.sleep(0.05)
        return found


async def drawing(lab: Lab) -> AsyncIterator[Finding]:
    install = await lab.install("SQLite", 1)
    seats = await (await Cup.of(install, 48)).pass_sessions(3)
    met = Counter(pair for table in seats for pair in combinations(sorted(table), 2))
    twice = sum(times > 1 for times in met.values())
    yield Finding("Pairs who meet twice: 48 players, three sessions", "none", str(twice), not twice)

    cups = small, large = [await Cup.of(install, entrants) for entrants in (100, 1000)]
    taken: dict[Cup, list[float]] = {cup: [] for cup in cups}
    for cup in cups:
        await cup.pass_sessions(2)
    for seed, cup in enumerate(in_turns(cups, 5)):
        session, milliseconds = await cup.draw(seed)
        taken[cup].append(milliseconds)
        (await cup.phone.post(f"sessions/{session['id']}/", {}, "DELETE")).expect(204)
    what = "Drawing the third session of 1,000 players against 100"
    yield ratio(what, median(taken[large]), median(taken[small]), "ms", 15)
    slowest = max(taken[large]) / 1000
    yield Finding("The slowest of those draws", "under 60 s", f"{slowest:.2f} s", slowest < 60)


class HallTable:
    """Its phone notes who lost, and starts the next game."""

    game: Any

    def __init__(self, phone: Phone, drawn: Any) -> None:
        self.phone, self.path, self.finished = phone, f"tables/{drawn['id']}/games/", 0
        self.told_to_wait = 0

    async def post(self, path: str, body: object) -> Any:
        """It tries again when the club is busy, as the table page does."""
        while (answer := await self.phone.post(path, body)).status == 503:
            self.told_to_wait += 1
            await asyncio.sleep(int(answer.headers["retry-after"]))
        return answer.json()

    async def start(self) -> None:
        self.game = await self.post(self.path, {})

    async def end(self) -> str:
        result = {"type": "result", "loser": self.game["turn"]["player"]}
        await self.post(f"games/{self.game['id']}/entries/", result)
        self.finished += 1
        return str(result["loser"])

    async def go_on(self) -> None:
        await self.end()
        await self.start()


class Spectator:
    def __init__(self, phone: Phone, path: str) -> None:
        self.phone, self.path, self.etag = phone, path, None

    async def poll(self) -> None:
        answer = (await self.phone.get(self.path, self.etag)).expect(200, 304)
        self.etag = answer.headers["etag"]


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


async def until_shown(cup: Cup, table: HallTable) -> float:
    """From a game's last entry to standings that count it."""

    def shows(standings: Any) -> bool:
        rows = standings["results"]
        return any(row["player"] == loser and row["games"] == table.finished for row in rows)

    started = time.perf_counter()
    loser = await table.end()
    await cup.standings(shows)
    milliseconds = (time.perf_counter() - started) * 1000
    await table.start()
    return milliseconds


async def follow_for_a_turn(cup: Cup, table: HallTable) -> list[float]:
    taken = []
    for _game in range(4):
        await asyncio.sleep(SECONDS_A_TURN / 6)
        taken.append(await until_shown(cup, table))
    return taken


async def in_a_full_hall(lab: Lab) -> AsyncIterator[Finding]:
    for database in DATABASES:
        async for finding in _in_a_full_hall(await lab.install(database, 1), random.Random(1)):
            yield finding


async def _in_a_full_hall(install: Install, chance: random.Random) -> AsyncIterator[Finding]:
    rolling = 2 * ROUNDS * ROLLS_A_TURN // 40
    cup = await Cup.of(install, 4 * (TABLES + 1 + rolling))
    of_a_club = median([await end_a_game(await Table.open(install)) for _game in range(9)])
    tables = [
        HallTable(install.phone(install.operator), t) for t in (await cup.draw(1))[0]["tables"]
    ]
    for table in tables:
        await table.start()
    watched, ending = tables[0], cycle(tables[1 : TABLES + 1])
    for table in tables[TABLES + 1 :]:
        while len(rolls := simulate(table.game["players"], chance)) <= 40:
            pass
        cup.club.rolls += [(f"games/{table.game['id']}/rolls/", roll) for roll in rolls[:-1]]
    link = (await cup.phone.post(f"{cup.path}links/", {"public": True})).json()["public"]
    live = f"/{link.split('/', 3)[3]}live/"
    crowd = [Spectator(install.phone("Accept: text/html"), live) for _ in range(PHONES)]
    for spectator in crowd:
        await spectator.poll()

    def hall() -> Awaitable[None]:
        games = [table.go_on for table in islice(ending, TABLES // ROUNDS)]
        return spread([*games, *(spectator.poll for spectator in crowd)], chance)

    taken: dict[bool, list[float]] = {False: [], True: []}
    for busy in in_turns((False, True), ROUNDS):
        await cup.standings()
        beside = hall if busy else partial(asyncio.sleep, 0)
        taken[busy] += (await asyncio.gather(roll_for_a_turn(cup.club), beside()))[0]
    load = f"{TABLES} tables end games and {PHONES} phones watch, {install.database}"
    yield ratio(f"A roll's p99 while {load}", p99(taken[True]), p99(taken[False]), "ms", 3)

    followed = []
    for _turn in range(2):
        followed += (await asyncio.gather(follow_for_a_turn(cup, watched), hall()))[0]
    what = f"A game's end to the standings while {load}, against a quiet club's"
    yield ratio(what, median(followed), of_a_club, "ms", 5)
    busy_answers = sum(table.told_to_wait for table in tables)
    yield Finding(
        "Requests of those tables that had to be sent again", "none", f"{busy_answers}", None
    )
    for phone in [*(one.phone for one in crowd), *(one.phone for one in tables)]:
        phone.hang_up()

"""What a roll costs: against the floor, and late in a long game."""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from dataclasses import dataclass, field
from itertools import cycle, islice
from statistics import median

from benchmarks.figures import Finding, in_turns, p99, ratio
from benchmarks.installs import Install, Lab
from benchmarks.phone import Answer
from benchmarks.sizes import TABLES
from benchmarks.table import Table
from games.rules.entries import write_entry
from games.rules.house_rules import HouseRules
from games.simulation import play_out

ROUNDS, ROLLS_A_TURN = 4, 50
LONG_GAMES, EARLY, LATE = 40, 10, 400


@dataclass
class Side:
    tables: list[Table]
    post: Callable[[Table], Awaitable[Answer]]
    answers: list[Answer] = field(default_factory=list)
    seconds: float = 0

    async def turn(self) -> None:
        """Every table posts its next roll as soon as the last is answered. Settling counts too."""

        async def play(table: Table) -> list[Answer]:
            return [await self.post(table) for _ in range(ROLLS_A_TURN)]

        started = time.perf_counter()
        for answers in await asyncio.gather(*map(play, self.tables)):
            self.answers += answers
        await self.tables[0].settled(pause=0.01)
        self.seconds += time.perf_counter() - started

    @property
    def rate(self) -> float:
        return len(self.answers) / self.seconds

    @property
    def p99(self) -> float:
        return p99([answer.milliseconds for answer in self.answers])


async def tables_ready(install: Install, rolls: int, *, endings: bool = False) -> list[Table]:
    tables = [await Table.open(install, number) for number in range(TABLES)]
    for table in tables:
        await table.prepare(rolls, endings=endings)
    return tables


async def against_the_floor(lab: Lab) -> AsyncIterator[Finding]:
    for install in await lab.both_databases():
        needed = (ROUNDS + 1) * ROLLS_A_TURN + 1
        tables = await tables_ready(install, needed)
        floor, rolls = Side(tables, Table.roll_on_the_floor), Side(tables, Table.roll)
        games = Side(await tables_ready(install, needed, endings=True), Table.roll)
        for side in (floor, rolls, games):
            await Side(side.tables, side.post).turn()
        for side in in_turns((floor, rolls, games), ROUNDS):
            await side.turn()
        for answer in floor.answers:
            answer.expect(201)

        what = f"A roll at {TABLES} tables, {install.database}"
        figure = f"{rolls.rate / floor.rate:.2f} × ({rolls.rate:.0f} against {floor.rate:.0f} a s)"
        met = rolls.rate >= 0.85 * floor.rate
        yield Finding(f"{what}: throughput", "at least 0.85 × the floor", figure, met)
        yield ratio(f"{what}: p99 against the floor's", rolls.p99, floor.p99, "ms", 2)
        answers = rolls.answers + games.answers
        errors = sum(answer.status != 201 for answer in answers)
        yield Finding(f"{what}: errors", "none", f"{errors} of {len(answers):,}", not errors)
        what = f"Whole games against rolls alone, {install.database}"
        figure = f"{games.rate / rolls.rate:.2f} × ({games.rate:.0f} against {rolls.rate:.0f} a s)"
        yield Finding(
            f"{what}: throughput", "at least 0.9 ×", figure, games.rate >= 0.9 * rolls.rate
        )
        yield ratio(f"{what}: p99", games.p99, rolls.p99, "ms", 1.5)


async def late_in_a_game(lab: Lab) -> AsyncIterator[Finding]:
    for install in await lab.both_databases():
        table = await Table.open(install)
        games = (play_out(HouseRules(mats=50), table.seats, table.chance) for _ in range(1000))
        long_games = cycle(islice((rolls for rolls in games if len(rolls) > LATE + 1), 20))
        ready = {EARLY: [], LATE: []}
        for _ in range(LONG_GAMES):
            rolls = [write_entry(roll) for roll in next(long_games)]
            for nth, waiting in ready.items():
                waiting.append((await table.start(rolls[: nth - 1], mats=50), rolls[nth - 1]))
        taken = {EARLY: [], LATE: []}
        for nth in in_turns((EARLY, LATE), LONG_GAMES):
            path, roll = ready[nth].pop()
            taken[nth].append((await table.post(f"{path}rolls/", roll)).expect(201).milliseconds)
        what = f"The {LATE}th roll against the {EARLY}th, {install.database}"
        yield ratio(what, median(taken[LATE]), median(taken[EARLY]), "ms", 1.25)

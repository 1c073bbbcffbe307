"""What a roll costs against the floor, and what the ends of games add."""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from dataclasses import dataclass, field

from benchmarks.figures import Finding, in_turns
from benchmarks.installs import Install, Lab
from benchmarks.phone import Answer
from benchmarks.sizes import TABLES
from benchmarks.table import Table

ROUNDS, ROLLS_A_TURN = 4, 30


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


async def tables_ready(install: Install, rolls: int, *, endings: bool = False) -> list[Table]:
    tables = [await Table.open(install, number) for number in range(TABLES)]
    for table in tables:
        await table.prepare(rolls, endings=endings)
    return tables


async def against_the_floor(lab: Lab) -> AsyncIterator[Finding]:
    install, needed = await lab.usual(), (ROUNDS + 1) * ROLLS_A_TURN + 1
    tables = await tables_ready(install, needed)
    floor, rolls = Side(tables, Table.roll_on_the_floor), Side(tables, Table.roll)
    games = Side(await tables_ready(install, needed, endings=True), Table.roll)
    for side in (floor, rolls, games):
        await Side(side.tables, side.post).turn()
    for side in in_turns((floor, rolls, games), ROUNDS):
        await side.turn()
    for answer in floor.answers + rolls.answers + games.answers:
        answer.expect(201)
    yield _rates(f"Rolls a second at {TABLES} tables, against the floor", rolls, floor, 1.2)
    yield _rates("Whole games against rolls alone", games, rolls, 0.9)


def _rates(what: str, side: Side, base: Side, least: float) -> Finding:
    figure = f"{side.rate / base.rate:.2f} × ({side.rate:.0f} against {base.rate:.0f} a s)"
    return Finding(what, f"at least {least} ×", figure, side.rate >= least * base.rate)

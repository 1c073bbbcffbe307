"""What the server's dice cost: one throw, its way to the others, and a crowd of tables."""

import asyncio
import random
import time
import uuid
from collections.abc import AsyncIterator
from statistics import median
from typing import Any

from benchmarks.figures import Finding, in_turns, p99, ratio
from benchmarks.followers import Follower, following
from benchmarks.installs import Install, Lab
from benchmarks.phone import Answer
from benchmarks.table import Table

SEATS, CROWD, SECONDS_A_MOVE, MOVES = 5, 50, 3, 100


class Players:
    """Five members, each with a phone, who keep nothing and use all their throws."""

    path: str
    game: dict[str, Any]

    def __init__(self, install: Install, table: Table, sign_ins: dict[str, str]) -> None:
        self.install, self.table, self.sign_ins = install, table, sign_ins
        self.phones = {player: install.phone(sign_in) for player, sign_in in sign_ins.items()}

    async def start(self) -> None:
        """The stock is large enough for the game to outlast a measurement."""
        rules = {"mats": 50, "schock_aus_mats": 1}
        seats = list(self.phones)
        new = {"evening": self.table.evening, "players": seats, "virtual": seats}
        self.game = (await self.table.phone.post("games/", new | {"house_rules": rules})).json()
        self.path = f"games/{self.game['id']}/"

    def followers(self) -> list[Follower]:
        return [Follower(self.install.phone(each), self.path) for each in self.sign_ins.values()]

    async def move(self) -> Answer:
        if turn := self.game["turn"]:
            route, body = "throws/", {"id": str(uuid.uuid4()), "player": turn["player"]}
        else:
            route, body = "lifts/", {"player": self.game["lifting"][0]}
        answer = (await self.phones[body["player"]].post(self.path + route, body)).expect(201)
        self.game = answer.json()
        return answer

    async def until_a_throw_is_next(self) -> None:
        while not self.game["turn"]:
            await self.move()

    def hang_up(self) -> None:
        for phone in self.phones.values():
            phone.hang_up()


async def _club(install: Install) -> tuple[Table, dict[str, str]]:
    table = await Table.of_a_new_club(install, install.club["today"])
    club, sign_ins = table.club["id"], {}
    (await table.phone.post(f"clubs/{club}/", {"online": True}, "PATCH")).expect(200)
    for player in table.seats[:SEATS]:
        invitation = {"club": club, "role": "member", "player": player}
        code = (await table.phone.post("invitations/", invitation)).json()["code"]
        joined = await install.phone("Accept: */*").post("auth/join/", {"code": code})
        sign_ins[player] = f"Authorization: Bearer {joined.json()['token']}"
    return table, sign_ins


async def with_the_servers_dice(lab: Lab) -> AsyncIterator[Finding]:
    install = await lab.usual()
    table, sign_ins = await _club(install)
    typed, players = await Table.open(install), Players(install, table, sign_ins)
    await typed.prepare(2 * MOVES)
    await players.start()
    throws, rolls = [], []
    for is_throw in in_turns((True, False), MOVES):
        await players.until_a_throw_is_next()
        await asyncio.sleep(0.03)
        answer = await players.move() if is_throw else (await typed.roll()).expect(201)
        (throws if is_throw else rolls).append(answer.milliseconds)
    yield ratio("A throw, against a typed roll", median(throws), median(rolls), "ms", 1.5)

    await players.start()
    crowd, taken = players.followers(), []
    async with following(crowd):
        for _move in range(MOVES // 2):
            await asyncio.sleep(0.15)
            arrivals = [asyncio.ensure_future(each.next_news()) for each in crowd]
            began = time.perf_counter()
            await players.move()
            taken += [(at - began) * 1000 for at in await asyncio.gather(*arrivals)]
    what = "From posting a throw until another player has it, against a throw"
    yield ratio(what, median(taken), median(throws), "ms", 5)

    one = await _paced([Players(install, table, sign_ins)], MOVES, 0.2)
    many = await _paced([Players(install, table, sign_ins) for _ in range(CROWD)], 10)
    what = f"p99 of a move at {CROWD} followed tables of five, against one"
    yield ratio(what, p99(many), p99(one), "ms", 3)


async def _paced(tables: list[Players], moves: int, pause: float = SECONDS_A_MOVE) -> list[float]:
    chance = random.Random(1)

    async def play(players: Players) -> list[float]:
        await asyncio.sleep(chance.uniform(0, pause))
        taken = []
        for _move in range(moves):
            taken.append((await players.move()).milliseconds)
            await asyncio.sleep(pause)
        return taken

    for players in tables:
        await players.start()
    async with following([each for players in tables for each in players.followers()]):
        taken = [ms for some in await asyncio.gather(*map(play, tables)) for ms in some]
    for players in tables:
        players.hang_up()
    return taken

"""What it costs to follow a game, and how soon a follower has a move."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack
from statistics import fmean, median

from benchmarks.figures import Finding, at_most, cpu_milliseconds, in_turns, megabytes, ratio
from benchmarks.followers import BrowserFollowers, Follower, following
from benchmarks.installs import Install, Lab
from benchmarks.sizes import FULL_EVENING, PHONES, TABLES
from benchmarks.table import Table, simulate

MOVES = 40
POT = {
    "prices": [{"event": "schock_aus", "amount": 50, "unit": "cent", "to": "pot"}],
    "pot_won_by": {"event": "hands", "hand": "111", "throws": 1},
}


async def _late_in_the_evening(install: Install) -> Table:
    """Of a new club, so that no other row's games are part of the evening."""
    table = await Table.of_a_new_club(install, install.club["today"])
    for _game in range(FULL_EVENING - 1):
        await table.start(simulate(table.seats, table.chance))
    await table.settled()
    return table


async def _new_game(table: Table) -> str:
    """Return its id. It has more than `MOVES` rolls to come."""
    table.rolls.clear()
    while len(rolls := simulate(table.seats, table.chance)) <= MOVES + 2:
        pass
    path = await table.start()
    table.rolls += [(f"{path}rolls/", roll) for roll in rolls[:-1]]
    return path.split("/")[1]


async def _void(table: Table, game: str) -> None:
    (await table.phone.post(f"games/{game}/entries/", {"type": "void"})).expect(201)
    await table.settled()


async def _followers_of(install: Install, table: Table, game: str) -> list[tuple[str, str]]:
    """Return the sign-in and address of a scorekeeper's phone, five members' and a TV."""
    club = table.club["id"]
    if "browsers" not in table.club:
        table.club["browsers"] = await install.job("join", club, "scorekeeper", *["member"] * 6)
    pages = ["table"] * 6 + ["tv"]
    addresses = [f"/clubs/{club}/{page}/?game={game}&follow=1" for page in pages]
    return list(zip(table.club["browsers"], addresses, strict=True))


async def in_browsers(lab: Lab) -> AsyncIterator[Finding]:
    install = await lab.usual()
    table = await _late_in_the_evening(install)
    club = f"clubs/{table.club['id']}/"

    async def cpu_a_move(browsers: BrowserFollowers | None) -> float:
        game = await _new_game(table)
        if browsers:
            await browsers.open(await _followers_of(install, table, game))
        began = cpu_milliseconds(install.web_process)
        for _move in range(MOVES):
            version = (await table.roll()).json()["version"]
            await (browsers.have(version) if browsers else asyncio.sleep(0.05))
        taken = cpu_milliseconds(install.web_process) - began
        if browsers:
            await browsers.close()
        await _void(table, game)
        return taken / MOVES

    async with BrowserFollowers.of(install) as browsers:
        alone, followed = await cpu_a_move(None), await cpu_a_move(browsers)
        what = "CPU for a move followed by six phones and a TV"
        yield ratio(f"{what}, against a roll alone", followed, alone, "ms", 15)
        yield at_most("Bytes to a follower for a move", fmean(browsers.sizes) / 1000, "kB", 3)

        (await table.phone.post(club, {"odds": "live"}, "PATCH")).expect(200)
        await _until_odds_are_ready(table)
        yield ratio("The same with live odds", await cpu_a_move(browsers), followed, "ms", 1.2)

        (await table.phone.post(club, {"odds": "off"}, "PATCH")).expect(200)
        tariff = {"club": table.club["id"], "starts_on": install.club["today"], **POT}
        (await table.phone.post("tariffs/", tariff)).expect(201)
        await table.settled()
        yield ratio("The same with a pot", await cpu_a_move(browsers), followed, "ms", 1.2)
    size = f"{megabytes(install.web_process):.1f} MB"
    yield Finding("The web process with odds, after the rows above", "none", size, None)


async def _until_odds_are_ready(table: Table) -> None:
    game = await _new_game(table)
    async with asyncio.timeout(600):
        while not (await table.phone.get(f"games/{game}/odds/")).json()["ready"]:
            await asyncio.sleep(0.5)
    await _void(table, game)


async def until_a_follower_has_it(lab: Lab) -> AsyncIterator[Finding]:
    """Without browsers, whose drawing would take the server's cores."""
    install = await lab.usual()
    table = await _late_in_the_evening(install)
    game = await _new_game(table)
    alone = median([await _roll_after_a_pause(table) for _move in range(MOVES)])
    await _void(table, game)

    for who, wants_page in (("six apps", False), ("six phones and a TV", True)):
        game = await _new_game(table)
        crowd = [
            Follower(install.phone(sign_in), address if wants_page else f"games/{game}/")
            for sign_in, address in (await _followers_of(install, table, game))[: 6 + wants_page]
        ]
        taken = []
        async with following(crowd):
            for _move in range(MOVES):
                await asyncio.sleep(0.15)
                arrivals = [asyncio.ensure_future(each.next_news()) for each in crowd]
                began = time.perf_counter()
                (await table.roll()).expect(201)
                taken += [(at - began) * 1000 for at in await asyncio.gather(*arrivals)]
        await _void(table, game)
        what = f"From posting a move until one of {who} has it, against a roll"
        yield ratio(what, median(taken), alone, "ms", 5)


async def _roll_after_a_pause(table: Table) -> float:
    await asyncio.sleep(0.03)
    return (await table.roll()).expect(201).milliseconds


async def beside_waiting_phones(lab: Lab) -> AsyncIterator[Finding]:
    """The phones wait for the games of other tables."""
    install = await lab.usual()
    table, other = await Table.open(install), await Table.open(install, 1)
    await table.prepare(4 * 2 * MOVES)
    games = [await other.start() for _table in range(TABLES)]
    taken: dict[bool, list[float]] = {False: [], True: []}
    for is_crowded in in_turns((False, True), 2):
        async with AsyncExitStack() as stack:
            if is_crowded:
                sign_ins = install.club["browsers"]
                crowd = [
                    Follower(install.phone(sign_ins[n % len(sign_ins)]), games[n % TABLES])
                    for n in range(PHONES)
                ]
                await stack.enter_async_context(following(crowd))
                await asyncio.sleep(4)
            taken[is_crowded] += [await _roll_after_a_pause(table) for _move in range(2 * MOVES)]
            if is_crowded:
                size = megabytes(install.web_process)
    what = f"A roll beside {PHONES:,} waiting phones, against alone"
    yield ratio(what, median(taken[True]), median(taken[False]), "ms", 1.2)
    yield at_most("The web process then", size, "MB", 200)

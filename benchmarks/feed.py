"""The change feed should cost a roll nothing, and an idle poll of it no more than a game's."""

from collections.abc import AsyncIterator
from statistics import median

from benchmarks.figures import Finding, in_turns, ratio
from benchmarks.installs import Install, Lab
from benchmarks.table import Table

ROUNDS, ROLLS_A_TURN, WARM_UP, POLLS = 6, 100, 10, 1000
TRIGGERS = {
    True: "from leagues.feed import triggers; triggers.install()",
    False: "from leagues.feed import triggers; triggers.lift(plan=True)",
}


async def beside_a_roll(lab: Lab) -> AsyncIterator[Finding]:
    """The same server in turns with the feed's triggers and without them."""
    for install in await lab.both_databases():
        table = await Table.open(install)
        await table.prepare(2 * ROUNDS * (WARM_UP + ROLLS_A_TURN))
        taken, is_on = {True: [], False: []}, True
        for wanted in in_turns((True, False), ROUNDS):
            if wanted != is_on:
                install.run(TRIGGERS[is_on := wanted])
            rolls = [await table.roll() for _ in range(WARM_UP + ROLLS_A_TURN)]
            taken[is_on] += [roll.expect(201).milliseconds for roll in rolls[WARM_UP:]]
        install.run(TRIGGERS[True])
        what = f"A roll with the feed against one without, {install.database}"
        yield ratio(what, median(taken[True]), median(taken[False]), "ms", 1.05)


async def idle_poll(lab: Lab) -> AsyncIterator[Finding]:
    for history, install in zip(("usual", "tenfold"), await lab.histories(), strict=True):
        of_feed, of_game = await _polls(install)
        what = f"An idle poll of the feed against a game's 304, {history} history"
        yield ratio(what, 1000 * median(of_feed), 1000 * median(of_game), "µs", 1)


async def _polls(install: Install) -> tuple[list[float], list[float]]:
    table, phone = await Table.open(install), install.phone(install.club["apps"][0])
    game, feed = await table.start(), f"clubs/{install.club['id']}/changes/"
    await table.settled()
    etag = (await phone.get(game)).headers["etag"]
    idle = f"{feed}?after={(await phone.get(feed)).json()['cursor']}"
    taken = {idle: [], game: []}
    for path in in_turns((idle, game), POLLS):
        answer = await phone.get(path, etag if path == game else None)
        if answer.expect(304 if path == game else 200).status == 200 and answer.json()["results"]:
            raise RuntimeError("The feed was not idle.")
        taken[path].append(answer.milliseconds)
    return taken[idle], taken[game]

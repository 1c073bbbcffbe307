"""A long statute should cost little more than none."""

import time
from collections.abc import AsyncIterator
from statistics import median
from typing import Any

from benchmarks.figures import Finding, in_turns, ratio
from benchmarks.installs import Install, Lab
from benchmarks.reading import GAMES_TONIGHT, end_a_game
from benchmarks.sizes import EVENINGS
from benchmarks.table import Table

CHANGES = 6
LINES: list[dict[str, Any]] = [
    *({"event": event} for event in ("games_survived", "halves_survived", "finals", "games_lost")),
    *({"event": event} for event in ("finals_survived", "schock_aus_survived", "schock_aus")),
    *({"event": "hands", "hand": hand} for hand in ("221", "421", "666")),
    {"event": "hands", "hand": "111", "throws": 1},
    *({"event": "out", "place": place, "players": 5} for place in (1, 2, 3)),
    *({"event": "rounds_won", "kind": kind, "stock": True} for kind in ("schock", "general")),
    {"event": "rounds_won", "kind": "straight", "in": "half"},
    {"event": "mats", "in": "final"},
    {"event": "evenings"},
    {"event": "durchmarsch"},
]


def formula(sign: int = 1) -> dict[str, Any]:
    points = [line | {"points": sign * (number - 9.5)} for number, line in enumerate(LINES)]
    return {"scoring": "formula", "formula": {"points": points, "evening_places": [7, 5, 4, 3, 2]}}


async def with_twenty_lines(lab: Lab) -> AsyncIterator[Finding]:
    # Installs of their own, told apart by their number of members: no other row meets the statute.
    sizes = [(EVENINGS, 2), (EVENINGS, 3), (10 * EVENINGS, 3)]
    installs = [await lab.install(lab.history_database, *size) for size in sizes]
    default, usual, large = installs
    tables = {install: await Table.open(install) for install in installs}
    for install in (usual, large):
        await _adopt_the_statute(install)
    taken: dict[Install, list[float]] = {install: [] for install in installs}
    for install in in_turns(installs, GAMES_TONIGHT):
        taken[install].append(await end_a_game(tables[install]))
    ms = {install: median(times) for install, times in taken.items()}
    what = "Last roll to fresh standings and ledger, formula and tariff of 20 lines each"
    yield ratio(f"{what}, against the default", ms[usual], ms[default], "ms", 1.3)
    yield ratio(f"{what}, tenfold history", ms[large], ms[usual], "ms", 1.3)
    yield await _changing_the_formula(usual, tables[usual], ms[usual])


async def _adopt_the_statute(install: Install) -> None:
    club, phone = install.club, install.phone(install.operator)
    (await phone.post(f"seasons/{club['season']}/", formula(), "PATCH")).expect(200)
    prices = [line | {"amount": 10, "unit": "cent", "to": "kitty"} for line in LINES]
    tariff = {"club": club["id"], "starts_on": club["today"], "prices": prices}
    (await phone.post("tariffs/", tariff)).expect(201)


async def _changing_the_formula(install: Install, table: Table, a_game: float) -> Finding:
    """While it changes, the games' tables have other names, so that reading one would fail."""
    phone, taken = install.phone(install.operator), []
    _rename_tables(install, "games_{}", "away_{}")
    try:
        for change in range(CHANGES):
            before, started = await table.settled(), time.perf_counter()
            changed = formula(1 if change % 2 else -1)
            (await phone.post(f"seasons/{install.club['season']}/", changed, "PATCH")).expect(200)
            after = await table.settled(pause=0.002)
            taken.append((time.perf_counter() - started) * 1000)
            if after == before:
                raise RuntimeError("The standings do not show the changed formula.")
    finally:
        _rename_tables(install, "away_{}", "games_{}")
    what = "A changed formula to a new table, with no game read, against the end of a game"
    return ratio(what, median(taken), a_game, "ms", None)


def _rename_tables(install: Install, old: str, new: str) -> None:
    statements = [
        f"ALTER TABLE {old.format(name)} RENAME TO {new.format(name)}"
        for name in ("entry", "half", "round", "roll")
    ]
    script = f"for sql in {statements}: connection.cursor().execute(sql)"
    install.run(f"from django.db import connection\n{script}")

"""Nothing may be slow anywhere, or grow with a club's history. `walk.py` makes the requests."""

import asyncio
from collections.abc import AsyncIterator
from statistics import median

from benchmarks.figures import Finding, ratio
from benchmarks.installs import Lab
from benchmarks.sizes import EVENINGS

LEADERBOARD = "GET /clubs/{club}/season/"
MOST_GROWTH = 1.3
# Nobody feels less than this, and noise alone would reach it.
UNFELT_MILLISECONDS = 5
MOST_NAMED = 15


async def every_page_and_route(lab: Lab) -> AsyncIterator[Finding]:
    small, large = await asyncio.gather(
        lab.empty().job("walk", EVENINGS), lab.empty().job("walk", 10 * EVENINGS)
    )
    usual, tenfold = small["requests"], large["requests"]
    slowest = sorted(usual, key=usual.get, reverse=True)
    figure = f"median {median(usual.values()):.0f} ms, nine in ten under "
    figure += f"{usual[slowest[len(slowest) // 10]]:.0f} ms"
    yield Finding(
        f"{len(usual)} pages, routes and writes of the usual club: CPU", "none", figure, None
    )
    for request in slowest if lab.lists_all else slowest[:3]:
        figure = f"{usual[request]:.0f} ms, and {tenfold[request]:.0f} at tenfold history"
        yield Finding(f"`{request}`", "none", figure, None)

    grown = [
        request
        for request in sorted(usual, key=lambda each: usual[each] - tenfold[each])
        if tenfold[request]
        > max(MOST_GROWTH * usual[request], usual[request] + UNFELT_MILLISECONDS)
    ]
    what = f"Those that take over {MOST_GROWTH} × at tenfold history"
    yield Finding(what, "none of them", str(len(grown)), not grown)
    for request in grown if lab.lists_all else grown[:MOST_NAMED]:
        yield ratio(f"`{request}`", tenfold[request], usual[request], "ms", MOST_GROWTH)

    at_limits = small["limits"]
    for request in sorted(at_limits, key=at_limits.get, reverse=True)[: 12 if lab.lists_all else 3]:
        what = f"`{request}` at its limit, against the leaderboard"
        yield ratio(what, at_limits[request], usual[LEADERBOARD], "ms", 15)
    for request, milliseconds in small["downloads"].items():
        yield Finding(f"`{request}`", "none", f"{milliseconds / 1000:.1f} s", None)

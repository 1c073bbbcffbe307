"""Preparing the odds tables. `python -m benchmarks.odds_tables SIDE PLAYERS` measures one run."""

import asyncio
import json
import os
import sys
import time
from collections.abc import AsyncIterator
from statistics import median
from string import ascii_uppercase
from typing import Any

from benchmarks.figures import Finding, megabytes
from games.rules.house_rules import HouseRules
from games.rules.referee import start

FASTER = 30
MOST_MEGABYTES = {6: 500, 8: 1500}
# The heaviest tables that there are: roll-offs multiply the endings, and mats the holdings.
HEAVIEST = HouseRules(mats=15, tie_break="roll_off")


async def preparing(lab: Any) -> AsyncIterator[Finding]:
    runs = [await _run("engine", 4), await _run("plain", 4)]
    runs += [await _run("engine", 4) for _ in range(2)]
    plain = runs.pop(1)
    apart = max(abs(a - b) for a, b in zip(plain["half"], runs[0]["half"], strict=True))
    if apart > 1e-6:
        raise AssertionError(f"The plain version has {plain['half']}, not {runs[0]['half']}.")
    seconds = median(run["seconds"] for run in runs)
    faster = plain["seconds"] / seconds
    yield Finding(
        "Preparing odds for four players, against the plain version in floats",
        f"at least {FASTER} × as fast",
        f"{faster:.0f} × ({seconds:.2f} against {plain['seconds']:.1f} s)",
        faster >= FASTER,
    )
    sizes = [("engine", 6, ""), ("engine", 8, "")]
    if lab.full:
        sizes.append(("heaviest", 8, ", 15 mats and roll-offs"))
    for side, players, rules in sizes:
        run, most = await _run(side, players), MOST_MEGABYTES[players]
        yield Finding(
            f"Preparing odds for {players} players{rules}",
            f"under {most:,} MB",
            f"{run['megabytes']:.0f} MB, {run['seconds']:.1f} s; {run['stored']:.0f} MB of tables",
            run["megabytes"] < most,
        )


async def _run(side: str, players: int) -> Any:
    """In a new process, so that nothing is cached, and on one core, which is all the plain has."""
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", __name__, side, str(players)),
        stdout=asyncio.subprocess.PIPE,
        env=os.environ | {"OPENBLAS_NUM_THREADS": "1"},
    )
    output, _errors = await process.communicate()
    return json.loads(output)


def _engine(rules: HouseRules, players: str) -> dict[str, object]:
    from games.odds import setup_of
    from games.odds.position import odds_of
    from games.odds.tables import load, prepare

    state, started = start(rules, players), time.perf_counter()
    data = prepare(setup_of(state))
    seconds, peak = time.perf_counter() - started, megabytes(os.getpid(), "VmHWM")
    half = list((odds_of(state, load(data)).half or {}).values())
    return {"seconds": seconds, "megabytes": peak, "stored": len(data) / 1e6, "half": half}


def _plain(rules: HouseRules, players: str) -> dict[str, object]:
    from tests.games.odds.plain import first_half

    started = time.perf_counter()
    half = first_half(rules, players)
    return {"seconds": time.perf_counter() - started, "half": half}


if __name__ == "__main__":
    side, players = sys.argv[1], ascii_uppercase[: int(sys.argv[2])]
    measure = _plain if side == "plain" else _engine
    print(json.dumps(measure(HEAVIEST if side == "heaviest" else HouseRules(), players)))

"""Preparing the odds tables. `python -m benchmarks.odds_tables PLAYERS` measures one run."""

import asyncio
import json
import os
import sys
import time
from collections.abc import AsyncIterator
from string import ascii_uppercase
from typing import Any

from benchmarks.figures import Finding, megabytes
from games.rules.house_rules import HouseRules
from games.rules.referee import start

MOST_MEGABYTES = {6: 500, 8: 1500}


async def preparing(lab: Any) -> AsyncIterator[Finding]:
    """Each in a new process, so that nothing is cached. No database takes part."""
    for players, most in MOST_MEGABYTES.items() if lab.database == "SQLite" else ():
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", __name__, str(players)),
            stdout=asyncio.subprocess.PIPE,
            env=os.environ | {"OPENBLAS_NUM_THREADS": "1"},
        )
        seconds, size = json.loads((await process.communicate())[0])
        figure = f"{size:.0f} MB, {seconds:.1f} s"
        yield Finding(
            f"Preparing odds for {players} players", f"at most {most} MB", figure, size <= most
        )


if __name__ == "__main__":
    from games.odds import setup_of
    from games.odds.tables import prepare

    state, began = start(HouseRules(), ascii_uppercase[: int(sys.argv[1])]), time.process_time()
    prepare(setup_of(state))
    print(json.dumps([time.process_time() - began, megabytes(os.getpid(), "VmHWM")]))

"""Previewing and importing a file of so many games, each time in a process of its own."""

import json
import os
import random
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import AsyncIterator
from datetime import date, timedelta
from pathlib import Path
from typing import TYPE_CHECKING

from benchmarks.figures import Finding, in_turns, ratio
from benchmarks.sizes import GAMES

if TYPE_CHECKING:
    from benchmarks.installs import Install, Lab

SIZES = (2_200, 11_000, 22_000)
GAMES_AN_EVENING = 30
PLAYERS = ["Anna", "Jörg", "Cem", "Käthe", "Mia", "Olaf", "Pia", "Rudi", "Sven", "Tanja", "Uwe"]
# Linear, with room for noise: what a further game costs in the second step against the first.
MOST_A_GAME = 1.5


def file_of(games: int) -> bytes:
    dice = random.Random(6)
    lines = ["Datum;Verlierer;Mitspieler;1. Hälfte;2. Hälfte"]
    for number in range(games):
        day = date(2005, 1, 7) + timedelta(weeks=number // GAMES_AN_EVENING)
        table = dice.sample(PLAYERS, dice.randint(4, 7))
        halves = dice.choices(table, k=2)
        lines.append(f"{day:%d.%m.%Y};{dice.choice(halves)};{', '.join(table)};{';'.join(halves)}")
    return "\r\n".join(lines).encode("cp1252")


async def previewing(lab: "Lab") -> AsyncIterator[Finding]:
    """The best of three runs. A file of one game shows what a preview costs by itself."""
    before, now = await lab.before_and_now("SQLite", 4)
    cases = [(before, GAMES), (now, GAMES), (now, 1), (now, 10 * GAMES)]
    runs: list[list[dict[str, float]]] = [[] for _case in cases]
    for index in in_turns(range(len(cases)), 3):
        runs[index].append(await _preview(*cases[index]))
    old, usual, one, tenfold = (
        {key: min(run[key] for run in each) for key in ("seconds", "megabytes")} for each in runs
    )
    times = (1000 * run["seconds"] for run in (usual, old))
    yield ratio(f"Preview of {GAMES:,} games against before", *times, "ms", 1)
    for key, what, unit in (("seconds", "time", "s"), ("megabytes", "memory", "MB")):
        more = (run[key] - one[key] for run in (tenfold, usual))
        title = f"Preview of {10 * GAMES:,} games against {GAMES:,}: {what} beyond one game's"
        yield ratio(title, *more, unit, 10 * MOST_A_GAME)


async def _preview(install: "Install", games: int) -> dict[str, float]:
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "games.csv"
        file.write_bytes(file_of(games))
        command = "import_records", install.club["id"], file, "--dry-run"
        return dict(await install.job("command", *command))


def peak_megabytes() -> float:
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak / (2**20 if sys.platform == "darwin" else 2**10)


def measure(games: int) -> dict[str, float]:
    import django

    django.setup()
    from django.core.management import call_command

    from clubs.base.changes import changed
    from clubs.models import Club
    from games.services import save_club
    from leagues.seasons.services.tables import standings
    from leagues.transfer.importing.plans import Options
    from leagues.transfer.importing.services import run_import
    from leagues.transfer.models import Import

    call_command("migrate", verbosity=0)
    club, data = save_club(None, Club(name="Zum Anker")), file_of(games)
    wakes = []
    changed.connect(lambda **signal: wakes.append(signal), weak=False)
    # Processor time, which other work on the machine does not stretch.
    started = time.process_time()
    run_import(None, Import(club=club), data, Options())
    seconds, megabytes = time.process_time() - started, peak_megabytes()
    assert sum(row.games_lost for row in standings(club.id).results) == games
    return {"seconds": seconds, "megabytes": megabytes, "settlements": len(wakes)}


def in_own_process(games: int) -> dict[str, float]:
    with tempfile.TemporaryDirectory() as folder:
        settings = {
            "DJANGO_SETTINGS_MODULE": "schocken_site.settings",
            "SCHOCKEN_DATA_DIR": folder,
            "DATABASE_URL": "",
            "REDIS_URL": "",
        }
        command = [sys.executable, "-m", "benchmarks.imports", str(games)]
        return dict(json.loads(subprocess.check_output(command, env=os.environ | settings)))


if __name__ == "__main__":
    print(json.dumps(measure(int(sys.argv[1]))))

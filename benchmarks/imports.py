"""Importing a file of so many games, in a process and a SQLite database of its own."""

import json
import os
import random
import resource
import subprocess
import sys
import tempfile
import time
from datetime import date, timedelta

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

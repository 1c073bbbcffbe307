"""`python -m benchmarks.job NAME ...` works on the environment's database and prints JSON."""

import io
import json
import os
import sys
import time

import django
from django.core.management import call_command
from django.db import connection
from django.test.utils import CaptureQueriesContext

from benchmarks.figures import megabytes


def build(evenings: str, members: str) -> object:
    from benchmarks import history

    call_command("migrate", run_syncdb=True, verbosity=0)
    return history.build(int(evenings), int(members))


def crowd(clubs: str) -> None:
    from benchmarks.crowd import fill_up_to

    fill_up_to(int(clubs))


def command(*arguments: str) -> object:
    """A management command. Starting Python is not timed: it would flatter every ratio."""
    call_command("check", stdout=io.StringIO())
    started = time.perf_counter()
    call_command(*arguments, stdout=io.StringIO())
    return {"seconds": time.perf_counter() - started, "megabytes": megabytes(os.getpid(), "VmHWM")}


def sweep(clubs: str) -> object:
    """How many queries it takes while so many clubs with dues are idle."""
    from clubs.models import Club
    from games.services import save_club
    from leagues import tasks
    from leagues.money.models import Tariff
    from leagues.money.services.tariffs import add_tariff

    for number in range(int(clubs)):
        club = save_club(None, Club(name=str(number)))
        add_tariff(None, Tariff(club=club, starts_on=club.today(), monthly_dues=100))
    with CaptureQueriesContext(connection) as queries:
        tasks.sweep()
    return len(queries)


if __name__ == "__main__":
    django.setup()
    print(
        json.dumps(
            {"build": build, "crowd": crowd, "command": command, "sweep": sweep}[sys.argv[1]](
                *sys.argv[2:]
            )
        )
    )

"""`python -m benchmarks.job NAME ...` works on the environment's database and prints JSON."""

import json
import sys

import django
from django.core.management import call_command
from django.db import connection
from django.db.migrations.loader import MigrationLoader


def _create_tables() -> None:
    from schocken_site.serving.first_start import create_tables

    create_tables(MigrationLoader(connection))
    call_command("migrate", run_syncdb=True, verbosity=0)


def build(evenings: str) -> object:
    from benchmarks import history

    _create_tables()
    return history.build(int(evenings))


def join(club: str, *roles: str) -> object:
    from benchmarks import history

    return [history.session_of(history.new_user(club, role)) for role in roles]


def crowd(clubs: str) -> None:
    from benchmarks.crowd import fill_up_to

    fill_up_to(int(clubs))


def walk(evenings: str) -> object:
    from benchmarks.walk import walk

    _create_tables()
    return walk(int(evenings))


if __name__ == "__main__":
    django.setup()
    jobs = {job.__name__: job for job in (build, join, crowd, walk)}
    print(json.dumps(jobs[sys.argv[1]](*sys.argv[2:])))

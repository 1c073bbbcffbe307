"""`python -m tests.promises.record COMMIT` stores what this release promises to all later ones.

That is a database on each engine, a club's archive, a phone's unsent work, and what the release
makes of each. Nothing that is stored is ever made again.
"""

import gzip
import json
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import time_machine

from tests import clock
from tests.operations.processes import Install
from tests.promises import phone
from tests.servers import Postgres, postgres_program

RELEASES = Path(__file__).with_name("releases")
ROOT = str(Path(__file__).parents[2])
# Sessions and links are signed with it.
SECRET_KEY = "only for the recorded releases"


def inside(install, module, call):
    script = f"import {module}; {module}.{call}"
    return json.loads(install.schocken("shell", "-v0", "-c", script, PYTHONPATH=ROOT).stdout)


def store(name, data):
    with (RELEASES / name).open("xb") as file:
        file.write(gzip.compress(data.encode(), mtime=0))


def store_database(name, install, dump):
    install.schocken("migrate")
    told = inside(install, "tests.promises.every_record", "fill()")
    store(f"{name}.json.gz", json.dumps(told))
    store(f"{name}.sql.gz", dump())
    return told


def dump_sqlite(install):
    with closing(sqlite3.connect(install.data / "schocken.sqlite3")) as database:
        return "\n".join(database.iterdump())


def store_phone(name, install, told):
    origin = phone.serve(install)
    with phone.opened(origin, told, {}) as context:
        storage = phone.play_without_signal(context, origin, told)
    with phone.opened(origin, told, storage) as context:
        phone.send_what_waits(context, origin, told)
    played = inside(install, "tests.promises.asking", "about_what_was_played()")
    store(f"{name}.json.gz", json.dumps({"storage": storage, "played": played}))


def record(release):
    with Install(SCHOCKEN_SECRET_KEY=SECRET_KEY) as embedded:
        told = store_database(f"{release}-sqlite", embedded, lambda: dump_sqlite(embedded))
        embedded.schocken("export_club", "Zum Anker", RELEASES / f"{release}-archive.jsonl.gz")
        store_phone(f"{release}-phone", embedded, told)
    with (
        Postgres() as server,
        Install(DATABASE_URL=server.url(), SCHOCKEN_SECRET_KEY=SECRET_KEY) as hosted,
    ):
        pg_dump = [postgres_program("pg_dump"), "--no-owner", "--no-privileges", server.url()]
        store_database(f"{release}-postgresql", hosted, lambda: hosted.run(*pg_dump).stdout)


if __name__ == "__main__":
    with time_machine.travel(clock.START.timestamp()):
        record(sys.argv[1])

"""`python -m tests.promises.record` stores what this version promises to all later ones.

That is a database on each engine and a club's archive, the API's answers about them, and the
rest of the interface. Nothing that is stored is ever made again.
"""

import gzip
import json
import sqlite3
from contextlib import closing
from importlib.metadata import version
from pathlib import Path

from tests.operations.processes import Install
from tests.servers import Postgres, postgres_program

RELEASES = Path(__file__).with_name("releases")
ROOT = str(Path(__file__).parents[2])
# Sessions are signed with it.
SECRET_KEY = "only for the recorded releases"


def inside(install, module, call):
    script = f"from tests.promises import {module}; {module}.{call}"
    return json.loads(install.schocken("shell", "-v0", "-c", script, PYTHONPATH=ROOT).stdout)


def store(name, data):
    with (RELEASES / name).open("xb") as file:
        file.write(gzip.compress(data.encode(), mtime=0) if name.endswith(".gz") else data.encode())


def store_database(name, install, dump):
    install.schocken("migrate")
    store(f"{name}.json.gz", json.dumps(inside(install, "every_record", "fill()")))
    store(f"{name}.sql.gz", dump())


def dump_sqlite(install):
    with closing(sqlite3.connect(install.data / "schocken.sqlite3")) as database:
        return "\n".join(database.iterdump())


if __name__ == "__main__":
    release = version("schocken-league")
    with Install(SCHOCKEN_SECRET_KEY=SECRET_KEY) as embedded:
        store_database(f"{release}-sqlite", embedded, lambda: dump_sqlite(embedded))
        embedded.schocken("export_club", "Zum Anker", RELEASES / f"{release}-archive.jsonl.gz")
    with (
        Postgres() as server,
        Install(DATABASE_URL=server.url(), SCHOCKEN_SECRET_KEY=SECRET_KEY) as hosted,
    ):
        pg_dump = [postgres_program("pg_dump"), "--no-owner", "--no-privileges", server.url()]
        store_database(f"{release}-postgresql", hosted, lambda: hosted.run(*pg_dump).stdout)

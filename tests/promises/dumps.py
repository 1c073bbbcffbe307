"""`python -m tests.promises.dumps` stores a small database of this version, on each engine.

Beside each dump lie the API's answers about it, which every later version must still give.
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


def fill():
    """Runs inside the install."""
    from clubs.sign_in import new_token
    from tests.access.table import RESOURCES
    from tests.whole_club import whole_club

    pub, ids = whole_club("Zum Anker")
    paths = [f"{one.split('/')[0]}/" for one in RESOURCES] + [
        "ledger/",
        "games/{finished_game}/entries/",
        "games/{game}/rolls/",
        "clubs/{club}/balances/",
        "clubs/{club}/statistics/",
        "seasons/{season}/standings/",
        "seasons/{season}/cash-report/",
        "seasons/{closed_season}/standings/",
        "seasons/{closed_season}/log/",
    ]
    ask(new_token(pub.owner.user), [path.format(**ids) for path in paths])


def ask(token, paths):
    """Runs inside the install."""
    from tests.pub import Api

    phone = Api()
    phone.credentials(HTTP_AUTHORIZATION=f"Bearer {token}")
    print(json.dumps({"token": token, "answers": {path: phone.read(path) for path in paths}}))


def inside(install, call):
    script = f"from tests.promises import dumps; dumps.{call}"
    return json.loads(install.schocken("shell", "-v0", "-c", script, PYTHONPATH=ROOT).stdout)


def store(engine, install, dump):
    install.schocken("migrate")
    told = inside(install, "fill()")
    path = RELEASES / f"{version('schocken-league')}-{engine}.json"
    # A released dump is never made again.
    with path.open("x", encoding="utf-8") as file:
        json.dump(told, file)
    path.with_suffix(".sql.gz").write_bytes(gzip.compress(dump().encode(), mtime=0))


def dump_sqlite(install):
    with closing(sqlite3.connect(install.data / "schocken.sqlite3")) as database:
        return "\n".join(database.iterdump())


if __name__ == "__main__":
    RELEASES.mkdir(exist_ok=True)
    with Install() as embedded:
        store("sqlite", embedded, lambda: dump_sqlite(embedded))
    with Postgres() as server, Install(DATABASE_URL=server.url()) as hosted:
        pg_dump = [postgres_program("pg_dump"), "--no-owner", "--no-privileges", server.url()]
        store("postgresql", hosted, lambda: hosted.run(*pg_dump).stdout)

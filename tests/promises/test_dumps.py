"""What a club stored with any release opens whole with this one."""

import gzip
import json
import sqlite3
from contextlib import ExitStack, closing

import pytest

from tests.operations.processes import Install
from tests.promises.dumps import RELEASES, inside
from tests.servers import Postgres, postgres_program

pytestmark = pytest.mark.processes


def known_part(now, then):
    """An answer without the fields that were added since."""
    if isinstance(then, dict) and isinstance(now, dict):
        return {key: known_part(now[key], then[key]) for key in then if key in now}
    if isinstance(then, list) and isinstance(now, list) and len(now) == len(then):
        return list(map(known_part, now, then))
    return now


@pytest.mark.parametrize("release", sorted(RELEASES.glob("*.json")), ids=lambda path: path.stem)
def test_a_released_database_migrates_whole(release):
    told = json.loads(release.read_text())
    sql = gzip.decompress(release.with_suffix(".sql.gz").read_bytes()).decode()
    with ExitStack() as stack:
        if release.stem.endswith("sqlite"):
            install = stack.enter_context(Install())
            install.data.mkdir()
            with closing(sqlite3.connect(install.data / "schocken.sqlite3")) as database:
                database.executescript(sql)
        else:
            url = stack.enter_context(Postgres()).url()
            install = stack.enter_context(Install(DATABASE_URL=url))
            (install.folder / "dump.sql").write_text(sql)
            install.run(postgres_program("psql"), "-v", "ON_ERROR_STOP=1", "-f", "dump.sql", url)

        install.schocken("migrate")
        now = inside(install, f"ask({told['token']!r}, {list(told['answers'])!r})")
        assert known_part(now, told) == told
        install.schocken("verify")

"""What a club stored with any release opens whole with this one."""

import gzip
import sqlite3
from contextlib import ExitStack, closing

import pytest

from tests.operations.processes import Install
from tests.promises.asking import recorded
from tests.promises.record import RELEASES, SECRET_KEY, inside
from tests.servers import Postgres, postgres_program

pytestmark = pytest.mark.processes

# An archive holds no credentials, and its authors get other user names.
NOT_IN_AN_ARCHIVE = ("invitations/", "memberships/", "public-links/")
AUTHORS = ("author_name", "by")


def differences(now, then, where, ignored=()):
    """Fields that were added since are no difference."""
    if isinstance(then, dict) and isinstance(now, dict):
        for key in then.keys() - set(ignored):
            yield from differences(now.get(key, "missing"), then[key], f"{where} {key}", ignored)
    elif isinstance(then, list) and isinstance(now, list) and len(now) == len(then):
        for index, pair in enumerate(zip(now, then, strict=True)):
            yield from differences(*pair, f"{where} {index}", ignored)
    elif now != then:
        yield f"{where}: {then!r} became {now!r}"


def test_a_changed_missing_or_added_row_is_a_difference_and_a_new_field_is_none():
    then = {"rows": [{"amount": 1}]}
    for now in ([{"amount": 2}], [{}], [], [{"amount": 1}] * 2):
        assert list(differences({"rows": now}, then, ""))
    assert not list(differences({"rows": [{"amount": 1, "id": 7}]}, then, ""))


@pytest.mark.parametrize("dump", sorted(RELEASES.glob("*.sql.gz")), ids=lambda path: path.name)
def test_a_released_database_migrates_whole(dump):
    sql = gzip.decompress(dump.read_bytes()).decode()
    told = dump.with_name(dump.name.replace(".sql.", ".json."))
    with ExitStack() as stack:
        install = stack.enter_context(Install(SCHOCKEN_SECRET_KEY=SECRET_KEY))
        if "sqlite" in dump.name:
            install.data.mkdir()
            with closing(sqlite3.connect(install.data / "schocken.sqlite3")) as database:
                database.executescript(sql)
        else:
            url = install.environment["DATABASE_URL"] = stack.enter_context(Postgres()).url()
            (install.folder / "dump.sql").write_text(sql)
            install.run(postgres_program("psql"), "-v", "ON_ERROR_STOP=1", "-f", "dump.sql", url)

        install.schocken("migrate")
        now = inside(install, "asking", f"about_a_database({str(told)!r})")
        assert list(differences(now["answers"], recorded(told)["answers"], "GET")) == []
        assert now["refused"] == []
        install.schocken("verify")


@pytest.mark.parametrize("archive", sorted(RELEASES.glob("*.jsonl.gz")), ids=lambda path: path.name)
def test_a_released_archive_restores_whole(archive):
    told = archive.with_name(archive.name.replace("archive.jsonl", "sqlite.json"))
    answers = recorded(told)["answers"]
    then = {path: answers[path] for path in answers if not path.startswith(NOT_IN_AN_ARCHIVE)}
    with Install() as install:
        install.schocken("migrate")
        install.schocken("restore_club", archive)
        now = inside(install, "asking", f"about_an_archive({str(told)!r})")
        assert list(differences(now, then, "GET", AUTHORS)) == []
        install.schocken("verify")

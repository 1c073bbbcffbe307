"""What a club stored with any release opens whole with this one."""

import gzip
import sqlite3
from contextlib import ExitStack, closing, contextmanager
from datetime import datetime

import pytest

from tests.operations.processes import Install
from tests.promises import phone
from tests.promises.asking import recorded
from tests.promises.record import RELEASES, SECRET_KEY, inside
from tests.servers import Postgres, postgres_program

pytestmark = pytest.mark.processes

# An archive holds no credentials, and its authors get other user names.
NOT_IN_AN_ARCHIVE = ("invitations/", "memberships/", "public-links/")
AUTHORS = ("author_name", "by")
# A statement or bill words its lines anew for every reader.
SENTENCES = ("text", "rules")


def differences(now, then, where, ignored=()):
    """Fields that were added since are no difference."""
    if isinstance(then, dict) and isinstance(now, dict):
        if (then.get("name"), then.get("role")) == ("TV", "member"):
            # A TV used to be a member, who can read the books.
            then = then | {"role": "screen"}
        worded = SENTENCES if "/statement/" in where or "/bill/" in where else ()
        for key in then.keys() - {*ignored, *worded}:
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


@contextmanager
def upgraded(dump):
    """An install that held this release's database, and has just been migrated."""
    sql = gzip.decompress(dump.read_bytes()).decode()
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
        yield install


@pytest.fixture
def go_back_to(time_machine):
    """Sets the clock to just after a recording was made, so that its codes have not run out."""

    def move(told):
        if moment := recorded(told).get("now"):
            time_machine.move_to(datetime.fromisoformat(moment).timestamp() + 60)

    return move


def each_recorded(pattern):
    files = sorted(RELEASES.glob(pattern))
    assert files
    return pytest.mark.parametrize("file", files, ids=lambda path: path.name)


@each_recorded("*.sql.gz")
def test_a_released_database_migrates_whole(file, go_back_to):
    told = file.with_name(file.name.replace(".sql.", ".json."))
    go_back_to(told)
    with upgraded(file) as install:
        now = inside(install, "tests.promises.asking", f"about_a_database({str(told)!r})")
        assert list(differences(now["answers"], recorded(told)["answers"], "GET")) == []
        assert now["refused"] == []
        install.schocken("verify")


@each_recorded("*.jsonl.gz")
def test_a_released_archive_restores_whole(file, go_back_to):
    told = file.with_name(file.name.replace("archive.jsonl", "sqlite.json"))
    go_back_to(told)
    answers = recorded(told)["answers"]
    then = {path: answers[path] for path in answers if not path.startswith(NOT_IN_AN_ARCHIVE)}
    with Install() as install:
        install.schocken("migrate")
        install.schocken("restore_club", file)
        now = inside(install, "tests.promises.asking", f"about_an_archive({str(told)!r})")
        assert list(differences(now, then, "GET", AUTHORS)) == []
        install.schocken("verify")


@each_recorded("*-phone.json.gz")
def test_what_waited_on_a_released_phone_is_stored_as_that_release_stored_it(file, go_back_to):
    told = file.with_name(file.name.replace("phone", "sqlite"))
    go_back_to(told)
    with upgraded(file.with_name(file.name.replace("phone.json", "sqlite.sql"))) as install:
        origin = phone.serve(install)
        with phone.opened(origin, recorded(told), recorded(file)["storage"]) as context:
            phone.send_what_waits(context, origin, recorded(told))
        assert (
            inside(install, "tests.promises.asking", "about_what_was_played()")
            == recorded(file)["played"]
        )

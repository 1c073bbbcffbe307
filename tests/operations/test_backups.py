import sqlite3
import stat
import zipfile
from contextlib import closing
from http.cookies import SimpleCookie
from urllib.parse import urlsplit

import psycopg
import pytest

from tests.operations.phones import Club, Phone
from tests.operations.processes import Install, Site
from tests.servers import wait_for

pytestmark = pytest.mark.processes


def browser_of_a_member(club):
    """It joined by a link, so its session is all that it has."""
    link = club.phone.create("invitations/", {"club": club.id, "role": "member"})["url"]
    browser, path = Phone(club.phone.site), urlsplit(link).path
    token = SimpleCookie(browser.get(path).headers["Set-Cookie"])["csrftoken"].value
    joined = browser.post(path, {}, {"Cookie": f"csrftoken={token}", "X-CSRFToken": token})
    cookies = SimpleCookie("\n".join(joined.headers.get_all("Set-Cookie")))
    browser.headers["Cookie"] = f"sessionid={cookies['sessionid'].value}"
    return browser


@pytest.mark.parametrize("database", ["sqlite", "postgresql"])
def test_a_backup_of_a_running_site_is_restored(new_install, request, tmp_path, database):
    install, backup = new_install(database), tmp_path / "backup.zip"
    site = Site(install).start()
    club = Club(Phone(site).sign_in())
    browser = browser_of_a_member(club)
    club.lose("A")
    game, rolls = club.start_game(), club.rolls()
    club.phone.create(f"{game}entries/", rolls[:10])
    install.schocken("backup", backup)
    assert stat.S_IMODE(backup.stat().st_mode) == 0o600
    assert "exists" in install.schocken("backup", backup, check=False).stderr
    club.lose("B")
    site.stop()

    def assert_as_backed_up(restored):
        club.phone.site = browser.site = Site(restored).start()
        assert club.drinks_owed() == {"A>B": 1, "A>C": 1}
        assert browser.read(game)["version"] == 10
        club.phone.create(f"{game}rolls/", rolls[10])
        club.lose("A", game)
        assert club.drinks_owed() == club.ledger() == {"A>B": 2, "A>C": 2}

    with Install() as elsewhere:
        if database == "postgresql":
            assert "other kind" in elsewhere.schocken("restore", backup, check=False).stderr
            url = request.getfixturevalue("postgres").new_database("elsewhere")
            elsewhere.environment["DATABASE_URL"] = url
        elsewhere.schocken("restore", backup)
        assert_as_backed_up(elsewhere)

    assert "--replace" in install.schocken("restore", backup, check=False).stderr
    install.run("sh", "-c", f"cat {backup} | schocken restore --replace -")
    assert_as_backed_up(install)


def test_a_backup_by_a_newer_pg_dump_is_restored(new_install):
    install = new_install("postgresql")
    install.schocken("backup", "backup.zip")
    with zipfile.ZipFile(install.folder / "backup.zip") as backup:
        dump = backup.read("postgresql.sql")
    # pg_dump 17 writes the first of these for any server. No server knows the second.
    known = b"SET lock_timeout = 0;\n"
    assert known in dump
    newer = dump.replace(known, known + b"SET transaction_timeout = 0;\nSET yet_to_come = 0;\n")
    with zipfile.ZipFile(install.folder / "newer.zip", "w") as backup:
        backup.writestr("postgresql.sql", newer)
    assert "Restored" in install.schocken("restore", "--replace", "newer.zip").stdout


def test_a_damaged_backup_restores_nothing(new_install):
    install = new_install("sqlite")
    install.run("sh", "-c", "schocken backup - | cat > backup.zip")
    whole = (install.folder / "backup.zip").read_bytes()
    before = {file: file.read_bytes() for file in install.data.iterdir()}
    for damaged in (whole[:-100], whole[:2000] + bytes(100) + whole[2100:]):
        (install.folder / "damaged.zip").write_bytes(damaged)
        done = install.schocken("restore", "--replace", "damaged.zip", check=False)
        assert (done.returncode, "damaged" in done.stderr) == (1, True)
    assert {file: file.read_bytes() for file in install.data.iterdir()} == before

    # A whole backup replaces even a database that no longer opens, and keeps that aside.
    (install.data / "schocken.sqlite3").write_bytes(b"no database" * 1000)
    install.schocken("restore", "--replace", "backup.zip")
    assert (install.data / "schocken.sqlite3.damaged").exists()
    with closing(sqlite3.connect(install.data / "schocken.sqlite3")) as restored:
        assert restored.execute("SELECT username FROM clubs_user").fetchall() == [("wirt",)]


@pytest.mark.parametrize("database", ["sqlite", "postgresql"])
def test_a_site_backs_up_unasked_before_it_migrates_and_then_each_day(new_install, database):
    install = new_install(database)
    folder = install.data / "backups"
    install.schocken("migrate", "hosting", "0001", "--no-backup")
    refused = install.schocken("migrate", check=False, SCHOCKEN_BACKUP_DIR="unplugged/backups")
    assert "Nothing was migrated" in refused.stderr
    folder.mkdir()
    for number in range(3):
        (folder / f"before-migration-000{number}.zip").touch()

    site = Site(install).start()
    wait_for(lambda: list(folder.glob("nightly-*.zip")), "the day's backup")
    site.stop()
    *kept, before = sorted(folder.glob("before-*"))
    assert [each.name for each in kept] == [f"before-migration-000{n}.zip" for n in (1, 2)]
    with zipfile.ZipFile(before) as backup:
        dump = backup.read(backup.namelist()[0])
    assert b"wirt@example.org" in dump


def test_a_hosts_extension_stays_out_of_a_backup(postgres):
    url = postgres.new_database("hosted")
    with psycopg.connect(url, autocommit=True) as host:
        host.execute("CREATE ROLE tenant LOGIN; GRANT ALL ON SCHEMA public TO tenant")
        host.execute("CREATE EXTENSION pg_stat_statements")
    with Install(DATABASE_URL=url.replace("//schocken@", "//tenant@")) as install:
        install.schocken("migrate")
        install.schocken("backup", "backup.zip")
        with zipfile.ZipFile(install.folder / "backup.zip") as backup:
            dump = backup.read("postgresql.sql")
        assert b"EXTENSION" not in dump
        # As release 0.1.0 wrote it.
        older = b"DROP EXTENSION IF EXISTS pg_stat_statements;\n" + dump
        with zipfile.ZipFile(install.folder / "older.zip", "w") as backup:
            backup.writestr("postgresql.sql", older)
        assert "Restored" in install.schocken("restore", "--replace", "older.zip").stdout

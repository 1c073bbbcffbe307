"""A whole install in one zip file: its database and, if it made its own, its secret key.

The key belongs with it: without, every phone that joined by invitation is signed out.
"""

import os
import re
import shutil
import sqlite3
import subprocess
import zipfile
import zlib
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO

from django.conf import settings
from django.core.management.base import CommandError
from django.db import DatabaseError, OperationalError, connection

from clubs.models import Club, User
from schocken_site.whole_files import write_whole

DUMPS = {"sqlite": "sqlite.db", "postgresql": "postgresql.sql"}
KEY = "secret_key"
SETTING = re.compile(rb"SET (\w+) = [^\t]*;\s*")

# Lines of data have tabs.
EXTENSION = re.compile(rb"(DROP|CREATE|COMMENT ON) EXTENSION [^\t]*;\s*")


def has_install() -> bool:
    return User._meta.db_table in connection.introspection.table_names()


def write_backup(file: IO[bytes]) -> None:
    """One moment of the database. The site may go on running."""
    if not has_install():
        raise CommandError(
            "There is no install to back up. Check SCHOCKEN_DATA_DIR and DATABASE_URL."
        )
    with TemporaryDirectory() as scratch:
        dump = Path(scratch, DUMPS[connection.vendor])
        if connection.vendor == "sqlite":
            with connection.wrap_database_errors, closing(sqlite3.connect(dump)) as copy:
                connection.connection.backup(copy)
        else:
            anywhere = ["--no-owner", "--no-privileges", "--clean", "--if-exists"]
            # Any other extension is the host's, and our role could not restore it.
            _run_client("pg_dump", *anywhere, "--extension=plpgsql", f"--file={dump}")
        with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
            archive.write(dump, dump.name)
            if not os.environ.get("SCHOCKEN_SECRET_KEY"):
                archive.writestr(KEY, settings.SECRET_KEY)


def restore_backup(file: IO[bytes], *, replace: bool) -> None:
    """All or nothing."""
    with TemporaryDirectory() as scratch:
        dump, key = _unpack(file, Path(scratch))
        if not replace and _in_use():
            raise CommandError(
                "This database is not empty. To give up what it holds for the backup, "
                "stop the site and add --replace."
            )
        if connection.vendor == "sqlite":
            _restore_sqlite(dump)
        else:
            _restore_postgresql(dump)
    if key:
        with write_whole(settings.DATA_DIR / KEY) as key_file:
            key_file.write(key)


def _unpack(file: IO[bytes], scratch: Path) -> tuple[Path, bytes | None]:
    # A pipe cannot be read from its end, where a zip file has its index.
    with (scratch / "backup.zip").open("w+b") as copy:
        shutil.copyfileobj(file, copy)
        try:
            with zipfile.ZipFile(copy) as archive:
                names, name = archive.namelist(), DUMPS[connection.vendor]
                if name not in names and set(DUMPS.values()) & set(names):
                    raise CommandError(
                        "This backup is of the other kind of database. Between SQLite and "
                        "PostgreSQL, move a club with `export_club` and `restore_club`."
                    )
                key = archive.read(KEY) if KEY in names else None
                return Path(archive.extract(name, scratch)), key
        except (zipfile.BadZipFile, zlib.error, EOFError, KeyError, RuntimeError) as error:
            raise CommandError(
                "This file is damaged, or not from `schocken backup`. Nothing was restored."
            ) from error


def _in_use() -> bool:
    if _is_damaged():
        return True
    tables = set(connection.introspection.table_names())
    if tables - {*connection.introspection.django_table_names(), "django_migrations"}:
        return True
    return any(kind._meta.db_table in tables and kind.objects.exists() for kind in (User, Club))


def _is_damaged() -> bool:
    if connection.vendor != "sqlite":
        return False
    try:
        with connection.cursor() as cursor:
            return bool(cursor.execute("PRAGMA quick_check").fetchone() != ("ok",))
    except OperationalError:
        raise
    except DatabaseError:
        return True


def _restore_sqlite(dump: Path) -> None:
    if _is_damaged():
        connection.close()
        for suffix in ("", "-wal", "-shm"):
            with suppress(FileNotFoundError):
                name = connection.settings_dict["NAME"]
                Path(name + suffix).replace(f"{name}.damaged{suffix}")
    # Copying the file instead would leave the old write-ahead log to be applied to it.
    with closing(sqlite3.connect(dump)) as source, connection.wrap_database_errors:
        connection.ensure_connection()
        source.backup(connection.connection)


def _restore_postgresql(dump: Path) -> None:
    # The dump drops only the tables that it knows, and a later version may have added some.
    tables = map(connection.ops.quote_name, connection.introspection.table_names())
    drop = "".join(f"DROP TABLE {table} CASCADE;" for table in tables)
    drop = f"SET client_min_messages = warning;{drop}"
    one_step = ["--single-transaction", "--set=ON_ERROR_STOP=1", "--no-psqlrc"]
    _run_client("psql", *one_step, f"--command={drop}", f"--file={_fit_to_server(dump)}")


def _fit_to_server(dump: Path) -> Path:
    """Leave out a newer pg_dump's settings, and the host's extensions that older backups name."""
    with connection.cursor() as cursor:
        cursor.execute("SELECT name FROM pg_settings")
        known = {name.lower().encode() for (name,) in cursor.fetchall()}
    fitted = dump.with_name("fitted.sql")
    with dump.open("rb") as lines, fitted.open("wb") as kept:
        for line in lines:
            setting = SETTING.fullmatch(line)
            if (not setting or setting[1] in known) and not EXTENSION.fullmatch(line):
                kept.write(line)
    return fitted


def _run_client(program: str, *arguments: str) -> None:
    if not shutil.which(program):
        raise CommandError(f"Install PostgreSQL's client programs: {program} is not on the PATH.")
    # Passes the password in the environment, where `ps` does not show it.
    command, variables = connection.client.settings_to_cmd_args_env(
        connection.settings_dict, ["--no-password", *arguments]
    )
    done = subprocess.run(
        [program, *command[1:]],
        env=os.environ | (variables or {}),
        capture_output=True,
        text=True,
    )
    if done.returncode:
        raise CommandError(f"{program} failed, and nothing was changed:\n{done.stderr.strip()}")

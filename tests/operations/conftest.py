"""Starting a site costs seconds, so installs begin from a copy, and tests share what they can."""

import shutil
import uuid
from contextlib import ExitStack

import psycopg
import pytest

from tests.operations.phones import create_owner
from tests.operations.processes import Install
from tests.servers import Postgres, Redis


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as server:
        yield server


@pytest.fixture
def redis():
    with Redis() as server:
        yield server


@pytest.fixture(scope="session")
def sqlite_original():
    with Install() as install:
        install.schocken("migrate")
        create_owner(install)
        yield install.data


@pytest.fixture(scope="session")
def postgres_original(postgres):
    with Install(DATABASE_URL=postgres.new_database("original")) as install:
        install.schocken("migrate")
        create_owner(install)
    return "original"


@pytest.fixture
def new_install(request):
    """Gives a migrated install with an owner, on "sqlite" or "postgresql"."""
    with ExitStack() as stack:

        def make(database, **variables):
            install = stack.enter_context(Install(**variables))
            if database == "sqlite":
                shutil.copytree(request.getfixturevalue("sqlite_original"), install.data)
                return install
            server, original = map(request.getfixturevalue, ["postgres", "postgres_original"])
            name = f"copy_{uuid.uuid4().hex}"
            with psycopg.connect(server.url(), autocommit=True) as connection:
                connection.execute(f"CREATE DATABASE {name} TEMPLATE {original}")
            install.environment["DATABASE_URL"] = server.url(name)
            return install

        yield make

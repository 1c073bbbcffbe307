import gc
from contextlib import nullcontext
from datetime import UTC, datetime, time

import pytest
from django.conf import settings as django_settings
from django.db import connections
from django.utils import translation
from time_machine import escape_hatch, travel

from tests import clock
from tests.pub import Pub
from tests.stack import pytest_runtest_protocol  # noqa: F401


def pytest_configure():
    travel(clock.START.timestamp()).start()


def pytest_collection_finish():
    """Spares the garbage collector from walking all loaded modules again and again."""
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture(scope="session")
def django_db_modify_db_settings():
    """Each pytest process has its own server or file, so database names need no suffix."""
    with django_settings.TEST_POSTGRES or nullcontext():
        yield
        connections.close_all()


@pytest.fixture(autouse=True)
def english():
    """A request in German would leave its language on for the next test."""
    with translation.override("en"):
        yield


@pytest.fixture
def pub(db):
    """A club with the players A to D and a client for each role."""
    return Pub("Zum Anker")


@pytest.fixture
def other_pub(db):
    return Pub("Zur Krone")


@pytest.fixture
def today_is(time_machine):
    """Moves the clock to noon of the given date, where it runs on."""
    return lambda day: time_machine.move_to(datetime.combine(day, time(12), UTC).timestamp())


@pytest.fixture
def machine_clock():
    """The machine's own time, for a test of what other programs stamp: certificates and files."""
    with travel(escape_hatch.time.time()):
        yield

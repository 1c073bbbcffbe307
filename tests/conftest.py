import gc
from contextlib import nullcontext
from datetime import UTC, datetime, time

import pytest
from django.conf import settings as django_settings
from django.db import connections
from django.utils import timezone, translation

from tests.pub import Pub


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
def today_is(monkeypatch):
    """Moves Django's clock to the given date, where it runs on."""

    def move_to(day):
        shift = datetime.combine(day, time(12), UTC) - datetime.now(UTC)
        monkeypatch.setattr(timezone, "now", lambda: datetime.now(UTC) + shift)

    return move_to

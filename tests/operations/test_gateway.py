"""What the gateway relies on in Granian and in Django's WSGI handler, on a real socket."""

import http.client
import shutil
from contextlib import closing
from pathlib import Path

import pytest

from tests.operations.processes import Install, Site
from tests.servers import wait_for

pytestmark = pytest.mark.processes


@pytest.fixture(scope="module")
def site(sqlite_original):
    with Install(
        PYTHONPATH=str(Path(__file__).parents[2]),
        DJANGO_SETTINGS_MODULE="tests.operations.streams_settings",
        SCHOCKEN_THREADS="1",
    ) as install:
        shutil.copytree(sqlite_original, install.data)
        yield Site(install).start()


@pytest.fixture
def phone(site):
    with closing(http.client.HTTPConnection("127.0.0.1", site.port, timeout=90)) as connection:
        yield connection


def begin(site, phone, kind):
    """The first line arrives while the stream waits for leave to go on."""
    phone.request("GET", f"/stream/{kind}/")
    response = phone.getresponse()
    assert (response.status, response.readline()) == (200, b"1 user\n")
    (site.install.data / f"{kind}-may-go-on").touch()
    return response


def wait_until_closed_by_the_views_thread(site, kind):
    wait_for((site.install.data / f"{kind}-closed").exists)


def test_a_stream_begins_at_once_and_its_thread_does_not_wait_for_the_phone(site, phone):
    response = begin(site, phone, "large")
    wait_until_closed_by_the_views_thread(site, "large")
    assert response.read() == b"x" * 30 * 1024 * 1024


def test_a_stream_that_fails_breaks_the_connection(site, phone):
    response = begin(site, phone, "failing")
    with pytest.raises(http.client.IncompleteRead):
        response.read()
    wait_until_closed_by_the_views_thread(site, "failing")
    wait_for(lambda: "ValueError: in mid-stream" in site.log())


def test_a_stream_ends_when_the_phone_hangs_up(site, phone):
    begin(site, phone, "endless").close()
    phone.close()
    wait_until_closed_by_the_views_thread(site, "endless")

import ssl
from http.client import HTTPSConnection
from socket import create_connection

import pytest

from tests.operations.front import NAME, Front
from tests.operations.phones import Club, Phone
from tests.operations.processes import Site
from tests.operations.waiting import PATIENCE, Waiter
from tests.servers import wait_for

pytestmark = pytest.mark.processes


def test_a_follower_misses_nothing_through_a_restart(new_install):
    install = new_install("sqlite")
    front = Front(install)
    site = Site(install, SCHOCKEN_URL=front.url)
    caddy, trust = front.caddy_for(site), ssl.create_default_context(cafile=front.start_authority())
    install.start(caddy, site)
    # The scorekeeper goes past Caddy, with the headers that Caddy would add.
    club = Club(Phone(site, {"Host": NAME, "X-Forwarded-Proto": "https"}).sign_in())
    game, (first, second, *_) = club.start_game(), club.rolls()

    def connect():
        connection = HTTPSConnection(NAME, front.https)
        line = create_connection(("127.0.0.1", front.https), PATIENCE)
        try:
            connection.sock = trust.wrap_socket(line, server_hostname=NAME)
        except ssl.SSLError:
            return None
        return connection

    def follow(seen):
        return Waiter(club.phone, game, seen, connection=wait_for(connect, "a certificate"))

    waiter = follow(club.phone.get(game))
    club.phone.create(f"{game}rolls/", first)
    seen = waiter.answer()
    assert (seen.json()["version"], seen.headers["Preference-Applied"]) == (1, "wait=60")

    waiter = follow(seen)
    follow(None).answer()
    assert site.stop() == 0
    assert waiter.answer().status == 304
    # Caddy holds this one until the site is back.
    waiter = follow(seen)
    site.start()
    club.phone.create(f"{game}rolls/", second)
    assert waiter.answer().json()["version"] == 2

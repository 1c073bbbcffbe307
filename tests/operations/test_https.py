"""The front that `deploy/install` and Compose put before the site, and the files around it."""

import json
import socket
import time
from contextlib import closing
from http.client import HTTPSConnection

import pytest

from schocken_site.serving import doctor
from tests.operations.front import DEPLOY, NAME, Front
from tests.operations.phones import Answer
from tests.operations.processes import Install, Site
from tests.servers import need, wait_for

pytestmark = pytest.mark.processes


@pytest.fixture
def known_names(monkeypatch):
    """These lead to 127.0.0.1, and no other name is looked up anywhere."""
    names, look_up = {"127.0.0.1"}, socket.getaddrinfo

    def only_ours(host, *arguments, **options):
        if host not in names:
            raise socket.gaierror(socket.EAI_NONAME, "unknown")
        return look_up("127.0.0.1", *arguments, **options)

    monkeypatch.setattr(socket, "getaddrinfo", only_ours)
    return names


def fault(check):
    with pytest.raises(doctor.Wrong) as raised:
        check()
    return str(raised.value)


def test_from_an_unknown_name_to_https(new_install, known_names, settings, monkeypatch):
    install = new_install("sqlite")
    front = Front(install)
    settings.PUBLIC_URL = front.url
    site = Site(install, SCHOCKEN_URL=front.url)
    assert "add an A record" in fault(doctor.name)
    known_names.add(NAME)
    assert doctor.name() == f"{NAME} leads to 127.0.0.1."
    assert "Nothing answers" in fault(doctor.certificate)

    caddy, root = front.caddy_for(site), front.start_authority()
    install.start(caddy, site)
    wait_for(lambda: "Browsers will refuse it" in fault(doctor.certificate), "a certificate")
    assert "cannot be reached" in fault(doctor.site)
    monkeypatch.setenv("SSL_CERT_FILE", str(root))
    assert doctor.certificate().startswith("Valid for")
    assert doctor.site() == f"{front.url}/ answers."

    def ask(method, path, body=None, **headers):
        with closing(HTTPSConnection(NAME, front.https)) as connection:
            connection.request(method, path, body, {"Content-Type": "application/json", **headers})
            response = connection.getresponse()
            return Answer(response.status, response.headers, response.read())

    page = ask("GET", "/sign-in/")
    assert (page.status, "Secure" in page.headers["Set-Cookie"]) == (200, True)
    assert "max-age" in page.headers["Strict-Transport-Security"]
    # A guesser cannot pass for others by writing the proxy's header.
    guess = "POST", "/api/v1/auth/redeem/", json.dumps({"code": "AAAA-AAAA"})
    statuses = [ask(*guess, **{"X-Forwarded-For": f"192.0.2.{n}"}).status for n in range(11)]
    assert statuses == [404] * 10 + [429]

    site.kill()
    away = ask("POST", "/api/v1/auth/redeem/", json.dumps({"code": "AAAA-AAAA"}))
    assert (away.status, away.headers["Retry-After"]) == (503, "5")
    assert "Send it again" in json.loads(away.body)["errors"][0]["detail"]
    assert b"noch einmal" in ask("POST", "/join/hush/", "a=b", Referer="/join/hush/").body
    assert "hush" not in caddy.log()

    # Pebble's certificates last five years.
    in_four_and_a_half = time.time() + 4.5 * 365 * 86400
    monkeypatch.setattr(doctor.time, "time", lambda: in_four_and_a_half)
    assert "should have been renewed" in fault(doctor.certificate)


def test_the_scripts_and_units_are_well_formed():
    with Install() as install:
        install.run(need("shellcheck"), DEPLOY / "install", DEPLOY / "schocken")
        for unit in DEPLOY.glob("*.service"):
            text = unit.read_text().replace("/usr/local/bin", str(DEPLOY))
            (install.folder / unit.name).write_text(text)
        units = sorted(install.folder.glob("schocken*"))
        assert "schocken" not in install.run(need("systemd-analyze"), "verify", *units).stderr

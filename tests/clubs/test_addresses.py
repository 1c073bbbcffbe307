"""Links and QR codes hold an address that phones reach, wherever the page was opened."""

import ifaddr
import pytest
from django.test import Client

from clubs.base.addresses import PHONES_AT
from clubs.models import Code, Invitation

WIFI = {"lo": "127.0.0.1", "wlan0": "192.168.178.23", "docker0": "172.17.0.1"}


@pytest.fixture
def laptop(pub, monkeypatch):
    def owner_at(host, listens="", networks=WIFI):
        adapters = [ifaddr.Adapter(n, n, [ifaddr.IP(ip, 24, n)]) for n, ip in networks.items()]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
        monkeypatch.setenv(PHONES_AT, listens)
        browser = Client(headers={"Host": host})
        browser.force_login(pub.owner.user)
        return browser

    return owner_at


def links_made(browser, pub):
    invitation = {"club": pub.id, "role": "member"}
    return [
        browser.post(f"/clubs/{pub.id}/invite/", invitation, follow=True).text,
        browser.post("/admin/clubs/invitation/add/", invitation, follow=True).text,
        browser.post("/account/code/").text,
    ]


@pytest.mark.parametrize(
    ("host", "listens", "origin"),
    [
        ("127.0.0.1:8000", "0.0.0.0:8000", "http://192.168.178.23:8000/"),
        ("[::1]:8000", "[::]:8000", "http://192.168.178.23:8000/"),
        ("localhost:8000", "10.0.0.5:80", "http://10.0.0.5:80/"),
        ("laptop.local:8000", "0.0.0.0:8000", "http://laptop.local:8000/"),
    ],
)
def test_a_link_holds_the_address_in_the_network(laptop, pub, host, listens, origin):
    for page in links_made(laptop(host, listens), pub):
        assert origin in page


@pytest.mark.parametrize(
    ("listens", "networks", "advice"),
    [
        ("", WIFI, "--host 0.0.0.0"),
        ("0.0.0.0:8000", {"lo": "127.0.0.1"}, "Connect this computer"),
        ("0.0.0.0:8000", WIFI | {"tun0": "10.8.0.2"}, "192.168.178.23:8000, http://10.8.0.2:8000"),
    ],
)
def test_without_one_nothing_is_made_and_the_page_says_how(laptop, pub, listens, networks, advice):
    for page in links_made(laptop("127.0.0.1:8000", listens, networks), pub):
        assert advice in page
    assert not Invitation.objects.exists()
    assert not Code.objects.exists()


def test_a_program_on_this_computer_gets_the_code_without_a_link(laptop, pub):
    body = {"club": pub.id, "role": "member"}
    made = laptop("127.0.0.1").post("/api/v1/invitations/", body, "application/json").json()
    assert made["code"]
    assert made["url"] is None

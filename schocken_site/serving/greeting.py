"""What `serve` prints: where the site is, and how to get in."""

from ipaddress import IPv4Address, IPv6Address, ip_address
from typing import NamedTuple

from django.conf import settings

from clubs.auth.sign_in import setup_code
from clubs.base.addresses import lan_addresses
from schocken_site.demo import ensure_demo


class Address(NamedTuple):
    ip: IPv4Address | IPv6Address
    port: int

    @classmethod
    def parse(cls, text: str) -> "Address":
        """As Docker writes a published port: 8000, 0.0.0.0:8000 or [::1]:8000."""
        host, _, port = text.rpartition(":")
        return cls(ip_address(host.strip("[]") or "0.0.0.0"), int(port))

    def url(self) -> str:
        loopback = ip_address("127.0.0.1" if self.ip.version == 4 else "::1")
        return f"http://{self._replace(ip=loopback) if self.ip.is_unspecified else self}"

    def __str__(self) -> str:
        return f"{self.ip}:{self.port}" if self.ip.version == 4 else f"[{self.ip}]:{self.port}"


def greeting(address: Address, *, in_container: bool, demo: bool) -> list[str]:
    url = settings.PUBLIC_URL or address.url()
    lines = [
        "Schocken League",
        f"  Pages  {url}/",
        f"  Admin  {url}/admin/",
        f"  API    {url}/api/v1/docs/",
    ]
    if not settings.PUBLIC_URL:
        lines += [f"  Phones {way}" for way in _ways_for_phones(address, in_container)]
    if demo:
        username, password = ensure_demo()
        lines += [f"  Username: {username}", f"  Password: {password}"]
    elif code := setup_code():
        lines += [
            f"Nobody can sign in yet. Create the first owner at {url}/setup/{code}/",
            "or with `schocken createsuperuser`.",
        ]
    return lines


def _ways_for_phones(address: Address, in_container: bool) -> list[str]:
    if address.ip.is_loopback:
        remedy = (
            f"set WEB_ADDRESS to this computer's address, like 192.168.178.23:{address.port}"
            if in_container
            else "start with --host 0.0.0.0"
        )
        return [f"cannot reach it. To let them in, {remedy}"]
    urls = [address.url()]
    if address.ip.is_unspecified:
        # A container knows only its own addresses, which no phone can open.
        hosts = [] if in_container else lan_addresses()
        urls = [f"http://{host}:{address.port}" for host in hosts or ["<this computer's address>"]]
    return [f"{url}/" for url in urls]

"""What `serve` prints: where the site is, and how to get in."""

from ipaddress import IPv4Address, IPv6Address, ip_address
from typing import NamedTuple

import ifaddr
from django.conf import settings

from clubs.auth.sign_in import setup_code
from schocken_site.demo import ensure_demo

# Networks of containers and virtual machines on Linux, macOS and Windows.
VIRTUAL = ("docker", "br-", "virbr", "bridge", "Hyper-V", "VirtualBox", "VMware")


class Address(NamedTuple):
    ip: IPv4Address | IPv6Address
    port: int

    @classmethod
    def parse(cls, text: str) -> "Address":
        """As Docker writes a published port: 8000, 0.0.0.0:8000 or [::1]:8000."""
        host, _, port = text.rpartition(":")
        return cls(ip_address(host.strip("[]") or "0.0.0.0"), int(port))

    def url(self) -> str:
        ip = self.ip
        if ip.is_unspecified:
            ip = ip_address("127.0.0.1" if ip.version == 4 else "::1")
        return f"http://{ip}:{self.port}" if ip.version == 4 else f"http://[{ip}]:{self.port}"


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
        hosts = [] if in_container else _lan_addresses()
        urls = [f"http://{host}:{address.port}" for host in hosts or ["<this computer's address>"]]
    return [f"{url}/ (open this one to invite them)" for url in urls]


def _lan_addresses() -> list[str]:
    adapters = [a for a in ifaddr.get_adapters() if not a.nice_name.startswith(VIRTUAL)]
    found = [ip.ip for adapter in adapters for ip in adapter.ips if isinstance(ip.ip, str)]
    return [address for address in found if not address.startswith(("127.", "169.254."))]

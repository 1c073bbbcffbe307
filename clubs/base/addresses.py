"""The address at which phones reach this site, for links, cards and QR codes."""

import os
import re

import ifaddr
from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port
from django.utils.translation import gettext as _

from clubs.base.refusals import Conflict

# Holds HOST:PORT. `serve` sets it for the serving processes, unless it listens on loopback alone.
PHONES_AT = "SCHOCKEN_PHONES_AT"
EVERY_NETWORK = ("0.0.0.0", "[::]")
THIS_COMPUTER = re.compile(r"(.+\.)?localhost|127[.\d]+|0\.0\.0\.0|\[::1?\]")
# Networks of containers and virtual machines on Linux, macOS and Windows.
VIRTUAL = ("docker", "br-", "virbr", "bridge", "Hyper-V", "VirtualBox", "VMware")


def url_for_phones(request: HttpRequest, path: str) -> str:
    """Return the path's whole address, or refuse and say how to get one that phones reach."""
    if settings.PUBLIC_URL:
        return f"{settings.PUBLIC_URL}{path}"
    if not THIS_COMPUTER.fullmatch(split_domain_port(request.get_host())[0]):
        return request.build_absolute_uri(path)
    origins = _origins()
    if len(origins) == 1:
        return origins[0] + path
    if origins:
        detail = _(
            "This computer is in several networks. Open the site by its address in the phones' "
            "network, and try again there: %(addresses)s"
        ) % {"addresses": ", ".join(origins)}
    else:
        detail = _(
            "Phones cannot reach this address. Connect this computer to their network, and start "
            "the server with --host 0.0.0.0. With Docker, set WEB_ADDRESS to this computer's "
            "address in that network."
        )
    raise Conflict("no_address_for_phones", detail)


def url_if_phones_reach(request: HttpRequest, path: str) -> str | None:
    """Return None instead of refusing, for an answer that is of use without the link."""
    try:
        return url_for_phones(request, path)
    except Conflict:
        return None


def lan_addresses() -> list[str]:
    adapters = [a for a in ifaddr.get_adapters() if not a.nice_name.startswith(VIRTUAL)]
    found = [ip.ip for adapter in adapters for ip in adapter.ips if isinstance(ip.ip, str)]
    return [address for address in found if not address.startswith(("127.", "169.254."))]


def _origins() -> list[str]:
    """The networks are looked up each time, because a laptop moves from home to the pub."""
    address = os.environ.get(PHONES_AT, "")
    host, _colon, port = address.rpartition(":")
    if host in EVERY_NETWORK:
        return [f"http://{each}:{port}" for each in lan_addresses()]
    return [f"http://{address}"] if address else []

"""The web server's processes: one that watches, and some that answer."""

import ctypes
import multiprocessing
import os
import platform
import signal
import socket
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import ifaddr
from django.conf import settings
from django.core.servers.basehttp import get_internal_wsgi_application
from django.db import Error, connections
from granian import Granian
from granian.constants import HTTPModes, Interfaces
from granian.http import HTTP1Settings

from leagues.tasks import sweep
from schocken_site.serving.gateway import Gateway

SECONDS_TO_FINISH = 5
# Open connections a process, most of them idle between two polls.
CONNECTIONS = 4096
CONTAINER_BRIDGES = ("docker", "br-", "virbr")
M_ARENA_MAX = -8  # from malloc.h


@contextmanager
def reserved(host: str, port: int) -> Iterator[str]:
    """Gives the host's address, or an OSError. Granian would share a port with its like."""
    found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
    family, *_, address = min(found, key=lambda each: each[0] != socket.AF_INET)
    with socket.create_server(address, family=family):
        yield str(address[0])


def lan_addresses() -> list[str]:
    """This machine's IPv4 addresses that a phone might reach."""
    adapters = [a for a in ifaddr.get_adapters() if not a.nice_name.startswith(CONTAINER_BRIDGES)]
    found = [ip.ip for adapter in adapters for ip in adapter.ips if isinstance(ip.ip, str)]
    return [address for address in found if not address.startswith(("127.", "169.254."))]


def run(address: str, port: int, processes: int) -> None:
    # Loaded once for all processes. They inherit neither a connection nor a thread's locks.
    get_internal_wsgi_application()
    connections.close_all()
    for thread in threading.enumerate():
        if thread is not threading.current_thread() and not thread.daemon:
            thread.join()
    _allow_many_connections()
    _share_one_heap()
    Granian(
        "schocken",
        address=address,
        port=port,
        interface=Interfaces.ASGINL,
        http=HTTPModes.http1,
        http1_settings=HTTP1Settings(max_buffer_size=64 * 1024),
        websockets=False,
        workers=processes,
        backpressure=CONNECTIONS,
        respawn_failed_workers=True,
        workers_kill_timeout=SECONDS_TO_FINISH,
        log_level="error",  # type: ignore[arg-type]
        log_dictconfig=settings.LOGGING,
    ).serve(target_loader=_start_process, wrap_loader=False)


def _allow_many_connections() -> None:
    # Windows has no such limit.
    with suppress(ImportError, ValueError):
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 2 * CONNECTIONS if hard < 0 else min(2 * CONNECTIONS, hard)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))


def _share_one_heap() -> None:
    """With glibc's heap for each, every thread keeps the memory of its largest request."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(M_ARENA_MAX, 1)


def _start_process() -> Gateway:
    gateway = Gateway(get_internal_wsgi_application())
    threading.Thread(target=_end_with_parent, daemon=True).start()
    if not settings.REDIS_URL:
        threading.Thread(target=_catch_up, daemon=True).start()
    return gateway


def _end_with_parent() -> None:
    """A parent that is killed outright cannot end us, and we would keep the port."""
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os.kill(os.getpid(), signal.SIGTERM)
    time.sleep(1)
    os._exit(1)


def _catch_up() -> None:
    # Whatever this leaves undone, the next reading does.
    with suppress(Error):
        sweep.run()
    connections.close_all()

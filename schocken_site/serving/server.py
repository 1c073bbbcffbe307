"""The process that watches: it takes the port, and keeps the serving processes running."""

import multiprocessing
import signal
import socket
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.core.servers.basehttp import get_internal_wsgi_application
from django.db import connections
from granian import Granian
from granian.constants import HTTPModes, Interfaces
from granian.http import HTTP1Settings

from schocken_site.serving import process

SECONDS_TO_FINISH = 5


@contextmanager
def reserved(host: str, port: int) -> Iterator[str]:
    """Gives the host's address, or an OSError. Granian would share a port with another Granian."""
    found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
    family, *_, address = min(found, key=lambda each: each[0] != socket.AF_INET)
    with socket.create_server(address, family=family):
        yield str(address[0])


def run(address: str, port: int, processes: int) -> None:
    if multiprocessing.get_start_method() == "fork":
        # Forked processes share the memory of what is loaded now.
        get_internal_wsgi_application()
    # They must inherit neither a connection nor a lock that some thread holds.
    connections.close_all()
    for thread in threading.enumerate():
        if thread is not threading.current_thread() and not thread.daemon:
            thread.join()
    server = Granian(
        "schocken",
        address=address,
        port=port,
        interface=Interfaces.ASGINL,
        http=HTTPModes.http1,
        http1_settings=HTTP1Settings(max_buffer_size=64 * 1024),
        websockets=False,
        workers=processes,
        backpressure=process.CONNECTIONS,
        respawn_failed_workers=True,
        workers_kill_timeout=SECONDS_TO_FINISH,
        log_level="error",  # type: ignore[arg-type]
        log_dictconfig=settings.LOGGING,
    )
    if sys.platform != "win32":
        # Granian would reload when the terminal closes. We stop, unless started with nohup.
        nohup = signal.getsignal(signal.SIGHUP) == signal.SIG_IGN
        on_hangup = signal.SIG_IGN if nohup else server.signal_handler_interrupt
        server.on_startup(lambda: signal.signal(signal.SIGHUP, on_hangup))
    server.serve(target_loader=process.start, wrap_loader=False)

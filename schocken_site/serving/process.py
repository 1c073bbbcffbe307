"""A process that serves.

Where processes are spawned (macOS, Windows, Python 3.14), it begins by importing this module, with
Django not yet set up. So nothing that imports a model may be imported at the top.
"""

import atexit
import ctypes
import gc
import multiprocessing
import os
import platform
import signal
import sys
import threading
import time
from contextlib import suppress
from importlib import import_module
from typing import Any
from wsgiref.headers import Headers

from django.conf import settings
from django.core.servers.basehttp import get_internal_wsgi_application
from whitenoise import WhiteNoise

# Open connections a process, most of them waiting for news.
CONNECTIONS = 4096
SECONDS_A_THREAD = 0.0005
# Python's own would make a full collection every second or two of heavy work.
OBJECTS_BETWEEN_COLLECTIONS = (5000, 10, 20)
M_ARENA_MAX = -8  # from malloc.h


def start() -> Any:
    """Returns the ASGI application."""
    if sys.platform != "win32":
        # The watching process decides what a closed terminal means.
        signal.signal(signal.SIGHUP, signal.SIG_IGN)
        _allow_many_connections()
    # End as a forked process does. While Python shuts down, a thread of Granian's may still call
    # it, and abort.
    atexit.register(os._exit, 0)
    _share_one_heap()
    threading.Thread(target=_end_with_parent, daemon=True).start()
    django = get_internal_wsgi_application()

    from leagues.luck.calculating import calculator
    from leagues.settlement import background
    from schocken_site.serving.gateway import Gateway

    _keep_pauses_short()
    calculator.start()
    if not settings.REDIS_URL:
        background.start()
    root, prefix = settings.COLLECTED_STATIC, settings.STATIC_URL
    return Gateway(WhiteNoise(django, root, prefix, add_headers_function=_forbid_sniffing))


def _forbid_sniffing(headers: Headers, path: str, url: str) -> None:
    headers["X-Content-Type-Options"] = "nosniff"


def _allow_many_connections() -> None:
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = 2 * CONNECTIONS if hard < 0 else min(2 * CONNECTIONS, hard)
    # macOS may allow less than its hard limit says.
    with suppress(ValueError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))


def _share_one_heap() -> None:
    """glibc gives each thread a heap, which then keeps the memory of its largest request."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(M_ARENA_MAX, 1)


def _keep_pauses_short() -> None:
    """One club's import or settlement shares this interpreter with the other clubs' rolls."""
    # After each of its queries, a roll waits this long for a thread that computes.
    sys.setswitchinterval(SECONDS_A_THREAD)
    # A full collection stops every thread. It need not walk the code that all routes import.
    import_module(settings.ROOT_URLCONF)
    gc.freeze()
    gc.set_threshold(*OBJECTS_BETWEEN_COLLECTIONS)


def _end_with_parent() -> None:
    """A parent that is killed outright cannot end us, and we would keep the port."""
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os.kill(os.getpid(), signal.SIGTERM)
    time.sleep(1)
    os._exit(1)

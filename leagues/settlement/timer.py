"""Work that features do by the clock. An app's `timed.py` has `SECONDS` and `run()`.

Each job runs on a thread of its own, so one that hangs holds up no settlement, not even in a worker
with a single process. Every process keeps its own time: a job must be safe to run twice at once.
"""

import logging
import threading
import time
from math import inf
from types import ModuleType

from django.db import Error, connections

from clubs.base.features import feature_modules

logger = logging.getLogger(__name__)

_threads: dict[ModuleType, threading.Thread] = {}
_started: dict[ModuleType, float] = {}


def start_due_jobs() -> None:
    for job in feature_modules("timed"):
        is_running = job in _threads and _threads[job].is_alive()
        if not is_running and time.monotonic() - _started.get(job, -inf) >= job.SECONDS:
            _started[job] = time.monotonic()
            _threads[job] = threading.Thread(target=_run, args=[job], name="timer", daemon=True)
            _threads[job].start()


def _run(job: ModuleType) -> None:
    try:
        job.run()
    except Error as error:
        logger.warning("%s could not reach the database: %s", job.__name__, error)
    except Exception:
        logger.exception("%s failed; it will run again.", job.__name__)
    finally:
        connections.close_all()

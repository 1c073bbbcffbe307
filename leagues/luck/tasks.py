"""Starts the preparer, as a process of its own.

So it takes up no Celery worker and no web process's interpreter, the system can favour those, and
its memory comes back when it ends. Nothing watches it: whoever still waits asks again, and that
starts another.
"""

import os
import subprocess
import sys
import threading
import time

from celery import shared_task
from django.conf import settings

from clubs.base.jobs import send_or_drop
from clubs.base.locks import preparing_odds

COMMAND = [sys.executable, "-P", "-m", "django", "prepare_odds", "--as-child"]
SECONDS_BETWEEN_MESSAGES = 1
# Not the most: on SQLite the others wait while it writes, so it must not starve.
NICENESS = 10

_child_runs = threading.Lock()
_next_message = 0.0


def wake_preparer() -> None:
    global _next_message
    if not settings.PREPARES_ODDS:
        return
    if not settings.REDIS_URL:
        start_preparer()
    elif time.monotonic() >= _next_message:
        _next_message = time.monotonic() + SECONDS_BETWEEN_MESSAGES
        send_or_drop(start_preparer)


@shared_task  # type: ignore[untyped-decorator]
def start_preparer() -> None:
    """Returns at once."""
    with preparing_odds() as none_runs:
        pass
    if none_runs and _child_runs.acquire(blocking=False):
        threading.Thread(target=_run_child, name="odds", daemon=True).start()


def _run_child() -> None:
    variables = {"PYTHONPATH": os.pathsep.join(sys.path)}
    try:
        # The child ends when this pipe closes, so it never outlives this process.
        with subprocess.Popen(COMMAND, stdin=subprocess.PIPE, env=os.environ | variables) as child:
            if sys.platform != "win32":
                os.setpriority(os.PRIO_PROCESS, child.pid, NICENESS)
            child.wait()
    finally:
        _child_runs.release()

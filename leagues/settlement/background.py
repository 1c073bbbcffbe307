"""Without Redis, threads of the web process stand in for Celery's workers and its beat."""

import logging
import threading
import time
from dataclasses import dataclass, field
from queue import SimpleQueue
from uuid import UUID

from django.conf import settings
from django.db import Error, close_old_connections

from leagues.settlement import timer
from leagues.settlement.pending import clubs_to_settle
from leagues.settlement.runner import RunResult, try_turn

logger = logging.getLogger(__name__)

WORKERS = 2
# Games that end within this time are settled together. A reader does not wait for it.
SECONDS_BETWEEN_SWEEPS = 3
# Readers wait for a settlement only while it is younger than this.
SECONDS_TO_WAIT = 3


@dataclass
class _Job:
    club_id: UUID
    started: float = field(default_factory=time.monotonic)
    ended: threading.Event = field(default_factory=threading.Event)


_jobs: dict[UUID, _Job] = {}
_turns: SimpleQueue[_Job] = SimpleQueue()
_woken, _running = threading.Event(), threading.Event()
_thread = threading.local()


def start() -> None:
    _running.set()
    for target in [_sweep, *[_work] * WORKERS]:
        threading.Thread(target=target, name="settlement", daemon=True).start()


def is_running() -> bool:
    return _running.is_set()


def wake() -> None:
    _woken.set()


def never_wait_on_this_thread() -> None:
    _thread.never_waits = True


def settle_and_wait(club_id: UUID) -> bool:
    """Have the club settled, wait briefly, and return whether that ended in time."""
    job = _job_for(club_id)
    seconds = 0 if getattr(_thread, "never_waits", False) else SECONDS_TO_WAIT
    return job.ended.wait(job.started + seconds - time.monotonic())


def _job_for(club_id: UUID) -> _Job:
    new = _Job(club_id)
    job = _jobs.setdefault(club_id, new)
    if job is new:
        _turns.put(job)
    return job


def _sweep() -> None:
    while True:
        _woken.clear()
        close_old_connections()
        try:
            for club_id in clubs_to_settle():
                _job_for(club_id)
        except Error as error:
            logger.warning("The sweep could not reach the database: %s", error)
        timer.start_due_jobs()
        pause = min(SECONDS_BETWEEN_SWEEPS, settings.SWEEP_SECONDS)
        time.sleep(pause)
        _woken.wait(settings.SWEEP_SECONDS - pause)


def _work() -> None:
    while True:
        job = _turns.get()
        close_old_connections()
        outcome = try_turn(job.club_id)
        if outcome is RunResult.ANOTHER_IS_SETTLING:
            time.sleep(0.05)
        if outcome in (RunResult.DONE, RunResult.FAILED):
            del _jobs[job.club_id]
            job.ended.set()
        else:
            _turns.put(job)

"""In a serving process one thread works out all odds, and a request waits for it only briefly.

So the phones of one table share one calculation, and a large table holds up no other club's roll.
"""

import threading
import time
from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import Any, NamedTuple, TypeVar

V = TypeVar("V")

SECONDS_TO_WAIT = 0.5
MOST_WAITING = 32


class _Job(NamedTuple):
    result: Future[Any]
    patience_ends: float


class Calculator:
    def __init__(self) -> None:
        # Commands, and servers other than ours, calculate on the thread that asks.
        self._thread: ThreadPoolExecutor | None = None
        self._jobs: dict[Hashable, _Job] = {}
        self._guard = threading.Lock()

    def start(self) -> None:
        self._thread = ThreadPoolExecutor(1, "odds")

    def result(self, key: Hashable, calculate: Callable[[], V]) -> V | None:
        """Return None if it is not ready in time. `calculate` keeps its result for the next ask."""
        if self._thread is None:
            return calculate()
        with self._guard:
            self._jobs = {k: job for k, job in self._jobs.items() if not job.result.done()}
            if key not in self._jobs:
                if len(self._jobs) >= MOST_WAITING:
                    return None
                submitted = self._thread.submit(calculate)
                self._jobs[key] = _Job(submitted, time.monotonic() + SECONDS_TO_WAIT)
            result: Future[V] = self._jobs[key].result
            # Behind a slow job nobody waits at all.
            patience_ends = min(job.patience_ends for job in self._jobs.values())
        wait([result], patience_ends - time.monotonic())
        return result.result() if result.done() else None


calculator = Calculator()

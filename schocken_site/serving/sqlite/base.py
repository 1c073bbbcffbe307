"""Django's SQLite backend, with a process's writers in a queue.

SQLite itself keeps none: a writer that finds it locked sleeps and looks again, and under load
some miss their turn for seconds.
"""

import re
import sqlite3
import threading
from collections import deque
from collections.abc import Callable
from typing import Any

from django.db import OperationalError
from django.db.backends.sqlite3 import base

from clubs.alphabet import alphabetical

WRITES = re.compile(r"\s*(INSERT|UPDATE|DELETE)\b", re.IGNORECASE)


class Turns:
    """A lock that is handed on in the order of arrival, which `threading.Lock` does not promise."""

    def __init__(self) -> None:
        self.guard = threading.Lock()
        # The first has the turn.
        self.queue: deque[threading.Event] = deque()

    def wait(self, seconds: float) -> threading.Event:
        turn = threading.Event()
        with self.guard:
            self.queue.append(turn)
            self.queue[0].set()
        try:
            if not turn.wait(seconds):
                busy = sqlite3.OperationalError("database is locked")
                busy.sqlite_errorcode = sqlite3.SQLITE_BUSY
                raise OperationalError(*busy.args) from busy
        except BaseException:
            self.leave(turn)
            raise
        return turn

    def leave(self, turn: threading.Event) -> None:
        with self.guard:
            self.queue.remove(turn)
            if self.queue:
                self.queue[0].set()


_writers = Turns()


class DatabaseWrapper(base.DatabaseWrapper):
    turn: threading.Event | None = None

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.execute_wrappers.append(self._queue_a_lone_write)

    def get_new_connection(self, conn_params: dict[str, Any]) -> sqlite3.Connection:
        connection: sqlite3.Connection = super().get_new_connection(conn_params)
        connection.create_function("alphabetical", 1, lambda name: name and alphabetical(name))
        return connection

    def _queue_a_lone_write(self, execute: Callable[..., Any], sql: str, *args: Any) -> Any:
        if self.turn or not WRITES.match(sql):
            return execute(sql, *args)
        self._wait_for_turn()
        try:
            return execute(sql, *args)
        finally:
            self._hand_on()

    def _start_transaction_under_autocommit(self) -> None:
        self._wait_for_turn()
        try:
            super()._start_transaction_under_autocommit()  # type: ignore[misc]
        except BaseException:
            self._hand_on()
            raise

    def _commit(self) -> None:
        # A commit that fails is followed by a rollback.
        super()._commit()  # type: ignore[misc]
        self._hand_on()

    def _rollback(self) -> None:
        try:
            super()._rollback()  # type: ignore[misc]
        finally:
            self._hand_on()

    def _close(self) -> None:
        try:
            super()._close()  # type: ignore[misc]
        finally:
            self._hand_on()

    def _wait_for_turn(self) -> None:
        self.turn = self.turn or _writers.wait(self.settings_dict["OPTIONS"]["timeout"])

    def _hand_on(self) -> None:
        turn, self.turn = self.turn, None
        if turn:
            _writers.leave(turn)

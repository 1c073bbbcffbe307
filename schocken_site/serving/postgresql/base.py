"""Django's PostgreSQL backend, which does not wait for a frozen server.

A frozen server keeps its connections open, so it looks like a long query. A time limit would cut
off both. Instead, whoever has waited a while opens a second connection: only a frozen server fails
to answer that too.
"""

import socket
import threading
import time
from contextlib import suppress
from types import SimpleNamespace
from typing import Any, Self

import psycopg
from django.conf import settings
from django.db.backends.postgresql import base, operations
from psycopg.abc import PQGen
from psycopg.errors import ConnectionTimeout

SECONDS_BETWEEN_CHECKS = 2

# Held while the server is frozen. Connecting then fails at once, so that no queue builds up.
_frozen = threading.Lock()


class Connection(psycopg.Connection[Any]):
    parameters: dict[str, Any]

    @classmethod
    def connect(cls, **parameters: Any) -> Self:  # type: ignore[override]
        if _frozen.locked():
            raise ConnectionTimeout("the server does not answer")
        try:
            connection = super().connect(**parameters)
        except ConnectionTimeout:
            if _frozen.acquire(blocking=False):
                threading.Thread(target=_await_thaw, args=[parameters], daemon=True).start()
            raise
        connection.parameters = parameters
        return connection

    def wait(self, gen: PQGen[Any], *args: Any, **kwargs: Any) -> Any:
        return super().wait(self._watched(gen), *args, **kwargs)

    def _watched(self, exchange: PQGen[Any]) -> PQGen[Any]:
        """psycopg resumes an exchange ten times a second, with nothing ready while it waits."""
        checked_at = time.monotonic()
        try:
            wanted = next(exchange)
            while True:
                ready = yield wanted
                if not ready and time.monotonic() - checked_at > SECONDS_BETWEEN_CHECKS:
                    if _times_out(Connection, self.parameters):
                        self._hang_up()
                    checked_at = time.monotonic()
                wanted = exchange.send(ready)
        except StopIteration as done:
            return done.value

    def _hang_up(self) -> None:
        """psycopg then reports a lost connection, and the server rolls back when it wakes."""
        with socket.fromfd(self.fileno(), socket.AF_INET, socket.SOCK_STREAM) as line:
            line.shutdown(socket.SHUT_RDWR)


def _times_out(kind: type[psycopg.Connection[Any]], parameters: dict[str, Any]) -> bool:
    # A refusal, such as "too many connections", is an answer too.
    with suppress(psycopg.Error):
        try:
            kind.connect(**parameters).close()
        except ConnectionTimeout:
            return True
    return False


def _await_thaw(parameters: dict[str, Any]) -> None:
    try:
        while _times_out(psycopg.Connection, parameters):
            pass
    finally:
        _frozen.release()


class DatabaseOperations(operations.DatabaseOperations):
    def last_executed_query(self, cursor: Any, sql: Any, params: Any) -> Any:
        """For the query log. psycopg keeps no text of a statement that it has prepared."""
        return super().last_executed_query(cursor, sql, params) or sql


class DatabaseWrapper(base.DatabaseWrapper):
    ops_class = DatabaseOperations
    # Django connects by `Database.connect`, and finds the kinds of error there.
    Database: Any = SimpleNamespace(**vars(psycopg) | {"connect": Connection.connect})

    def init_connection_state(self) -> None:
        super().init_connection_state()
        # For the locks that PostgreSQL takes by itself, such as on a key that is being inserted.
        # It is no parameter of the connection, because PgBouncer refuses those it does not know.
        self.connection.execute(f"SET lock_timeout = '{settings.LOCK_SECONDS}s'")

    def preparing_cursor(self) -> Any:
        """Sends values apart from their statement, so that the server plans a repeated one once."""
        cursor: Any = self.cursor()
        cursor.cursor = psycopg.Cursor(self.connection)
        return cursor

"""Long reads that see one moment of the database, and hold up no writer."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import connection, transaction


@contextmanager
def snapshot() -> Iterator[None]:
    """Read the database as of one moment. Inside a transaction, it sees what that one sees."""
    if connection.in_atomic_block or _in_sqlite_snapshot():
        yield
    elif connection.vendor == "sqlite":
        # Django's own transactions begin with IMMEDIATE here, which takes the write lock.
        with connection.cursor() as cursor:
            cursor.execute("BEGIN DEFERRED")
        try:
            yield
        finally:
            connection.connection.rollback()
    else:
        with transaction.atomic():
            with connection.cursor() as cursor:
                cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
            yield


def _in_sqlite_snapshot() -> bool:
    connection.ensure_connection()
    return connection.vendor == "sqlite" and connection.connection.in_transaction

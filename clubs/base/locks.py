"""Every lock that the service takes, in the one order in which they may be taken.

1. `settling` and its like: one worker at a time. They span several transactions.
2. `lock_games`: the games whose logs are written. An ordinary roll takes no other lock.
3. `lock_club`: a club's people, dates, seasons and tariffs, and the start and end of its games.
4. `lock_books`: a club's ledger and stored tables.

The last three hold until the transaction ends. SQLite has one writer at a time, so there the
transaction itself is the lock. Whoever cannot have a lock in time is refused as `Busy`.
"""

import hashlib
import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from enum import IntEnum
from pathlib import Path
from typing import Any, TypeVar
from uuid import UUID, uuid5

import filelock
from django.conf import settings
from django.db import Error, OperationalError, connection, transaction
from django.db.models import Model, QuerySet
from django.utils.translation import gettext as _
from psycopg.errors import LockNotAvailable

from clubs.base.refusals import Busy

M = TypeVar("M", bound=Model)

# Most waits are over by then. Only some of a process's threads may wait longer.
SHORT_WAIT = 0.5
THREADS_KEPT_FREE = 2
_long_waits = threading.BoundedSemaphore(max(settings.THREADS - THREADS_KEPT_FREE, 1))


class _Kind(IntEnum):
    SETTLING, CLUB, BOOKS, PREPARING, FEED, LIMIT, BACKUP, RESTORING = range(8)


def settling(club_id: UUID) -> AbstractContextManager[bool]:
    """Try to become the club's only settlement, and yield whether that worked."""
    return _held_by_this_process(_Kind.SETTLING, club_id)


def preparing_odds() -> AbstractContextManager[bool]:
    """Try to become the only process that prepares odds, and yield whether that worked."""
    return _held_by_this_process(_Kind.PREPARING, UUID(int=0))


def restoring_club(club_id: UUID) -> AbstractContextManager[bool]:
    """Try to become the only process that restores this club, and yield whether that worked."""
    return _held_by_this_process(_Kind.RESTORING, club_id)


def backing_up() -> AbstractContextManager[bool]:
    """Try to become the only process that backs up tonight, and yield whether that worked."""
    return _held_by_this_process(_Kind.BACKUP, UUID(int=0))


@contextmanager
def _held_by_this_process(kind: _Kind, id: UUID) -> Iterator[bool]:
    """Try a lock without waiting. It is released at the latest when the process ends."""
    if connection.vendor == "sqlite":
        folder = Path(connection.settings_dict["NAME"]).parent / "locks"
        file = filelock.FileLock(folder / f"{id}-{kind:d}", blocking=False)
        with suppress(filelock.Timeout):
            file.acquire()
        try:
            yield file.is_locked
        finally:
            file.release()
        return
    key = _key(kind, id)
    is_ours = _ask("pg_try_advisory_lock", key)
    try:
        yield is_ours
    finally:
        # A connection that is lost has released it already.
        with suppress(Error):
            if is_ours:
                _ask("pg_advisory_unlock", key)


def games_if_free(games: QuerySet[M]) -> QuerySet[M]:
    """A query that locks the games it finds, and leaves out those that are locked."""
    return games.select_for_update(no_key=True, of=["self"], skip_locked=True)


def lock_games(games: QuerySet[M]) -> None:
    """Lock these games until the commit. Read them afterwards, not before."""
    if connection.vendor != "sqlite":
        in_order = games.select_for_update(no_key=True, of=["self"]).order_by("id")
        _wait_for(lambda: list(in_order.values_list("id")))


def lock_club(club_id: UUID) -> None:
    _lock(_Kind.CLUB, club_id)


def lock_books(club_id: UUID) -> None:
    """Lock the club and then its books, so that a service cannot get the order wrong."""
    lock_club(club_id)
    lock_books_alone(club_id)


def lock_books_alone(club_id: UUID) -> None:
    """Lock the books but not the club, so that settling holds up no game's start or end."""
    _lock(_Kind.BOOKS, club_id)


def lock_feed(club_id: UUID) -> None:
    """Lock the club's change feed to number it. Take no other lock, and never as a writer."""
    _lock(_Kind.FEED, club_id)


def lock_limit(key: str) -> None:
    """Make checking a rate limit and counting against it one step. Take it before any other."""
    _lock(_Kind.LIMIT, uuid5(UUID(int=0), key))


def busy() -> Busy:
    return Busy("busy", _("The club is busy with a longer task. Try again in a moment."))


def _lock(kind: _Kind, club_id: UUID) -> None:
    assert connection.in_atomic_block, "A lock lasts as long as its transaction."
    key = _key(kind, club_id)
    if connection.vendor != "sqlite" and not _ask("pg_try_advisory_xact_lock", key):
        _wait_for(lambda: _ask("pg_advisory_xact_lock", key))


def _key(kind: _Kind, club_id: UUID) -> int:
    """PostgreSQL names a lock by 64 bits. A client may choose a club's id, so all of it counts."""
    digest = hashlib.blake2b(bytes([kind]) + club_id.bytes, digest_size=8).digest()
    return int.from_bytes(digest, signed=True)


def _ask(function: str, key: int) -> Any:
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT {function}(%s::bigint)", [key])
        return cursor.fetchone()[0]


def _wait_for(take: Callable[[], object]) -> None:
    if _taken_within(SHORT_WAIT, take):
        return
    if not _long_waits.acquire(blocking=False):
        raise busy()
    try:
        if not _taken_within(settings.LOCK_SECONDS, take):
            raise busy()
    finally:
        _long_waits.release()


def _taken_within(seconds: float, take: Callable[[], object]) -> bool:
    try:
        with transaction.atomic(), connection.cursor() as cursor:
            cursor.execute(f"SET LOCAL lock_timeout = {int(seconds * 1000)}")
            take()
            cursor.execute(f"SET LOCAL lock_timeout = '{settings.LOCK_SECONDS}s'")
    except OperationalError as error:
        if isinstance(error.__cause__, LockNotAvailable):
            return False
        raise
    return True

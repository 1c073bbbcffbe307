"""Bringing a club's ledger and tables up to date with what has changed.

Each step is a short transaction under the books lock, and harmless to repeat. The `Change`
rows go last, so a settlement that dies leaves them for the next, and one that arrives
meanwhile is not lost.
"""

import logging
import threading
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from uuid import UUID

from django.conf import settings
from django.db import connection, transaction
from more_itertools import batched

from clubs.base.locks import lock_books_alone
from clubs.models import Change
from games.models import Evening
from leagues.money import booking
from leagues.seasons import folding
from leagues.seasons.models import Tally
from leagues.seasons.tallies import store_tally
from leagues.settlement.played import games_of

logger = logging.getLogger(__name__)

DAYS_A_STEP = 5
SECONDS_BEFORE_A_PAUSE = 0.5
SECONDS_TO_WAIT_FOR_ANOTHER_THREAD = 2

_settling: dict[UUID, threading.Lock] = defaultdict(threading.Lock)

Span = tuple[date, date]


def wait_until_settled(club_id: UUID) -> bool:
    """Ask before reading standings or balances. Without a worker, asking catches up."""
    if not settings.REDIS_URL:
        settle_in_process(club_id)
    return not Change.objects.filter(club_id=club_id).exists()


def settle_in_process(club_id: UUID) -> None:
    """For a request, which must neither fail with the settlement nor repeat a long one."""
    if not _settling[club_id].acquire(timeout=SECONDS_TO_WAIT_FOR_ANOTHER_THREAD):
        return
    try:
        settle(club_id)
    except Exception:
        logger.exception("Settling club %s failed; the next reading tries again.", club_id)
    finally:
        _settling[club_id].release()


def settle(club_id: UUID) -> None:
    """Settle all that had changed when this was called."""
    step = _Steps(club_id)
    changes = list(Change.objects.filter(club_id=club_id).order_by("id"))
    if any(change.days and not (change.first or change.last) for change in changes):
        # Players may have been merged, and with them their accounts.
        with step():
            booking.rebuild_balances(club_id)
    if any(change.dues for change in changes) or booking.dues_are_due(club_id):
        with step():
            booking.book_dues(club_id)
    if not changes:
        return

    days = _days_within(club_id, _spans([change for change in changes if change.days]))
    for some_days in batched(days, DAYS_A_STEP):
        with step():
            for day in some_days:
                games = games_of(club_id, day)
                booking.book_day(club_id, day, games)
                store_tally(club_id, day, games)
        if len(days) > DAYS_A_STEP and _settled_by_another(changes):
            return

    with step():
        folding.add_missing_tables(club_id)
        for first, last in _spans(changes):
            folding.mark_stale(club_id, first, last)
    while True:
        with step():
            if not folding.advance(club_id):
                for read in batched([change.pk for change in changes], 500):
                    Change.objects.filter(pk__in=read).delete()
                return


class _Steps:
    """Short transactions under the books lock."""

    def __init__(self, club_id: UUID) -> None:
        self.club_id = club_id
        self.busy_since = time.monotonic()

    @contextmanager
    def __call__(self) -> Iterator[None]:
        self._let_others_write()
        with transaction.atomic():
            lock_books_alone(self.club_id)
            yield

    def _let_others_write(self) -> None:
        """SQLite has no queue: a waiting roll looks every 0.1 s, and must find a gap that long."""
        shut_out = connection.vendor == "sqlite" and not connection.in_atomic_block
        if shut_out and time.monotonic() - self.busy_since > SECONDS_BEFORE_A_PAUSE:
            time.sleep(0.11)
            self.busy_since = time.monotonic()


def _settled_by_another(changes: list[Change]) -> bool:
    ids = (changes[0].pk, changes[-1].pk)
    return not Change.objects.filter(club_id=changes[0].club_id, pk__range=ids).exists()


def _spans(changes: list[Change]) -> list[Span]:
    """The changed days as ranges that do not overlap."""
    spans: list[Span] = []
    for first, last in sorted((each.first or date.min, each.last or date.max) for each in changes):
        if spans and first <= spans[-1][1]:
            spans[-1] = (spans[-1][0], max(last, spans[-1][1]))
        else:
            spans.append((first, last))
    return spans


def _days_within(club_id: UUID, spans: list[Span]) -> list[date]:
    """The days on which something happened, or was once thought to."""
    days = set()
    for first, last in spans:
        if first == last:
            days.add(first)
            continue
        for rows in (Evening.objects, Tally.objects):
            within = rows.filter(club_id=club_id, date__range=(first, last))
            days.update(within.values_list("date", flat=True))
        days.update(booking.booked_days(club_id, first, last))
    return sorted(days)

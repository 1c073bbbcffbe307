"""Tells the leagues, which this package may not import, that their inputs change."""

import threading
from datetime import date
from uuid import UUID

from django.db import transaction
from django.dispatch import Signal

from clubs.models import Change

# With club_id and day, inside the transaction. A receiver may raise Refused.
changing = Signal()
# With club_id, after the commit.
changed = Signal()
# With kept and merged (players), inside the transaction. A receiver may raise Refused.
merging = Signal()


class _Unwoken(threading.local):
    def __init__(self) -> None:
        self.clubs: set[UUID] = set()


_unwoken = _Unwoken()


def note_change(
    club_id: UUID,
    first: date | None = None,
    last: date | None = None,
    *,
    days: bool = True,
    dues: bool = False,
) -> None:
    """Stored with the caller's transaction, so a lost wake-up loses nothing."""
    Change.objects.create(club_id=club_id, first=first, last=last, days=days, dues=dues)

    # Of a transaction's many changes only one wakes the settlement.
    _unwoken.clubs.add(club_id)

    def wake() -> None:
        if club_id in _unwoken.clubs:
            _unwoken.clubs.remove(club_id)
            changed.send(Change, club_id=club_id)

    transaction.on_commit(wake, robust=True)

"""Tells the leagues, which this package may not import, that their inputs change."""

import threading
from collections.abc import Collection
from datetime import date
from uuid import UUID

from django.db import transaction
from django.dispatch import Signal

from clubs.models import Change, Player

# It is sent with club_id and days, under the club's lock. A receiver may raise Refused.
changing = Signal()
# It is sent with club_id, after the commit.
changed = Signal()
# It is sent with the players kept and merged, in the transaction. A receiver may raise Refused.
merging = Signal()


class _ClubsToWake(threading.local):
    def __init__(self) -> None:
        self.clubs: set[UUID] = set()


_unwoken = _ClubsToWake()


def note_change(
    club_id: UUID,
    first: date | None = None,
    last: date | None = None,
    *,
    days: bool = True,
    dues: bool = False,
) -> None:
    """Store a change with the caller's transaction, so that a lost wake-up loses nothing."""
    _store(club_id, [Change(club_id=club_id, first=first, last=last, days=days, dues=dues)])


def note_days(club_id: UUID, days: Collection[date]) -> None:
    if days:
        _store(club_id, [Change(club_id=club_id, first=day, last=day) for day in sorted(days)])


def note_days_of(player: Player, first: date | None = None, last: date | None = None) -> None:
    """Note a change to the days on which the player took part, under any spelling."""
    spellings = [player.id, *player.merged.values_list("id", flat=True)]
    club_id = player.club_id
    _store(
        club_id, [Change(club_id=club_id, first=first, last=last, player=id) for id in spellings]
    )


def _store(club_id: UUID, changes: list[Change]) -> None:
    Change.objects.bulk_create(changes, batch_size=500)
    # Wake the settlement once per transaction.
    _unwoken.clubs.add(club_id)

    def wake() -> None:
        if club_id in _unwoken.clubs:
            _unwoken.clubs.remove(club_id)
            changed.send(Change, club_id=club_id)

    transaction.on_commit(wake, robust=True)

"""Gives entries their places in the feed, and forgets old ones.

Transactions commit in any order, so the order in which entries were inserted is useless to a
cursor: an earlier one may appear later. A position is given only to an entry that is committed,
by one reader at a time, and is higher than every position before it.

Positions follow the clock in microseconds. So they tell an entry's age, and a database that was
put back from a backup never gives out a position that some client has seen.
"""

from datetime import datetime, timedelta
from uuid import UUID

from django.db import transaction
from django.db.models import Exists, F, Max, Min, OuterRef, QuerySet, Window
from django.db.models.functions import RowNumber
from django.utils import timezone

from clubs.base.locks import lock_feed
from leagues.feed.kinds import kinds
from leagues.feed.models import WAITING, FeedEntry
from leagues.settlement.services import is_settled

KEPT = timedelta(days=30)


def numbered(club_id: UUID) -> QuerySet[FeedEntry]:
    return FeedEntry.objects.filter(club=club_id, position__lt=WAITING)


def last_position(club_id: UUID) -> int | None:
    return numbered(club_id).order_by("-position").values_list("position", flat=True).first()


def number_waiting(club_id: UUID) -> None:
    waiting = FeedEntry.objects.filter(club=club_id, position=WAITING)
    if not is_settled(club_id):
        waiting = waiting.exclude(kind__in={kind.name for kind in kinds() if kind.settled})
    if not waiting.exists():
        return
    with transaction.atomic():
        lock_feed(club_id)
        same = [F("kind"), F("object_id"), F("only_for")]
        repeats = waiting.alias(nth=Window(RowNumber(), same, "-id")).filter(nth__gt=1)
        FeedEntry.objects.filter(id__in=repeats.values("id")).delete()
        # With "+ 0", the database cannot look for them along the ids of all clubs.
        ids = waiting.aggregate(first=Min(F("id") + 0), last=Max(F("id") + 0))
        if ids["first"] is not None:
            start = max((last_position(club_id) or 0) + 1, _position_at(timezone.now()))
            # One that commits just now with a lower id would land before the start. It waits.
            waiting.filter(id__range=(ids["first"], ids["last"])).update(
                position=F("id") + (start - ids["first"])
            )


def tidy() -> None:
    """A cursor that was current within `KEPT` stays valid, so the last older entry stays too."""
    waiting = FeedEntry.objects.filter(position=WAITING)
    for club_id in waiting.values_list("club", flat=True).distinct():
        number_waiting(club_id)
    old = FeedEntry.objects.filter(position__lt=_position_at(timezone.now() - KEPT))
    later = old.filter(club=OuterRef("club"), position__gt=OuterRef("position"))
    old.filter(Exists(later)).delete()


def _position_at(moment: datetime) -> int:
    return int(moment.timestamp() * 1_000_000)

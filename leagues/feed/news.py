"""A club has news whenever its feed gains an entry, and when its settlement begins or ends."""

from collections.abc import Collection
from uuid import UUID

from django.db.models import Count, Exists, OuterRef, Subquery

from clubs.base.news import Marks
from clubs.models import Change, Club
from leagues.feed.models import WAITING, FeedEntry

_entries = FeedEntry.objects.filter(club=OuterRef("pk"))
# Ids would not do, because a lower one may commit later. The count grows until entries are
# numbered, and then the last position does.
_clubs = Club.objects.order_by().values_list(
    "id",
    Subquery(_entries.filter(position__lt=WAITING).order_by("-position").values("position")[:1]),
    Subquery(_entries.filter(position=WAITING).values("club").annotate(n=Count("*")).values("n")),
    Exists(Change.objects.filter(club=OuterRef("pk"))),
)


def _feed_ends(topics: Collection[UUID]) -> dict[UUID, object]:
    return {id: mark for id, *mark in _clubs.filter(id__in=topics)}


MARKS = Marks(_feed_ends)

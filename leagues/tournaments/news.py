"""A table has news of its own, so that a hall's cards do not all wake for each other's games."""

from collections.abc import Collection
from uuid import UUID

from django.db.models import Count, OuterRef, Q, Subquery, Sum

from clubs.base.news import Marks
from leagues.tournaments.models import Session, Table

_sessions = Session.objects.filter(tournament=OuterRef("session__tournament")).order_by()
_tables = (
    Table.objects.order_by()
    .values("id", "players", "left", "closed", "awaited", "card_salt", "keeper", "session__ends_at")
    .annotate(
        draws=Subquery(_sessions.values("tournament").annotate(n=Count("*")).values("n")),
        begun=Count("games"),
        # The moves of a running game are its own news.
        ended=Sum("games__game__version", filter=Q(games__game__status__in=["finished", "void"])),
    )
)


def _states(topics: Collection[UUID]) -> dict[UUID, object]:
    return {mark["id"]: mark for mark in _tables.filter(id__in=topics)}


MARKS = Marks(_states)

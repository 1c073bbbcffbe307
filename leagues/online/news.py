"""A covered round has news with every move, and a table when people come, go or start a game."""

from collections.abc import Collection
from uuid import UUID

from clubs.base.news import Marks
from leagues.online.models import CoveredRound, OnlineTable


def _revisions(topics: Collection[UUID]) -> dict[UUID, int]:
    rounds = CoveredRound.objects.filter(game__in=topics).values_list("game", "revision")
    tables = OnlineTable.objects.filter(id__in=topics).order_by().values_list("id", "revision")
    return dict(rounds.union(tables, all=True))


MARKS = Marks(_revisions)

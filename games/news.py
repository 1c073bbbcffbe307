"""A game has news with every entry."""

from collections.abc import Collection
from uuid import UUID

from clubs.base.news import Marks
from games.models import Game


def _versions(topics: Collection[UUID]) -> dict[UUID, int]:
    return dict(Game.with_tournaments.filter(id__in=topics).order_by().values_list("id", "version"))


MARKS = Marks(_versions)

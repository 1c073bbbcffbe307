"""Who sits at a table, for `seats.html`."""

from collections.abc import Mapping
from typing import NamedTuple
from uuid import UUID

from django.utils.translation import ngettext, pgettext

from leagues.tournaments.services.tables import Progress


class Seat(NamedTuple):
    name: str
    is_in: bool
    lives: int | None


def seats_at(progress: Progress, names: Mapping[UUID, str]) -> list[Seat]:
    lives = progress.lives or {}
    players = map(UUID, progress.table.players)
    return [Seat(names[id], id in progress.playing, lives.get(id)) for id in players]


def lives_in_words(count: int | None) -> str:
    if not count:
        return pgettext("of a tournament", "out")
    return ngettext("%(count)d life", "%(count)d lives", count) % {"count": count}

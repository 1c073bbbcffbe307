"""Fines and prices belong to a feature above this one, whose `counted.py` tells of them."""

from collections.abc import Sequence
from datetime import date
from functools import cache
from types import ModuleType
from uuid import UUID

from clubs.base.features import feature_modules
from leagues.events.base import GivenFine
from leagues.events.lines import Line
from leagues.settlement.played import PlayedGame


@cache
def _sources() -> list[ModuleType]:
    return feature_modules("counted")


def given_fines(club_id: UUID, day: date) -> list[GivenFine]:
    """Return the fines of this date's evening, with merged players under the id that counts."""
    return [fine for source in _sources() for fine in source.given_fines(club_id, day)]


def fine_type_names(club_id: UUID) -> dict[str, str]:
    return {
        id: name for source in _sources() for id, name in source.fine_type_names(club_id).items()
    }


def cents_charged(club_id: UUID, day: date, games: Sequence[PlayedGame]) -> dict[UUID, int]:
    """Return what this date costs each player. What they win or are owed is not set off."""
    return {
        player: cents
        for source in _sources()
        for player, cents in source.cents_charged(club_id, day, games).items()
    }


def priced_lines(club_id: UUID, day: date) -> list[Line]:
    return [line for source in _sources() for line in source.priced_lines(club_id, day)]


def euros(cents: int) -> str:
    """Write an amount that `cents_charged` gave."""
    return str(_sources()[0].euros(cents))

"""Fines belong to a feature that stands above this one. Its `counted.py` tells of them."""

from datetime import date
from functools import cache
from types import ModuleType
from uuid import UUID

from clubs.base.features import feature_modules
from leagues.events.base import GivenFine


@cache
def _sources() -> list[ModuleType]:
    return feature_modules("counted")


def given_fines(club_id: UUID, day: date) -> list[GivenFine]:
    """Those given for an evening of this date, with merged players under the id that counts."""
    return [fine for source in _sources() for fine in source.given_fines(club_id, day)]


def fine_type_names(club_id: UUID) -> dict[str, str]:
    return {
        id: name for source in _sources() for id, name in source.fine_type_names(club_id).items()
    }

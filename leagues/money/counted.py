"""Fines and costs, for the points and records that count them. See `leagues.events.fines`."""

from datetime import date
from uuid import UUID

from leagues.events.base import GivenFine
from leagues.money.services.evening_costs import costs_of, priced_lines
from leagues.money.services.fines import fine_type_names, fines_of
from leagues.money.services.units import format_amount

__all__ = ["costs_of", "fine_type_names", "format_amount", "given_fines", "priced_lines"]


def given_fines(club_id: UUID, day: date) -> list[GivenFine]:
    fines = fines_of(club_id, day).filter(evening__isnull=False)
    rows = fines.values_list("player", "player__merged_into", "fine_type", "created_at")
    return [GivenFine(kept or player, kind, at) for player, kept, kind, at in rows]

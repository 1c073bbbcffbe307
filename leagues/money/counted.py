"""Fines and costs, for the points and records that count them. See `leagues.events.fines`."""

from collections.abc import Sequence
from datetime import date
from uuid import UUID

from leagues.events.base import GivenFine
from leagues.events.lines import Line
from leagues.money.models import CENT
from leagues.money.services.fines import fine_type_names, fines_of
from leagues.money.services.tabs import costs_so_far
from leagues.money.services.tariffs import terms_on
from leagues.money.services.units import format_amount
from leagues.settlement.played import PlayedGame

__all__ = ["cents_charged", "euros", "fine_type_names", "given_fines", "priced_lines"]


def given_fines(club_id: UUID, day: date) -> list[GivenFine]:
    fines = fines_of(club_id, day).filter(evening__isnull=False)
    rows = fines.values_list("player", "player__merged_into", "fine_type", "created_at")
    return [GivenFine(kept or player, kind, at) for player, kept, kind, at in rows]


def cents_charged(club_id: UUID, day: date, games: Sequence[PlayedGame]) -> dict[UUID, int]:
    costs = costs_so_far(club_id, day, games)
    return {player: cost.pays[CENT] for player, cost in costs.items() if CENT in cost.pays}


def priced_lines(club_id: UUID, day: date) -> list[Line]:
    return terms_on(club_id, day).lines


def euros(cents: int) -> str:
    return format_amount(cents, CENT)

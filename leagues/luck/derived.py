"""Luck's part of the settlement: it only notes that the figures are stale. The preparer counts."""

from collections.abc import Iterable, Sequence
from datetime import date
from uuid import UUID

from django.db.models import F

from leagues.luck.audit import differences
from leagues.luck.models import ClubLuck, GameLuck, SeasonLuck
from leagues.settlement.features import writing
from leagues.settlement.played import PlayedGame

NAME = "luck"
# Luck's rows carry `LUCK_VERSION`, so that a new model does not rebuild every club's ledger.
VERSION = "1"
__all__ = ["days", "differences", "next_due", "settle_club", "settle_day"]


def days(club_id: UUID, first: date, last: date, player: UUID | None) -> Iterable[date]:
    return ()


def settle_day(club_id: UUID, day: date, games: Sequence[PlayedGame]) -> None:
    """The preparer finds the changed games by their versions."""


def settle_club(club_id: UUID, *, terms_changed: bool, rebuilding: bool) -> None:
    club = ClubLuck.objects.filter(club=club_id)
    if club.exists():
        with writing(club_id):
            club.update(settlements=F("settlements") + 1)
            if rebuilding:
                GameLuck.objects.filter(game__club=club_id).delete()
                SeasonLuck.objects.filter(club=club_id).delete()


def next_due(club_id: UUID) -> None:
    """Luck follows from the games alone."""

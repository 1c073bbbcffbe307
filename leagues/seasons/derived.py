"""The seasons' part of the settlement: the counts of each day, and the tables folded from them."""

from collections.abc import Iterable, Sequence
from datetime import date
from uuid import UUID

from leagues.events.base import ON_RECORD
from leagues.events.vocabulary import EVENTS
from leagues.seasons import folding
from leagues.seasons.audit import differences
from leagues.seasons.counting import COLUMNS, count_day
from leagues.seasons.models import DayCounts
from leagues.seasons.people import forget_anonymised
from leagues.seasons.totals import EVENING_RECORDS
from leagues.settlement.features import writing
from leagues.settlement.played import PlayedGame

NAME = "standings"
# Raise the number when a count keeps its key and changes its meaning.
VERSION = ",".join(["5", *EVENTS, *ON_RECORD, *EVENING_RECORDS])
__all__ = ["days", "differences", "next_due", "settle_club", "settle_day"]


def days(club_id: UUID, first: date, last: date, player: UUID | None) -> Iterable[date]:
    counted = DayCounts.objects.filter(club_id=club_id, date__range=(first, last))
    return () if player else counted.values_list("date", flat=True)


def settle_day(club_id: UUID, day: date, games: Sequence[PlayedGame]) -> None:
    stored = DayCounts.objects.filter(club_id=club_id, date=day)
    counted = count_day(club_id, day, games)
    if counted != stored.values(*COLUMNS).first():
        with writing(club_id):
            if counted is None:
                stored.delete()
            elif not stored.update(**counted):
                DayCounts.objects.create(club_id=club_id, date=day, **counted)
            folding.mark_stale(club_id, day)


def settle_club(club_id: UUID, *, terms_changed: bool, rebuilding: bool) -> None:
    if terms_changed:
        forget_anonymised(club_id)
    folding.fold_tables(club_id, guests_changed=terms_changed, from_scratch=rebuilding)


def next_due(club_id: UUID) -> None:
    """Tables follow from the games alone."""

"""The all-time records that an evening broke, in one notice once it is over. A key is its date."""

from collections.abc import Iterator
from datetime import date

from django.utils.translation import gettext as _

from clubs.models import Club, Player
from games.models import Game
from leagues.notices.kinds.base import Cause, Message
from leagues.notices.kinds.evening_result import NEWS_FOR, evenings_over
from leagues.seasons.services.statistics import Record, statistics

NEEDS_SETTLEMENT = True
# Whoever never misses an evening would break it every week.
NO_NEWS = {"attendance_streak"}


def causes(club: Club) -> Iterator[Cause]:
    for day, over_at in evenings_over(club):
        if _broken_on(club, day):
            yield Cause(day.isoformat(), over_at + NEWS_FOR, over_at)


def message(club: Club, player: Player | None, key: str) -> Message | None:
    lines = [
        f"{record.label}: {', '.join(holder.name for holder in record.holders)} ({record.value})"
        for record in _broken_on(club, date.fromisoformat(key))
    ]
    return Message(_("A record is broken"), lines, "season/records/?season=all") if lines else None


def _broken_on(club: Club, day: date) -> list[Record]:
    """Equalling a record does not break it, and a club's first evening has none to break."""
    if not club.games.filter(evening__date__lt=day, status=Game.Status.FINISHED).exists():
        return []
    return [
        record
        for record in statistics(club.pk).records
        if record.key not in NO_NEWS and {holder.first_on for holder in record.holders} == {day}
    ]

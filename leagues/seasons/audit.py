"""Comparing a club's stored counts and tables with what its games say. Nothing is written."""

from collections import Counter
from collections.abc import Iterator
from copy import deepcopy
from uuid import UUID

import msgspec

from games.models import Evening
from leagues.seasons.counting import COLUMNS, count_day
from leagues.seasons.folding import Fold, days_of
from leagues.seasons.models import CoursePoint, DayCounts, Season, Standings
from leagues.seasons.people import people
from leagues.seasons.ranking import Places, RankedPlayer
from leagues.seasons.totals import Totals
from leagues.settlement.played import games_of


def differences(club_id: UUID) -> Iterator[str]:
    yield from _day_differences(club_id)
    for season in [None, *Season.objects.filter(club_id=club_id)]:
        name = season.name if season else "All time"
        for difference in _table_differences(club_id, season):
            yield f"{name}: {difference}"


def _day_differences(club_id: UUID) -> Iterator[str]:
    stored = DayCounts.objects.filter(club_id=club_id)
    days = {*Evening.objects.filter(club_id=club_id).values_list("date", flat=True)}
    for day in sorted(days.union(stored.values_list("date", flat=True))):
        counted = count_day(club_id, day, games_of(club_id, day))
        if counted != stored.filter(date=day).values(*COLUMNS).first():
            yield f"{day}: the evening's counts differ from its games."


def _table_differences(club_id: UUID, season: Season | None) -> Iterator[str]:
    stored = Standings.objects.filter(club_id=club_id, season=season).first() or Standings()
    course = CoursePoint.objects.filter(standings__club_id=club_id, standings__season=season)
    stored_points = course.order_by("date").values_list("date", "places").iterator(100)
    fold, before = Fold.of(club_id, season), Totals()
    days = days_of(club_id, season, fold.formula)
    last_day = days.values_list("date", flat=True).last()
    course_fits = True
    for stored_day in days.iterator(100):
        if stored_day.date == last_day:
            before = deepcopy(fold.totals)
        places = fold.add(stored_day)
        day, stored_places = next(stored_points, (None, None))
        course_fits &= day == stored_day.date and _holds(stored_places, Places, places)

    if list(stored_points) or not course_fits:
        yield "the course of the table differs from its evenings."
    if not _holds(stored.rows, list[RankedPlayer], fold.table(before)):
        yield "the standings differ from their evenings."
    if not (
        _holds(stored.totals, Totals, fold.totals) and _holds(stored.checkpoint, Totals, before)
    ):
        yield "the statistics differ from their evenings."
    if season and season.frozen and not _frozen_fits(club_id, season.frozen["rows"], fold.totals):
        yield "the frozen table differs from the games of the season."


def _holds(stored: object, kind: object, expected: object) -> bool:
    try:
        return bool(msgspec.convert(stored, kind) == expected)
    except msgspec.ValidationError:
        return False


def _frozen_fits(club_id: UUID, rows: object, totals: Totals) -> bool:
    """Ranks may rightly differ, since guests join and spellings merge. What was played may not."""
    who = people(club_id)
    frozen: Counter[tuple[str, str]] = Counter()
    played: Counter[tuple[str, str]] = Counter()
    for event in ("games", "games_lost", "halves_lost"):
        for row in msgspec.convert(rows, list[RankedPlayer]):
            frozen[str(who[row.player].id), event] += getattr(row, event)
        for player, career in totals.careers.items():
            played[player, event] += career.counts.get(event, 0)
    return frozen == played

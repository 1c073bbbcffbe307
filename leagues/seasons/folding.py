"""Keeping the stored tables in step with the tallies. Writers hold the books lock."""

from copy import deepcopy
from dataclasses import dataclass, field
from datetime import date
from uuid import UUID

import msgspec
from django.db.models import Q, QuerySet

from clubs.models import Player
from leagues.seasons import ranking
from leagues.seasons.formulas import Formula, formula_of
from leagues.seasons.models import CoursePoint, Season, Standings, Tally
from leagues.seasons.tallies import EveningTally
from leagues.seasons.totals import Totals

EVENINGS_A_STEP = 50


@dataclass
class Fold:
    """A table in the making."""

    formula: Formula
    guests: set[str]
    totals: Totals = field(default_factory=Totals)

    @classmethod
    def start(cls, club_id: UUID, formula: Formula, last: date) -> "Fold":
        """Who is a guest goes by the table's last day, so joining later rewrites no old season."""
        if formula.rank_guests:
            return cls(formula, set())
        ever = Player.objects.filter(Q(guest=True) | Q(guest_until__gte=last), club_id=club_id)
        return cls(
            formula, {str(p.id) for p in ever.prefetch_related("periods") if p.is_guest_on(last)}
        )

    @classmethod
    def of(cls, club_id: UUID, season: Season | None) -> "Fold":
        return cls.start(club_id, formula_of(season), season.ends_on if season else date.max)

    def add(self, tally: Tally) -> ranking.Places:
        evening = msgspec.convert(tally.evening, EveningTally)
        self.totals.add_evening(tally.date, evening, self.formula, self.guests)
        return ranking.places(self.totals, self.formula, self.guests)

    def table(self, before: Totals) -> list[ranking.Standing]:
        return ranking.table(self.totals, before, self.formula, self.guests)


def tallies_of(club_id: UUID, season: Season | None) -> QuerySet[Tally]:
    tallies = Tally.objects.filter(club_id=club_id).order_by("date")
    return tallies.filter(date__range=(season.starts_on, season.ends_on)) if season else tallies


def add_missing_tables(club_id: UUID) -> None:
    present = set(Standings.objects.filter(club_id=club_id).values_list("season_id", flat=True))
    seasons = Season.objects.filter(club_id=club_id).values_list("id", flat=True)
    for season_id in {None, *seasons} - present:
        Standings.objects.create(club_id=club_id, season_id=season_id)


def mark_stale(club_id: UUID, first: date, last: date) -> None:
    """The tables that cover any of these days must be folded again."""
    covering = Q(season=None) | Q(season__starts_on__lte=last, season__ends_on__gte=first)
    tables = Standings.objects.filter(covering, club_id=club_id)
    start_over(tables.exclude(checkpoint_on__lt=first))
    tables.update(stale=True)


def start_over(tables: QuerySet[Standings]) -> None:
    tables.update(stale=True, checkpoint={}, checkpoint_on=None)


def advance(club_id: UUID) -> bool:
    """Take one stale table a short step further. False if none is stale."""
    stale = Standings.objects.filter(club_id=club_id, stale=True).select_related("season")
    table = stale.defer("rows", "totals", "season__frozen").first()
    if table is None:
        return False
    tallies, course = tallies_of(club_id, table.season), table.course.all()
    if table.checkpoint_on:
        tallies = tallies.filter(date__gt=table.checkpoint_on)
        course = course.filter(date__gt=table.checkpoint_on)
    ahead = list(tallies[: EVENINGS_A_STEP + 1])
    if table.checkpoint_on and not ahead:
        # The last evening is gone, so the checkpoint no longer lies before the last one.
        start_over(Standings.objects.filter(pk=table.pk))
        return True

    fold = Fold.of(club_id, table.season)
    fold.totals = msgspec.convert(table.checkpoint, Totals)
    points = {}
    for tally in ahead[:-1]:
        points[tally.date] = fold.add(tally)
        table.checkpoint_on = tally.date
    table.checkpoint = msgspec.to_builtins(fold.totals)
    if len(ahead) > EVENINGS_A_STEP:
        course = course.filter(date__lte=table.checkpoint_on)
    else:
        before = deepcopy(fold.totals)
        points.update({tally.date: fold.add(tally) for tally in ahead[-1:]})
        table.rows = msgspec.to_builtins(fold.table(before))
        table.totals = msgspec.to_builtins(fold.totals)
        table.stale = False
    table.save()
    course.delete()
    CoursePoint.objects.bulk_create(
        CoursePoint(standings=table, date=day, places=places) for day, places in points.items()
    )
    return True

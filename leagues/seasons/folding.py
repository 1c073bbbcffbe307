"""Keeping the stored tables in step with each day's counts."""

from dataclasses import dataclass, field
from datetime import date
from uuid import UUID

import msgspec
from django.db.models import Q, QuerySet

from clubs.models import Player
from leagues.events.vocabulary import EVENTS, PlaceByPar
from leagues.seasons import ranking
from leagues.seasons.counting import EveningCounts, count_lines, needs_facts
from leagues.seasons.formulas import PAR, Formula, formula_of
from leagues.seasons.models import CoursePoint, DayCounts, Season, Standings
from leagues.seasons.totals import Totals
from leagues.settlement.features import writing

EVENINGS_A_STEP = 25


@dataclass
class Fold:
    """Adds evenings up into one table."""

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

    def read(self, counted: DayCounts) -> EveningCounts:
        """Read a day's counts, and add what only this table needs: its lines and the places."""
        evening = msgspec.convert(counted.evening, EveningCounts)
        there, formula = dict(evening.players), self.formula
        if lines := [line for line in formula.counted if needs_facts(line)]:
            # The fine of someone who did not play fits no evening's place, nor a best evening.
            only_there = formula.evening_places or formula.best_evenings
            for player, counts in count_lines(counted.by_facts, lines).items():
                if player in there or not only_there:
                    evening.players.setdefault(player, {}).update(counts)
        if any(isinstance(EVENTS[line.event], PlaceByPar) for line in formula.counted):
            places = PAR.places(there, self.guests)
            for player, counts in there.items():
                counts[PlaceByPar.key_of(places.get(player))] = 1
        if formula.evening_places:
            places = formula.places(there, self.guests)
            for player, counts in there.items():
                counts.update(formula.earned(places.get(player)))
        return evening

    def add(self, counted: DayCounts) -> ranking.Places:
        self.totals.add_evening(counted.date, self.read(counted), self.formula, self.guests)
        return ranking.places(self.totals, self.formula, self.guests)

    def table(self, before: Totals) -> list[ranking.RankedPlayer]:
        return ranking.table(self.totals, before, self.formula, self.guests)


def days_of(club_id: UUID, season: Season | None, formula: Formula) -> QuerySet[DayCounts]:
    days = DayCounts.objects.filter(club_id=club_id).order_by("date")
    if not formula.counts_fines:
        days = days.filter(has_games=True)
    if not any(map(needs_facts, formula.counted)):
        days = days.defer("by_facts")
    return days.filter(date__range=(season.starts_on, season.ends_on)) if season else days


def mark_stale(club_id: UUID, day: date) -> None:
    """The tables that cover this day must be folded again."""
    covering = Q(season=None) | Q(season__starts_on__lte=day, season__ends_on__gte=day)
    tables = Standings.objects.filter(covering, club_id=club_id)
    tables.filter(checkpoint_on__gte=day).update(checkpoint_on=None)
    tables.update(stale=True)


def fold_tables(club_id: UUID, *, guests_changed: bool, from_scratch: bool) -> None:
    for table in _tables(club_id):
        season = table.season
        terms = repr((season and (season.starts_on, season.ends_on), formula_of(season)))
        if from_scratch or table.terms != terms:
            table.stale, table.terms, table.checkpoint_on = True, terms, None
        table.stale = table.stale or (guests_changed and _has_other_guests(table))
        while table.stale:
            _advance(table)


def _tables(club_id: UUID) -> list[Standings]:
    """Return a table for each season and one for all time, adding any that is missing."""
    stored = Standings.objects.filter(club_id=club_id).select_related("season")
    tables = stored.defer("rows", "totals", "checkpoint", "season__frozen")
    seasons = Season.objects.filter(club_id=club_id).values_list("id", flat=True)
    if len(tables) <= seasons.count():
        with writing(club_id):
            for season_id in {None, *seasons} - {table.season_id for table in tables.all()}:
                Standings.objects.create(club_id=club_id, season_id=season_id)
        return list(tables.all())
    return list(tables)


def _has_other_guests(table: Standings) -> bool:
    guests = Fold.of(table.club_id, table.season).guests
    rows = Standings.objects.filter(pk=table.pk).values_list("rows", flat=True).first() or []
    return any((row["unranked"] == "guest") != (row["player"] in guests) for row in rows)


def _advance(table: Standings) -> None:
    """Folds some more evenings into the table, and stores it."""
    stored = Standings.objects.filter(pk=table.pk)
    fold = Fold.of(table.club_id, table.season)
    days, course = days_of(table.club_id, table.season, fold.formula), table.course.all()
    if table.checkpoint_on:
        days = days.filter(date__gt=table.checkpoint_on)
        course = course.filter(date__gt=table.checkpoint_on)
        checkpoint = stored.values_list("checkpoint", flat=True).first()
        fold.totals = msgspec.convert(checkpoint or {}, Totals)
    ahead = list(days[: EVENINGS_A_STEP + 1])
    if table.checkpoint_on and not (ahead and fold.totals.has_guests(fold.guests)):
        # The checkpoint no longer lies before the last evening, or ranks other players.
        table.checkpoint_on = None
        return

    points = {counted.date: fold.add(counted) for counted in ahead[:-1]}
    columns: dict[str, object] = {}
    checkpoint = msgspec.to_builtins(fold.totals)
    if points or not table.checkpoint_on:
        table.checkpoint_on = max(points, default=None)
        columns |= {"checkpoint": checkpoint, "checkpoint_on": table.checkpoint_on}
    table.stale = len(ahead) > EVENINGS_A_STEP
    if table.stale:
        course = course.filter(date__lte=table.checkpoint_on)
    else:
        points |= {counted.date: fold.add(counted) for counted in ahead[-1:]}
        rows = fold.table(before=msgspec.convert(checkpoint, Totals))
        columns |= {"rows": msgspec.to_builtins(rows), "totals": msgspec.to_builtins(fold.totals)}
    with writing(table.club_id):
        # Its season may have been deleted meanwhile.
        if stored.update(stale=table.stale, terms=table.terms, **columns):
            course.delete()
            CoursePoint.objects.bulk_create(
                CoursePoint(standings=table, date=day, places=places)
                for day, places in points.items()
            )

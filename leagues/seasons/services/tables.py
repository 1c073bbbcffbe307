"""Reading a table and its course. Without a season it is the all-time table."""

from dataclasses import dataclass
from datetime import date
from typing import Any, NamedTuple
from uuid import UUID

import msgspec

from clubs.models import Player
from leagues.seasons.folding import Fold, tallies_of
from leagues.seasons.formulas import PAR, formula_of
from leagues.seasons.models import CoursePoint, Scoring, Season, Standings
from leagues.seasons.ranking import Places, Standing
from leagues.seasons.totals import Totals
from leagues.settlement.services import wait_until_settled


class Person(NamedTuple):
    id: UUID
    name: str


@dataclass
class NamedStanding(Standing):
    name: str = ""


@dataclass
class Table:
    up_to_date: bool
    closed: bool
    scoring: str
    lowest_first: bool
    results: list[NamedStanding]


@dataclass
class Line:
    """One player's way through the season: a value for each date, None before the first game."""

    player: UUID
    name: str
    ranks: list[int | None]
    points: list[float | None]


@dataclass
class Course:
    up_to_date: bool
    lowest_first: bool
    dates: list[date]
    results: list[Line]


def people(club_id: UUID) -> dict[str, Person]:
    """Who stands behind each id today. A frozen table outlives renaming and merging."""
    rows = Player.objects.filter(club_id=club_id).values_list("id", "name", "merged_into_id")
    return {str(id_): Person(kept or id_, name) for id_, name, kept in rows}


def standings(club_id: UUID, season: Season | None = None) -> Table:
    closed = bool(season and season.closed)
    fresh = closed or wait_until_settled(club_id)
    rows = season.frozen["rows"] if season and season.frozen else _stored_rows(club_id, season)
    scoring = season.scoring if season else Scoring.PAR
    return Table(fresh, closed, scoring, formula_of(season).lowest_first, _named(club_id, rows))


def evening_standings(club_id: UUID, day: date) -> Table:
    """One date, ranked by par."""
    fresh = wait_until_settled(club_id)
    rows = msgspec.to_builtins(fold_evening(club_id, day).table(before=Totals()))
    return Table(fresh, False, Scoring.PAR, False, _named(club_id, rows))


def fold_evening(club_id: UUID, day: date) -> Fold:
    fold = Fold.start(club_id, PAR, day)
    for tally in tallies_of(club_id, None).filter(date=day):
        fold.add(tally)
    return fold


def course(club_id: UUID, season: Season | None = None, last: int | None = None) -> Course:
    """Ranks and points after each evening, or after only the `last` so many; leader first."""
    fresh = bool(season and season.closed) or wait_until_settled(club_id)
    if season and season.frozen:
        stored = season.frozen["course"][-(last or 0) :]
    else:
        stored = _stored_course(club_id, season, last)
    points = msgspec.convert(stored, list[tuple[date, Places]])
    final = points[-1][1] if points else {}
    who = people(club_id)
    lines = [
        Line(
            *who[player],
            ranks=[places[player][0] if player in places else None for _day, places in points],
            points=[places[player][1] if player in places else None for _day, places in points],
        )
        for player in final
    ]
    lines.sort(key=lambda line: (line.ranks[-1] is None, line.ranks[-1], line.name.casefold()))
    return Course(fresh, formula_of(season).lowest_first, [day for day, _places in points], lines)


def snapshot(season: Season) -> dict[str, Any]:
    """What closing keeps in `Season.frozen`."""
    rows = _stored_rows(season.club_id, season)
    return {"rows": rows, "course": msgspec.to_builtins(_stored_course(season.club_id, season))}


def _stored_rows(club_id: UUID, season: Season | None) -> list[Any]:
    table = Standings.objects.filter(club_id=club_id, season=season)
    return table.values_list("rows", flat=True).first() or []


def _stored_course(club_id: UUID, season: Season | None, last: int | None = None) -> list[Any]:
    points = CoursePoint.objects.filter(standings__club_id=club_id, standings__season=season)
    return list(points.order_by("-date").values_list("date", "places")[:last])[::-1]


def _named(club_id: UUID, stored: list[Any]) -> list[NamedStanding]:
    rows = msgspec.convert(stored, list[NamedStanding])
    who = people(club_id)
    for row in rows:
        survivor, row.name = who[row.player]
        row.player = str(survivor)
    ranked = sorted((row for row in rows if row.rank), key=lambda r: (r.rank, r.name.casefold()))
    return ranked + [row for row in rows if not row.rank]

"""Reading a table and its course. Without a season it is the all-time table."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from functools import cache, partial
from typing import Any
from uuid import UUID

import msgspec

from clubs.alphabet import alphabetical
from clubs.models import Club
from games.rules.names import renamed
from leagues.events.lines import Line
from leagues.events.vocabulary import EVENTS
from leagues.events.words import Words
from leagues.seasons import ranking, wording
from leagues.seasons.folding import Fold, days_of
from leagues.seasons.formulas import Formula, formula_of
from leagues.seasons.models import CoursePoint, Scoring, Season, Standings
from leagues.seasons.people import people
from leagues.seasons.presets import PRESETS
from leagues.seasons.ranking import Places
from leagues.seasons.totals import Totals
from leagues.settlement.services import wait_until_settled


@dataclass
class Part:
    """One line of how the points came about."""

    label: str
    event: str
    count: float
    weight: float
    points: float


@dataclass
class Standing(ranking.Placing):
    """`move` is the places gained with the last evening. `halves_lost` leaves finals out."""

    player: UUID
    parts: list[Part]
    name: str


@dataclass
class Leaderboard:
    """`up_to_date` is false while a settlement is outstanding."""

    up_to_date: bool
    closed: bool
    scoring: Scoring
    lowest_first: bool
    results: list[Standing]

    @property
    def leaders(self) -> list[Standing]:
        """List those in first place. Nobody leads where all share it."""
        first = [row for row in self.results if row.rank == 1]
        return first if len(first) < len(self.results) else []


@dataclass
class CourseLine:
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
    results: list[CourseLine]


def standings(club_id: UUID, season: Season | None = None) -> Leaderboard:
    closed = bool(season and season.closed)
    fresh = closed or wait_until_settled(club_id)
    rows = season.frozen["rows"] if season and season.frozen else _stored_rows(club_id, season)
    scoring = Scoring(season.scoring) if season else Scoring.PAR
    formula = formula_of(season)
    return Leaderboard(
        fresh, closed, scoring, formula.lowest_first, named(club_id, formula, rows, season)
    )


def evening_standings(club_id: UUID, day: date, season: Season | None = None) -> Leaderboard:
    """Rank one date by par, or by what ranks an evening in this season."""
    fresh, formula = wait_until_settled(club_id), formula_of(season).of_one_evening
    rows = msgspec.to_builtins(fold_evening(club_id, day, season).table(before=Totals()))
    scoring = Scoring(season.scoring) if season else Scoring.PAR
    return Leaderboard(fresh, False, scoring, formula.lowest_first, named(club_id, formula, rows))


def fold_evening(club_id: UUID, day: date, season: Season | None = None) -> Fold:
    formula = formula_of(season).of_one_evening
    fold = Fold.start(club_id, formula, season.ends_on if season else day)
    for counted in days_of(club_id, None, formula).filter(date=day):
        fold.add(counted)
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
    who = people(club_id, season)
    lines = [
        CourseLine(
            *who[player],
            ranks=[places[player][0] if player in places else None for _day, places in points],
            points=[places[player][1] if player in places else None for _day, places in points],
        )
        for player in final
    ]
    lines.sort(key=lambda line: (line.ranks[-1] is None, line.ranks[-1], alphabetical(line.name)))
    return Course(fresh, formula_of(season).lowest_first, [day for day, _places in points], lines)


def snapshot(season: Season) -> dict[str, Any]:
    """Return what closing keeps in `Season.frozen`."""
    rows = _stored_rows(season.club_id, season)
    return {"rows": rows, "course": msgspec.to_builtins(_stored_course(season.club_id, season))}


def stored_totals(club_id: UUID, season: Season | None) -> Totals:
    if season and season.frozen and "totals" in season.frozen:
        return msgspec.convert(season.frozen["totals"], Totals)
    table = Standings.objects.filter(club_id=club_id, season=season)
    return msgspec.convert(table.values_list("totals", flat=True).first() or {}, Totals)


def _stored_rows(club_id: UUID, season: Season | None) -> list[Any]:
    table = Standings.objects.filter(club_id=club_id, season=season)
    return table.values_list("rows", flat=True).first() or []


def _stored_course(club_id: UUID, season: Season | None, last: int | None = None) -> list[Any]:
    points = CoursePoint.objects.filter(standings__club_id=club_id, standings__season=season)
    return list(points.order_by("-date").values_list("date", "places")[:last])[::-1]


def named(
    club_id: UUID, formula: Formula, stored: list[Any], season: Season | None = None
) -> list[Standing]:
    """Give stored rows their players' names and their lines' labels."""
    who, words = people(club_id, season), wording.words_for(club_id, formula)
    label = cache(partial(wording.part_label, words, formula))
    rows = []
    for row in stored:
        parts = [
            part | {"label": label(Line.of(part | part.get("filters", {})))}
            for part in row["parts"]
        ]
        player, name = who[row["player"]]
        shown = row | {"player": str(player), "name": name, "parts": parts}
        rows.append(msgspec.convert(shown, Standing))
    ranked = sorted((row for row in rows if row.rank), key=lambda r: (r.rank, alphabetical(r.name)))
    return ranked + [row for row in rows if not row.rank]


def event_labels(club_id: UUID) -> dict[str, str]:
    return in_the_clubs_words(club_id, {key: event.label for key, event in EVENTS.items()})


def in_the_clubs_words(club_id: UUID, labels: Mapping[str, object]) -> dict[str, str]:
    hand_names = Club.objects.values_list("hand_names", flat=True).get(id=club_id)
    return {key: renamed(label, hand_names) for key, label in labels.items()}


def explain_scoring(season: Season | None) -> list[str]:
    """How this table's points and ranks come about, in sentences."""
    formula = formula_of(season)
    if season and season.scoring not in PRESETS:
        words = wording.words_for(season.club_id, formula)
        said = wording.line_sentences(words, formula)
    else:
        words, said = Words(), [f"{Scoring(season.scoring if season else Scoring.PAR).label}."]
    return [*said, *wording.ranking_sentences(words, formula), *wording.option_sentences(formula)]

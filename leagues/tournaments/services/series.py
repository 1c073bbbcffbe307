"""A series adds up the places of its finished tournaments."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from uuid import UUID

import msgspec
from django.db import transaction
from django.utils.translation import gettext as _

from clubs.alphabet import alphabetical
from clubs.base.access import absent, require
from clubs.base.locks import lock_club
from clubs.base.refusals import Invalid, save_checked
from clubs.models import Role, User
from clubs.names import tidy
from leagues.events.ranks import ranks
from leagues.settlement.services import wait_until_settled
from leagues.tournaments.models import MOST_ENTRANTS, MOST_IN_A_SERIES, Ranking, Series, Tournament
from leagues.tournaments.outcome import Outcome
from leagues.tournaments.services.people import appearances

MOST_POINTS = 10_000


@dataclass
class SeriesPart:
    tournament: UUID
    player: UUID
    rank: int
    points: int
    counted: bool = True


@dataclass
class SeriesResult:
    rank: int
    name: str
    points: int
    parts: list[SeriesPart]


@dataclass
class SeriesStandings:
    """`tournaments` are those that are finished, oldest first."""

    up_to_date: bool
    tournaments: list[UUID]
    results: list[SeriesResult]


@transaction.atomic
def save_series(
    user: User | None, series: Series, tournaments: Collection[UUID] | None = None
) -> Series:
    """`tournaments` are all that count in it. They stay in whatever other series they are in."""
    require(user, series.club_id, Role.OWNER)
    lock_club(series.club_id)
    if not series._state.adding and not Series.objects.filter(id=series.id).exists():
        raise absent()
    series.name, series.places = tidy(series.name), series.places or []
    check_places(series)
    save_checked(series)
    if tournaments is not None:
        _count_in(series, set(tournaments))
    return series


def _count_in(series: Series, ids: set[UUID]) -> None:
    if len(ids) > MOST_IN_A_SERIES:
        detail = _("A series has at most %(most)s tournaments.") % {"most": MOST_IN_A_SERIES}
        raise Invalid("series_full", detail, "tournaments")
    chosen = Tournament.objects.filter(club=series.club_id, id__in=ids)
    if chosen.count() < len(ids):
        raise absent("tournaments")
    series.tournaments.exclude(id__in=ids).update(series=None)
    series.shared.exclude(tournament__in=ids).delete()
    for tournament in chosen.exclude(id__in=series.all_tournaments()):
        if tournament.series_id:
            series.shared.create(tournament=tournament)
        else:
            chosen.filter(id=tournament.id).update(series=series)


def check_places(series: Series) -> None:
    places = series.places
    if not (
        isinstance(places, list)
        and len(places) <= MOST_ENTRANTS
        and all(type(points) is int and 0 <= points <= MOST_POINTS for points in places)
    ):
        detail = _("Give a list of whole numbers from 0 to %(most)s, the winner's first.")
        raise Invalid("invalid", detail % {"most": MOST_POINTS}, "places")
    if places != sorted(places, reverse=True):
        raise Invalid("invalid", _("A worse place cannot earn more than a better one."), "places")


@transaction.atomic
def delete_series(user: User | None, series: Series) -> None:
    """Delete the series and keep its tournaments."""
    require(user, series.club_id, Role.OWNER)
    lock_club(series.club_id)
    series.delete()


def series_standings(series: Series) -> SeriesStandings:
    up_to_date = wait_until_settled(series.club_id)
    person = {(one.tournament, one.player): (one.person, one.name) for one in appearances(series)}
    rankings = Ranking.objects.filter(
        tournament__in=series.all_tournaments(), outcome__finished=True
    )
    in_order = rankings.order_by("tournament__date", "tournament__created_at")
    finished, names, parts = [], {}, defaultdict(list)
    for tournament, stored in in_order.values_list("tournament", "outcome"):
        finished.append(tournament)
        rows = msgspec.convert(stored, Outcome).rows
        all_ranks = sorted(row.rank for row in rows)
        for row in (row for row in rows if (tournament, row.player) in person):
            key, name = person[tournament, row.player]
            names[key] = name
            points = _points(series, row.rank, all_ranks)
            parts[key].append(SeriesPart(tournament, row.player, row.rank, points))
    totals = {key: _add_the_best(own, series.best) for key, own in parts.items()}
    results = [
        SeriesResult(rank, names[key], totals[key], parts[key])
        for key, rank in ranks({key: -total for key, total in totals.items()}).items()
    ]
    results.sort(key=lambda result: (result.rank, alphabetical(result.name)))
    return SeriesStandings(up_to_date, finished, results)


def _points(series: Series, rank: int, all_ranks: list[int]) -> int:
    if not series.places:
        return 1 + len(all_ranks) - bisect_right(all_ranks, rank)
    return int(series.places[rank - 1]) if rank <= len(series.places) else 0


def _add_the_best(parts: list[SeriesPart], best: int | None) -> int:
    for part in sorted(parts, key=lambda part: -part.points)[best or len(parts) :]:
        part.counted = False
    return sum(part.points for part in parts if part.counted)

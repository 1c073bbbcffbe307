"""Counts a club's luck: reviews the games that are new or have changed, and adds up the seasons."""

import time
from collections.abc import Callable
from typing import TYPE_CHECKING, Any
from uuid import UUID

import msgspec
from django.db.models import Exists, F, OuterRef, Q, QuerySet
from django.utils import timezone

from clubs.base.snapshot import snapshot
from clubs.people.services import merged_ids
from games.models import Game, Roll
from games.odds import Setup, limit_of, setup_of, states_of
from games.replay import log_of
from leagues.luck import store
from leagues.luck.figures import Counted, Share, shares_of, totals_of
from leagues.luck.models import LUCK_VERSION, ClubLuck, GameLuck, SeasonLuck
from leagues.seasons.models import Season
from leagues.settlement.features import writing

if TYPE_CHECKING:
    from games.odds.tables import Tables

SECONDS_A_TURN = 2
IS_COUNTED = Q(luck__game_version=F("version"), luck__version=LUCK_VERSION)


def games_with_rolls(club_id: UUID) -> QuerySet[Game]:
    has_rolls = Exists(Roll.objects.filter(game=OuterRef("pk")))
    return Game.objects.filter(has_rolls, club=club_id, status=Game.Status.FINISHED)


def take_turn(club: ClubLuck) -> None:
    """Count the club's luck. With much to do, stop after a while and queue behind the others."""
    if not _count_games(club.club_id, time.monotonic() + SECONDS_A_TURN):
        club.update(due_at=timezone.now(), attempts=0)
        return
    rows = [
        SeasonLuck(club_id=club.club_id, season_id=season, totals=totals)
        for season, totals in totals_by_season(club.club_id).items()
    ]
    with writing(club.club_id):
        SeasonLuck.objects.filter(club=club.club_id).delete()
        SeasonLuck.objects.bulk_create(rows)
        # `settlements` was read before the games, so a change since then leaves the club stale.
        club.update(counted=club.settlements, version=LUCK_VERSION, due_at=None, attempts=0)


def _count_games(club_id: UUID, deadline: float) -> bool:
    """Whether all are counted now."""
    waiting = games_with_rolls(club_id).exclude(IS_COUNTED).values_list("id", "seating")
    # Games of one size share their tables, which are then loaded once.
    in_order = [game for game, seating in sorted(waiting, key=lambda each: len(each[1]))]
    counted: list[GameLuck] = []
    for game_id in in_order:
        if counted and time.monotonic() > deadline:
            break
        game = Game.objects.get(id=game_id)
        luck = GameLuck(game=game, game_version=game.version, version=LUCK_VERSION)
        luck.shares = shares_as_stored(game, _stored_or_prepared)
        counted.append(luck)
    with writing(club_id):
        GameLuck.objects.bulk_create(
            counted,
            batch_size=200,
            update_conflicts=True,
            unique_fields=["game"],
            update_fields=["game_version", "version", "shares"],
        )
    return len(counted) == len(in_order)


def _stored_or_prepared(setup: Setup) -> "Tables":
    while (tables := store.find(setup)) is None:
        store.prepare(store.order(setup))
    return tables


def shares_as_stored(game: Game, tables_for: Callable[[Setup], "Tables"]) -> Any:
    from games.odds.review import review_of

    log = log_of(game)
    states = states_of(log)
    if game.status != Game.Status.FINISHED or limit_of(*states):
        return {}
    return msgspec.to_builtins(shares_of(review_of(log, tables_for(setup_of(*states))), log))


@snapshot()
def totals_by_season(club_id: UUID) -> dict[UUID | None, Any]:
    """Add up the luck of each season, for storing. The key None stands for all time."""
    who = {str(old): str(kept) for old, kept in merged_ids(club_id).items()}
    in_order = games_with_rolls(club_id).filter(IS_COUNTED)
    in_order = in_order.order_by("evening__date", "evening__created_at", "evening_id", "number")
    games = [
        Counted(game, day, {who[p]: msgspec.convert(share, Share) for p, share in shares.items()})
        for game, day, shares in in_order.values_list("id", "evening__date", "luck__shares")
    ]
    seasons = Season.objects.filter(club=club_id).values_list("id", "starts_on", "ends_on")
    totals = {
        season: totals_of(game for game in games if first <= game.day <= last)
        for season, first, last in seasons
    }
    return {
        season: msgspec.to_builtins(each)
        for season, each in [(None, totals_of(games)), *totals.items()]
    }

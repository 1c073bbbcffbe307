"""What a member comes for between evenings. All of it is read from stored figures."""

import datetime
from dataclasses import dataclass
from uuid import UUID

from clubs.models import Club, Player
from games.models import Game
from games.tonight import tonight_at
from leagues.money.services.closings import closing_of
from leagues.money.services.tabs import Cost, Tab, booked_costs, tab_of
from leagues.planning.services.dates import coming
from leagues.seasons.models import Scoring
from leagues.seasons.services.current import current_season, is_over
from leagues.seasons.services.evenings import last_day_played, result_on
from leagues.seasons.services.tables import Leaderboard, Standing, standings
from leagues.settlement.services import wait_until_settled


@dataclass
class SeasonOverview:
    """Without an `id` it is the all-time table. `own` is null until the member has a game in it."""

    id: UUID | None
    name: str | None
    is_over: bool
    scoring: Scoring
    leaders: list[Standing]
    own: Standing | None


@dataclass
class LastEvening:
    """This is the latest date with a finished game, which may be tonight."""

    id: UUID
    date: datetime.date
    is_closed: bool
    winners: list[Standing]
    own: Standing | None
    cost: Cost | None


@dataclass
class NextEvening:
    """`coming` is the member's answer, or null without one. A no until `deadline` excuses."""

    id: UUID
    starts_at: datetime.datetime
    venue: str
    host: UUID | None
    deadline: datetime.datetime
    coming: bool | None


@dataclass
class Overview:
    """For a user without a player, all that would be their own is null."""

    up_to_date: bool
    player: UUID | None
    running_games: list[UUID]
    games_tonight: int  # those that are finished
    tab: Tab | None
    season: SeasonOverview
    last_evening: LastEvening | None


def overview(club: Club, player: Player | None) -> Overview:
    fresh, games = wait_until_settled(club.pk), tonight_at(club).games
    season = current_season(club)
    table = standings(club.pk, season)
    return Overview(
        up_to_date=fresh,
        player=player.pk if player else None,
        running_games=[game.pk for game in games if game.status == Game.Status.PLAYING],
        games_tonight=sum(game.status == Game.Status.FINISHED for game in games),
        tab=tab_of(player) if player else None,
        season=SeasonOverview(
            id=season.pk if season else None,
            name=season.name if season else None,
            is_over=is_over(season, club.today()),
            scoring=table.scoring,
            leaders=table.leaders,
            own=_own(table, player),
        ),
        last_evening=_last_evening(club, player),
    )


def next_evening(club: Club, player: Player | None) -> NextEvening | None:
    planned = coming(club).filter(called_off=False).first() if club.calendar else None
    if planned is None:
        return None
    own = (one.coming for one in planned.standing_answers if player and one.player_id == player.pk)
    when, where = planned.starts_at, planned.venue
    return NextEvening(planned.pk, when, where, planned.host_id, planned.deadline, next(own, None))


def _last_evening(club: Club, player: Player | None) -> LastEvening | None:
    day = last_day_played(club)
    evening = club.evenings.filter(date=day).last() if day else None
    if evening is None:
        return None
    table = result_on(club, evening.date).table
    cost = booked_costs(club.pk, evening.date).get(player.pk, Cost()) if player else None
    closed = closing_of(club.pk, evening.date) is not None
    return LastEvening(evening.pk, evening.date, closed, table.leaders, _own(table, player), cost)


def _own(table: Leaderboard, player: Player | None) -> Standing | None:
    return next((row for row in table.results if player and row.player == player.pk), None)

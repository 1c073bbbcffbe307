"""Reading the statistics and records of a season, an evening, or (without a season) all time."""

from dataclasses import dataclass
from datetime import date
from uuid import UUID

from clubs.alphabet import alphabetical
from leagues.seasons.figures import Count, PlayerStatistics, figures_of
from leagues.seasons.models import Season
from leagues.seasons.people import Person, people
from leagues.seasons.services.records import Record, games_behind, records_of_play
from leagues.seasons.services.tables import fold_evening, stored_totals
from leagues.seasons.totals import Career, Totals
from leagues.settlement.services import wait_until_settled

__all__ = [
    "PlayerStatistics",
    "Record",
    "Statistics",
    "evening_statistics",
    "has_rolls",
    "player_statistics",
    "statistics",
]


@dataclass
class Statistics:
    up_to_date: bool
    evenings: int
    games: int
    totals: dict[str, Count]  # of all players together
    records: list[Record]
    results: list[PlayerStatistics]  # by name


@dataclass
class PlayerReport:
    up_to_date: bool
    statistics: PlayerStatistics
    records: list[Record]  # those that this player holds, alone or not


def statistics(club_id: UUID, season: Season | None = None) -> Statistics:
    fresh = wait_until_settled(club_id)
    return _statistics(club_id, fresh, stored_totals(club_id, season), people(club_id, season))


def evening_statistics(club_id: UUID, day: date) -> Statistics:
    fresh = wait_until_settled(club_id)
    return _statistics(club_id, fresh, fold_evening(club_id, day).totals, people(club_id))


def player_statistics(club_id: UUID, player_id: UUID, season: Season | None = None) -> PlayerReport:
    fresh = wait_until_settled(club_id)
    totals, who = stored_totals(club_id, season), people(club_id, season)
    player = who[str(player_id)]
    career = totals.careers.get(str(player.id), Career())
    held = [
        record
        for record in records_of_play(club_id, totals, who)
        if any(holder.player == player.id for holder in record.holders)
    ]
    return PlayerReport(fresh, figures_of(player, career, totals.evenings, who), held)


def has_rolls(club_id: UUID) -> bool:
    """Whether any settled game of the club has a roll."""
    careers = stored_totals(club_id, None).careers.values()
    return any(career.counts.get("games_with_rolls") for career in careers)


def _statistics(club_id: UUID, fresh: bool, totals: Totals, who: dict[str, Person]) -> Statistics:
    players = [
        figures_of(who[player], career, totals.evenings, who)
        for player, career in totals.careers.items()
    ]
    return Statistics(
        up_to_date=fresh,
        evenings=totals.evenings,
        games=totals.games.get("games", 0),
        totals={
            "halves": _total(totals, "halves_lost"),
            "finals": _total(totals, "finals_lost"),
            "durchmarsch": _total(totals, "durchmarsch"),
            "schock_aus": _total(totals, "schock_aus"),
            "rounds": _total(totals, "rounds_lost"),
        },
        records=records_of_play(club_id, totals, who),
        results=sorted(players, key=lambda player: alphabetical(player.name)),
    )


def _total(totals: Totals, event: str) -> Count:
    games = games_behind(totals, event)
    total = sum(career.counts.get(event, 0) for career in totals.careers.values())
    return Count(games, total if games else None)

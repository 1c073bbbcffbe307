"""Reading the statistics and records of a season, an evening, or (without a season) all time."""

from dataclasses import dataclass
from datetime import date
from uuid import UUID

import msgspec
from django.utils.translation import gettext_lazy as _

from leagues.events import vocabulary
from leagues.seasons.figures import Count, PlayerStatistics, figures_of
from leagues.seasons.models import Season, Standings
from leagues.seasons.people import Person, people
from leagues.seasons.services.tables import fold_evening, in_the_clubs_words
from leagues.seasons.totals import Career, Totals
from leagues.settlement.services import wait_until_settled

__all__ = [
    "PlayerStatistics",
    "Statistics",
    "evening_statistics",
    "has_rolls",
    "player_statistics",
    "statistics",
]

RECORDS = {
    "games": _("Most games in an evening"),
    **{event.key: event.record for event in vocabulary.statistics() if event.record},
    "losing_streak": _("Most games lost in a row"),
    "unbeaten_streak": _("Most games in a row without a loss"),
    "attendance_streak": _("Most evenings in a row"),
}


@dataclass
class Holder:
    player: UUID
    name: str
    first_on: date
    times: int


@dataclass
class Record:
    key: str
    label: str
    value: int | None
    games: int  # how many games it rests on
    holders: list[Holder]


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
    return _statistics(club_id, fresh, _stored_totals(club_id, season), people(club_id, season))


def evening_statistics(club_id: UUID, day: date) -> Statistics:
    fresh = wait_until_settled(club_id)
    return _statistics(club_id, fresh, fold_evening(club_id, day).totals, people(club_id))


def player_statistics(club_id: UUID, player_id: UUID, season: Season | None = None) -> PlayerReport:
    fresh = wait_until_settled(club_id)
    totals, who = _stored_totals(club_id, season), people(club_id, season)
    player = who[str(player_id)]
    career = totals.careers.get(str(player.id), Career())
    held = [
        record
        for record in _records(club_id, totals, who)
        if any(holder.player == player.id for holder in record.holders)
    ]
    return PlayerReport(fresh, figures_of(player, career, totals.evenings, who), held)


def has_rolls(club_id: UUID) -> bool:
    """Whether any settled game of the club has a roll."""
    careers = _stored_totals(club_id, None).careers.values()
    return any(career.counts.get("games_with_rolls") for career in careers)


def _stored_totals(club_id: UUID, season: Season | None) -> Totals:
    if season and season.frozen and "totals" in season.frozen:
        return msgspec.convert(season.frozen["totals"], Totals)
    table = Standings.objects.filter(club_id=club_id, season=season)
    return msgspec.convert(table.values_list("totals", flat=True).first() or {}, Totals)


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
        records=_records(club_id, totals, who),
        results=sorted(players, key=lambda player: player.name.casefold()),
    )


def _games_behind(totals: Totals, event: str) -> int:
    counted = vocabulary.EVENTS.get(event)
    return totals.games.get((counted and counted.rests_on) or "games", 0)


def _total(totals: Totals, event: str) -> Count:
    games = _games_behind(totals, event)
    total = sum(career.counts.get(event, 0) for career in totals.careers.values())
    return Count(games, total if games else None)


def _records(club_id: UUID, totals: Totals, who: dict[str, Person]) -> list[Record]:
    records = []
    for key, label in in_the_clubs_words(club_id, RECORDS).items():
        bests = {player: c.bests[key] for player, c in totals.careers.items() if key in c.bests}
        value = max((best.value for best in bests.values()), default=0)
        holders = [
            Holder(*who[player], best.first_on, best.times)
            for player, best in bests.items()
            if best.value == value
        ]
        holders.sort(key=lambda holder: (holder.first_on, holder.name.casefold()))
        games = _games_behind(totals, key)
        records.append(Record(key, label, value if games else None, games, holders))
    return records

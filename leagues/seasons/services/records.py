"""The records and milestones of a season, or (without a season) of all time."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import date
from uuid import UUID

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from clubs.alphabet import alphabetical
from clubs.models import Club
from games.rules.names import renamed
from leagues.events import vocabulary
from leagues.events.fines import euros, fine_type_names, priced_lines
from leagues.events.recording import noted_hands
from leagues.seasons.counting import details
from leagues.seasons.milestones import LADDERS
from leagues.seasons.models import Season
from leagues.seasons.people import Person, people
from leagues.seasons.services.counted import scored_events
from leagues.seasons.services.tables import in_the_clubs_words, stored_totals
from leagues.seasons.totals import Sums, Totals
from leagues.settlement.services import wait_until_settled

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
    """`on` is the day it was set. A record of a whole evening has no holders."""

    key: str
    label: str
    value: int | None
    games: int  # how many games it rests on
    holders: list[Holder]
    on: date | None
    unit: str | None  # "cent", or None for a count

    @property
    def written(self) -> str:
        return euros(self.value or 0) if self.unit else str(self.value)


@dataclass
class PlayerSum:
    player: UUID
    name: str
    value: int


@dataclass
class Spread:
    """How a fine, a noted hand or the evenings' cost is spread over the players, most first."""

    key: str
    label: str
    total: int
    players: list[PlayerSum]

    @property
    def leaders(self) -> list[PlayerSum]:
        return [one for one in self.players if one.value == self.players[0].value]


@dataclass
class Milestone:
    """The latest round number that a player has passed. Without a player it is the club's."""

    key: str
    label: str
    value: int
    on: date
    player: UUID | None
    name: str


@dataclass
class RecordBook:
    """`records` has none of 1, and none that most players share. `cost` is in cents."""

    up_to_date: bool
    records: list[Record]
    counted: list[Spread]
    cost: Spread | None
    milestones: list[Milestone]  # newest first


def record_book(club: Club, season: Season | None = None) -> RecordBook:
    fresh = wait_until_settled(club.pk)
    totals, who = stored_totals(club.pk, season), people(club.pk, season)
    counted = counted_names(club, totals)
    spreads = [_spread(key, label, totals, who) for key, label in counted.items()]
    cost = _spread("cents", gettext("What the evenings cost"), totals, who)
    # A 500th game is the 500th of all time, in whichever season it falls.
    passed = milestones(club, stored_totals(club.pk, None) if season else totals, people(club.pk))
    return RecordBook(
        fresh,
        notable_records(club, totals, who, counted),
        sorted(
            (one for one in spreads if one.total),
            key=lambda one: (-one.total, alphabetical(one.label)),
        ),
        cost if cost.total else None,
        [one for one in passed if not season or season.starts_on <= one.on <= season.ends_on],
    )


def counted_names(club: Club, totals: Totals) -> dict[str, str]:
    """Name each fine, and each hand that was noted or that the statute counts, by its key."""
    day = totals.last_day or club.today()
    statute = noted_hands([*priced_lines(club.pk, day), *scored_events(club.pk, day)])
    # A Schock aus has its record among those of play.
    hands = {*details(totals.games, "noted"), *(one.hand for one in statute)} - {"111"}
    fines = {f"fine:{id}": name for id, name in fine_type_names(club.pk).items()}
    return {f"hand:{hand}": hand for hand in sorted(hands)} | fines


def records_of_play(club_id: UUID, totals: Totals, who: Mapping[str, Person]) -> list[Record]:
    labels = in_the_clubs_words(club_id, RECORDS)
    return [_record(key, label, totals, who) for key, label in labels.items()]


def notable_records(
    club: Club, totals: Totals, who: Mapping[str, Person], counted: Mapping[str, str]
) -> list[Record]:
    # Everyone at the table shares the most games, so that record is the evening's.
    labels = {key: renamed(one, club.hand_names) for key, one in RECORDS.items() if key != "games"}
    labels["cents"] = gettext("Highest bill for an evening")
    for key, name in counted.items():
        labels[key] = gettext("“%(name)s” most often in an evening") % {"name": name}
    records = [_record(key, label, totals, who) for key, label in labels.items()]
    held = [one for one in records if 0 < len(one.holders) <= len(totals.careers) / 2]
    # Whoever has a fine, a hand or a Durchmarsch at all has had it once in an evening.
    return [*(one for one in held if one.unit or one.value != 1), *_records_of_evenings(totals)]


def milestones(club: Club, totals: Totals, who: Mapping[str, Person]) -> list[Milestone]:
    owners: list[tuple[UUID | None, str, Sums]] = [(None, club.name, totals.club)]
    owners += [(*who[player], career) for player, career in totals.careers.items()]
    passed = []
    for player, name, sums in owners:
        for key, best in sums.milestones.items():
            label = renamed(LADDERS[key].label, club.hand_names) % {"number": best.value}
            passed.append(Milestone(key, label, best.value, best.first_on, player, name))
    return sorted(passed, key=lambda one: (-one.on.toordinal(), one.key, alphabetical(one.name)))


def games_behind(totals: Totals, event: str) -> int:
    counted = vocabulary.EVENTS.get(event)
    return totals.games.get((counted and counted.rests_on) or "games", 0)


def _sums_with(key: str, totals: Totals) -> Mapping[str, Sums]:
    return totals.charged if key.startswith(("fine:", "cents")) else totals.careers


def _record(key: str, label: str, totals: Totals, who: Mapping[str, Person]) -> Record:
    bests = {p: sums.bests[key] for p, sums in _sums_with(key, totals).items() if key in sums.bests}
    value = max((best.value for best in bests.values()), default=0)
    holders = [
        Holder(*who[player], best.first_on, best.times)
        for player, best in bests.items()
        if best.value == value
    ]
    holders.sort(key=lambda holder: (holder.first_on, alphabetical(holder.name)))
    games, on = games_behind(totals, key), holders[0].first_on if holders else None
    unit = "cent" if key == "cents" else None
    return Record(key, label, value if games else None, games, holders, on, unit)


def _records_of_evenings(totals: Totals) -> Iterator[Record]:
    games = games_behind(totals, "games")
    if best := totals.club.bests.get("games"):
        yield Record(
            "longest_evening", str(RECORDS["games"]), best.value, games, [], best.first_on, None
        )
    if best := totals.club.bests.get("cents"):
        label = gettext("Dearest evening")
        yield Record("dearest_evening", label, best.value, games, [], best.first_on, "cent")


def _spread(key: str, label: str, totals: Totals, who: Mapping[str, Person]) -> Spread:
    players = [
        PlayerSum(*who[player], sums.counts[key])
        for player, sums in _sums_with(key, totals).items()
        if sums.counts.get(key)
    ]
    players.sort(key=lambda one: (-one.value, alphabetical(one.name)))
    return Spread(key, label, sum(one.value for one in players), players)

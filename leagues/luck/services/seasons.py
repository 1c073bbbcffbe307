"""Reading the luck of a season, or without one of all time. Asking is what has it counted."""

import math
from dataclasses import dataclass
from datetime import date
from typing import Literal
from uuid import UUID

import msgspec
from django.utils import timezone

from clubs.alphabet import alphabetical
from clubs.models import Club, Player
from leagues.luck.figures import RecordValue, Sum, Totals
from leagues.luck.models import LUCK_VERSION, ClubLuck, SeasonLuck
from leagues.luck.services.visibility import require_odds
from leagues.luck.tasks import wake_preparer
from leagues.seasons.models import Season
from leagues.seasons.services.statistics import has_rolls
from leagues.settlement.services import wait_until_settled

GAMES_FOR_A_VERDICT = 20
# In standard deviations. Fair dice make one player in twenty this lucky, and one this unlucky.
UNUSUAL = 1.645

Verdict = Literal["lucky", "usual", "unlucky"]


@dataclass
class PlayerLuck:
    """`start`, `luck`, `own_choices` and `others_choices` are in games lost, and add up to them."""

    player: UUID
    name: str
    games: int
    games_lost: int
    start: float
    luck: float
    own_choices: float
    others_choices: float
    choices: int
    mistakes: int
    verdict: Verdict | None


@dataclass
class LuckRecord:
    player: UUID
    name: str
    value: float
    date: date
    game: UUID
    games: int


@dataclass
class Luck:
    up_to_date: bool
    games: int
    games_past_limits: int
    games_for_a_verdict: int
    unluckiest_evening: LuckRecord | None
    greatest_escape: LuckRecord | None
    results: list[PlayerLuck]  # the unluckiest first


def luck_of(club: Club, season: Season | None = None) -> Luck:
    require_odds(club)
    fresh, totals = wait_until_settled(club.id), Totals()
    if has_rolls(club.id):
        counted = ClubLuck.objects.get_or_create(club=club)[0]
        if not counted.is_current:
            fresh = False
            _order_count(counted)
        if counted.version == LUCK_VERSION:
            stored = SeasonLuck.objects.filter(club=club, season=season)
            totals = msgspec.convert(stored.values_list("totals", flat=True).first() or {}, Totals)
    names = {str(id): n for id, n in Player.objects.filter(club=club).values_list("id", "name")}
    results = [_player_luck(id, names[id], sums) for id, sums in totals.players.items()]
    return Luck(
        up_to_date=fresh,
        games=totals.games,
        games_past_limits=totals.past_limits,
        games_for_a_verdict=GAMES_FOR_A_VERDICT,
        unluckiest_evening=_record(totals.unluckiest_evening, names),
        greatest_escape=_record(totals.greatest_escape, names),
        results=sorted(results, key=lambda each: (-each.luck, alphabetical(each.name))),
    )


def _order_count(counted: ClubLuck) -> None:
    if counted.due_at is None:
        counted.due_at = timezone.now()
        counted.update(due_at=counted.due_at)
    if counted.due_at <= timezone.now():
        wake_preparer()


def _player_luck(player: str, name: str, sums: Sum) -> PlayerLuck:
    return PlayerLuck(
        player=UUID(player),
        name=name,
        games=sums.games,
        games_lost=sums.lost,
        start=sums.start,
        luck=sums.luck,
        own_choices=sums.own_choices,
        others_choices=sums.others_choices,
        choices=sums.choices,
        mistakes=sums.mistakes,
        verdict=verdict_on(sums),
    )


def verdict_on(sums: Sum) -> Verdict | None:
    if sums.games < GAMES_FOR_A_VERDICT:
        return None
    if abs(sums.luck) <= UNUSUAL * math.sqrt(sums.variance):
        return "usual"
    return "unlucky" if sums.luck > 0 else "lucky"


def _record(mark: RecordValue | None, names: dict[str, str]) -> LuckRecord | None:
    if mark is None:
        return None
    player, name = UUID(mark.player), names[mark.player]
    return LuckRecord(player, name, mark.value, mark.day, mark.game, mark.games)

"""Counting one evening: flat counts for each player, which tables only need to add up."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import lru_cache
from typing import Any
from uuid import UUID

import msgspec
from django.db.models import Aggregate

from clubs.people.services import merged_ids
from games.models import Roll
from games.rules.dice import digits
from leagues.events.base import ON_RECORD, Facts, GameEvent, PlayedEvening
from leagues.events.fines import cents_charged, given_fines
from leagues.events.lines import Line
from leagues.events.vocabulary import EVENTS
from leagues.settlement.played import PlayedGame

# A count is named for its event. One with a detail reads "event:detail", such as "hand:221".
Counts = dict[str, int]
# Event to player to facts to times. Any formula can be worked out from it, without the games.
ByFacts = dict[str, dict[str, Counts]]

COLUMNS = ("evening", "by_facts", "has_games")


@dataclass
class EveningCounts:
    games: Counts  # "games", how many of them have each depth on record, and "noted:221"
    players: dict[str, Counts]
    losses: dict[str, str]  # a character for each game played, in order: "1" lost, "0" not
    # These two stand apart from `players`, because someone who stayed away can have them too.
    fines: dict[str, Counts] = field(default_factory=dict)  # by player and kind of fine
    cents: Counts = field(default_factory=dict)  # what the evening cost each player


def details(counts: Counts, event: str) -> Counts:
    prefix = f"{event}:"
    return {key.removeprefix(prefix): n for key, n in counts.items() if key.startswith(prefix)}


def count_day(club_id: UUID, day: date, games: Sequence[PlayedGame]) -> dict[str, Any] | None:
    """Work out the columns of a day's `DayCounts`, or None if nothing happened on it."""
    fines = given_fines(club_id, day)
    if not games and not fines:
        return None
    evening = _count_games(club_id, games)
    evening.cents = {str(player): n for player, n in cents_charged(club_id, day, games).items()}
    for (id, kind), times in Counter((fine.player, fine.fine_type) for fine in fines).items():
        evening.fines.setdefault(str(id), {})[str(kind)] = times
    by_facts: ByFacts = {}
    for key, event in EVENTS.items():
        if not event.filters or event.is_a_share:
            continue
        found: Counter[tuple[UUID, Facts]] = Counter()
        for _moment, one in event.of_evening(PlayedEvening(games, fines)):
            found[one.player, one.facts] += one.times
        for (id, facts), times in found.items():
            player = _as_text(id)
            by_facts.setdefault(key, {}).setdefault(player, {})[_facts_as_text(facts)] = times
        if isinstance(event, GameEvent):
            for player, times_by_facts in by_facts.get(key, {}).items():
                evening.players[player][key] = sum(times_by_facts.values())
    return {"evening": msgspec.to_builtins(evening), "by_facts": by_facts, "has_games": bool(games)}


def needs_facts(line: Line) -> bool:
    """Whether an evening's flat counts are too little for this line."""
    return line.event == "fines" or (line.filters != Facts() and not EVENTS[line.event].is_a_share)


def count_lines(by_facts: ByFacts, lines: Iterable[Line]) -> dict[str, Counts]:
    """Count these lines for each player, under the lines' keys, without reading a game."""
    counted: dict[str, Counts] = {}
    for line in lines:
        fits = re.compile(_facts_as_text(line.filters, unknown="[^,]*")).fullmatch
        for player, times in by_facts.get(line.event, {}).items():
            if total := sum(map(times.__getitem__, filter(fits, times))):
                counted.setdefault(player, {})[line.key] = total
    return counted


_as_text = lru_cache(maxsize=1024)(UUID.__str__)


@lru_cache(maxsize=4096)
def _facts_as_text(facts: Facts, unknown: str = "") -> str:
    """Write facts as a key, such as "221,plain,1,half,True,4,,"."""
    return ",".join(unknown if fact is None else str(fact) for fact in facts)


def _count_games(club_id: UUID, games: Sequence[PlayedGame]) -> EveningCounts:
    """Count what the statistics need beside the events."""
    dice = _dice_cast(club_id, games)
    depths: Counter[str] = Counter()
    players: dict[UUID, Counter[str]] = defaultdict(lambda: Counter(evenings=1))
    losses: dict[UUID, str] = defaultdict(str)
    for game in games:
        depths.update(_depths(game, None))
        depths.update(f"noted:{digits(hand.dice)}" for hand in game.hands if not hand.when.round)
        for player in game.players:
            players[player].update(_depths(game, player))
            players[player].update(_details(game, player, dice.get((game.id, player), "")))
            losses[player] += "1" if player == game.loser else "0"
    return EveningCounts(
        dict(depths),
        {str(player): dict(counts) for player, counts in players.items()},
        {str(player): lost for player, lost in losses.items()},
    )


def _depths(game: PlayedGame, player: UUID | None) -> list[str]:
    return [depth for depth, is_on_record in ON_RECORD.items() if is_on_record(game, player)]


def _details(game: PlayedGame, player: UUID, dice: str) -> Iterator[str]:
    """A key for each time that something happened which the statistics break down."""
    yield f"table_of:{len(game.players)}"
    for other in game.players:
        if other != player:
            yield f"with:{other}"
            if game.loser in (player, other):
                yield f"lost_to:{other}" if player == game.loser else f"beat:{other}"
    for thrown in game.schock_aus:
        if thrown.player == player:
            yield f"schock_aus:{thrown.throw or 'unknown'}"
    for hand in game.hands:
        if hand.player == player:
            yield f"kind:{hand.kind}"
            yield f"hand:{digits(hand.dice)}"
    if dice:
        yield "games_with_rolls"
        yield from (f"face:{face}" for face in dice)


def _dice_cast(club_id: UUID, games: Sequence[PlayedGame]) -> dict[tuple[UUID, UUID], str]:
    """Read the faces cast, by game and player. A kept or turned die is no new throw."""
    rolls = Roll.objects.filter(game_id__in=[game.id for game in games]).order_by()
    cast: dict[tuple[UUID, UUID], str] = defaultdict(str)
    if found := list(rolls.values_list("game_id", "player_id").annotate(all=Joined("dice"))):
        who = merged_ids(club_id)
        for game_id, player_id, dice in found:
            cast[game_id, who[player_id]] += dice
    return cast


class Joined(Aggregate):
    """A group's texts as one, so that a player's rolls in a game are read as one row."""

    template = "%(function)s(%(expressions)s, '')"
    function = "STRING_AGG"

    def as_sqlite(self, compiler: Any, connection: Any, **context: Any) -> Any:
        return self.as_sql(compiler, connection, function="GROUP_CONCAT", **context)

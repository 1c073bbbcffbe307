"""Counting one evening: flat counts for each player, which tables only need to add up."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any
from uuid import UUID

from django.db.models import Aggregate

from clubs.people.services import survivors
from games.models import Roll
from games.rules.dice import digits
from leagues.events.base import ON_RECORD, GameEvent
from leagues.events.vocabulary import EVENTS
from leagues.settlement.played import PlayedGame

# A count is named for its event. One with a detail reads "event:detail", such as "hand:221".
Counts = dict[str, int]


@dataclass
class EveningTally:
    games: Counts  # "games", and in how many of them each depth was recorded
    players: dict[str, Counts]
    losses: dict[str, str]  # a character for each game played, in order: "1" lost, "0" not


def details(counts: Counts, event: str) -> Counts:
    prefix = f"{event}:"
    return {key.removeprefix(prefix): n for key, n in counts.items() if key.startswith(prefix)}


def count_evening(club_id: UUID, games: Sequence[PlayedGame]) -> EveningTally:
    dice = _dice_cast(club_id, games)
    depths: Counter[str] = Counter()
    players: dict[UUID, Counter[str]] = defaultdict(lambda: Counter(evenings=1))
    losses: dict[UUID, str] = defaultdict(str)
    for game in games:
        depths.update(_depths(game, None))
        for player in game.players:
            counts = players[player]
            counts.update(_depths(game, player))
            counts.update(_details(game, player, dice.get((game.id, player), "")))
            losses[player] += "1" if player == game.loser else "0"
        for key, event in EVENTS.items():
            if isinstance(event, GameEvent) and key not in ("games", "expected_losses"):
                for one in event.of_game(game):
                    players[one.player][key] += one.times
    return EveningTally(
        dict(depths),
        {str(player): dict(+counts) for player, counts in players.items()},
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
    """By game and player. Only dice that left the cup: a kept or turned one is no new throw."""
    rolls = Roll.objects.filter(game_id__in=[game.id for game in games]).order_by()
    cast: dict[tuple[UUID, UUID], str] = defaultdict(str)
    if found := list(rolls.values_list("game_id", "player_id").annotate(all=Joined("dice"))):
        who = survivors(club_id)
        for game_id, player_id, dice in found:
            cast[game_id, who[player_id]] += dice
    return cast


class Joined(Aggregate):
    """A group's texts as one, so that a player's rolls in a game are read as one row."""

    template = "%(function)s(%(expressions)s, '')"
    function = "STRING_AGG"

    def as_sqlite(self, compiler: Any, connection: Any, **context: Any) -> Any:
        return self.as_sql(compiler, connection, function="GROUP_CONCAT", **context)

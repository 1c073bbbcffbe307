"""Counting one evening: flat counts for each player, which tables only need to add up."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from uuid import UUID

from clubs.people.services import survivors
from games.models import Roll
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
    faces = _faces(club_id, games)
    depths: Counter[str] = Counter()
    players: dict[str, Counter[str]] = defaultdict(lambda: Counter(evenings=1))
    losses: dict[str, str] = defaultdict(str)
    for game in games:
        depths.update(_depths(game))
        for player in game.players:
            counts = players[str(player)]
            counts.update(_depths(game))
            counts.update(_events(game, player))
            counts.update(_hands(game, player))
            if thrown := faces.get((game.id, player)):
                counts.update(thrown, games_with_rolls=1)
            losses[str(player)] += "1" if player == game.loser else "0"
    return EveningTally(
        dict(depths), {player: dict(counts) for player, counts in players.items()}, dict(losses)
    )


def _depths(game: PlayedGame) -> Iterator[str]:
    """Which figures this game can speak for."""
    yield "games"
    if game.halves:
        yield "games_with_halves"
    if game.all_halves_known:
        yield "games_with_all_halves"
    if game.rounds_lost or game.penalties:
        yield "games_with_rounds"
    if game.halves or game.hands or game.schock_aus:
        yield "games_with_schock_aus"


def _events(game: PlayedGame, player: UUID) -> Counter[str]:
    lost = int(player == game.loser)
    counts = Counter(
        games_lost=lost,
        durchmarsch=lost if game.durchmarsch else 0,
        rounds_lost=game.rounds_lost[player],
        mats=game.mats[player],
        penalties=game.penalties[player],
    )
    counts[f"table_of:{len(game.players)}"] = 1
    for other in game.players:
        if other != player:
            counts[f"with:{other}"] = 1
            counts[f"lost_to:{other}"] = lost
            counts[f"beat:{other}"] = int(other == game.loser)
    for half in game.halves:
        kind = "finals" if half.final else "halves"
        counts[kind] += player in half.players
        counts[f"{kind}_lost"] += player == half.loser
    for schock_aus in game.schock_aus:
        if schock_aus.player == player:
            counts.update(["schock_aus", f"schock_aus:{schock_aus.throw or 'unknown'}"])
    return +counts


def _hands(game: PlayedGame, player: UUID) -> Iterator[str]:
    hands = [hand for hand in game.hands if hand.player == player]
    if hands:
        yield "games_with_hands"
    for hand in hands:
        yield "hands"
        yield f"kind:{hand.kind}"
        yield "hand:" + "".join(map(str, hand.dice))


def _faces(club_id: UUID, games: Sequence[PlayedGame]) -> dict[tuple[UUID, UUID], Counter[str]]:
    """By game and player. Only dice that left the cup: a kept or turned one is no new throw."""
    faces: dict[tuple[UUID, UUID], Counter[str]] = defaultdict(Counter)
    rolls = Roll.objects.filter(game_id__in=[game.id for game in games]).order_by()
    if cast := list(rolls.values_list("game_id", "player_id", "dice")):
        who = survivors(club_id)
        for game_id, player_id, dice in cast:
            faces[game_id, who[player_id]].update(f"face:{face}" for face in dice)
    return faces

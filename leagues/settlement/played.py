"""The finished games of one date, as tariffs and statistics see them."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import date
from typing import Any
from uuid import UUID

from django.db.models import Model, QuerySet
from more_itertools import batched

from clubs.people.services import survivors
from games.models import Game, Half, Round, Seat

Row = dict[str, Any]
# Games whose rounds are in memory at once. A usual evening is one batch.
BATCH = 40


@dataclass(frozen=True)
class PlayedHalf:
    """A half or final whose loser is on record."""

    number: int
    final: bool
    loser: UUID
    players: tuple[UUID, ...]


@dataclass(frozen=True, slots=True)
class PlayedHand:
    player: UUID
    dice: tuple[int, ...]  # high to low
    kind: str
    throws: int


@dataclass(frozen=True)
class SchockAus:
    player: UUID
    throw: int | None  # None: on the table's word, without dice
    players: tuple[UUID, ...]  # everyone in that half, the thrower included


@dataclass(frozen=True)
class PlayedGame:
    """What is missing here was not recorded, which is not to say that it did not happen."""

    id: UUID
    creates_debts: bool
    players: tuple[UUID, ...]  # everyone ever seated
    loser: UUID
    durchmarsch: bool
    halves: tuple[PlayedHalf, ...]
    all_halves_known: bool
    rounds_lost: Counter[UUID]
    mats: Counter[UUID]  # taken in rounds and as penalties
    penalties: Counter[UUID]
    hands: tuple[PlayedHand, ...]
    schock_aus: tuple[SchockAus, ...]


def games_of(club_id: UUID, day: date) -> list[PlayedGame]:
    """In order of play, with merged players under the id that counts."""
    finished = (
        Game.objects.filter(evening__club_id=club_id, evening__date=day, status="finished")
        .order_by("evening__created_at", "evening_id", "number")
        .values("id", "version", "creates_debts", "loser_id", "durchmarsch")
    )
    games: list[Row] = [dict(game) for game in finished]
    return [game for some in batched(games, BATCH) for game in _read(club_id, list(some), finished)]


def _read(club_id: UUID, games: list[Row], finished: QuerySet[Game, Any]) -> list[PlayedGame]:
    while games:
        ids = [game["id"] for game in games]
        seats = _by_game(Seat, ids, ["position"], ["player_id"])
        halves = _by_game(Half, ids, ["number"], _HALF_FIELDS)
        rounds = _by_game(Round, ids, ["half", "number"], _ROUND_FIELDS)
        # A correction may commit between these queries, and half of it must never be booked.
        read, games = games, [dict(game) for game in finished.filter(id__in=ids)]
        if read == games:
            who = {str(old): new for old, new in survivors(club_id).items()}
            return [
                _played(game, seats[game["id"]], halves[game["id"]], rounds[game["id"]], who)
                for game in games
            ]
    return []


_HALF_FIELDS = ["final", "loser_id", "players", "schock_aus", "penalties"]
_ROUND_FIELDS = ["winner_id", "loser_id", "taken", "schock_aus", "hands"]


def _by_game(
    model: type[Model], ids: list[UUID], order: list[str], fields: list[str]
) -> dict[UUID, list[Row]]:
    found = defaultdict(list)
    rows = model._default_manager.filter(game_id__in=ids).order_by(*order)
    for row in rows.values("game_id", *order, *fields):
        found[row["game_id"]].append(row)
    return found


def _played(
    game: Row, seats: list[Row], halves: list[Row], rounds: list[Row], who: dict[str, UUID]
) -> PlayedGame:
    settled = [round_ for round_ in rounds if round_["loser_id"]]
    penalties = Counter(who[player] for half in halves for player in half["penalties"])
    mats = penalties.copy()
    for round_ in settled:
        mats[who[str(round_["loser_id"])]] += round_["taken"]
    return PlayedGame(
        id=game["id"],
        creates_debts=game["creates_debts"],
        players=_distinct((seat["player_id"] for seat in seats), who),
        loser=who[str(game["loser_id"])],
        durchmarsch=bool(game["durchmarsch"]),
        halves=tuple(
            PlayedHalf(
                half["number"],
                half["final"],
                who[str(half["loser_id"])],
                _distinct(half["players"], who),
            )
            for half in halves
            if half["loser_id"]
        ),
        all_halves_known=bool(halves) and all(half["loser_id"] for half in halves),
        rounds_lost=Counter(who[str(round_["loser_id"])] for round_ in settled),
        mats=+mats,
        penalties=penalties,
        hands=tuple(
            PlayedHand(who[hand["player"]], tuple(hand["dice"]), hand["kind"], hand["throws"])
            for round_ in rounds
            for hand in round_["hands"]
        ),
        schock_aus=tuple(one for half in halves for one in _schock_aus(half, rounds, who)),
    )


def _distinct(players: Iterable[UUID | str], who: dict[str, UUID]) -> tuple[UUID, ...]:
    return tuple(dict.fromkeys(who[str(player)] for player in players))


def _schock_aus(half: Row, rounds: list[Row], who: dict[str, UUID]) -> Iterator[SchockAus]:
    """Dice, a round's word and the half's word may all tell of the same one: it counts once."""
    seen: list[tuple[UUID, int | None]] = []
    for round_ in rounds:
        if round_["half"] != half["number"]:
            continue
        thrown = [hand for hand in round_["hands"] if hand["kind"] == "schock_aus"]
        seen += [(who[hand["player"]], hand["throws"]) for hand in thrown]
        winner = round_["winner_id"] and str(round_["winner_id"])
        on_record = any(hand["player"] == winner for hand in round_["hands"])
        if round_["schock_aus"] and winner and not on_record:
            seen.append((who[winner], None))
    named = Counter(who[player] for player in half["schock_aus"])
    only_named = named - Counter(player for player, _throw in seen)
    seen += [(player, None) for player in only_named.elements()]
    players = _distinct(half["players"], who)
    return (SchockAus(player, throw, players) for player, throw in seen)

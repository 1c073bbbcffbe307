"""The finished games of one date, as tariffs and statistics see them."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from datetime import date, datetime
from typing import Any, NamedTuple
from uuid import UUID

from django.db.models import Model, QuerySet
from more_itertools import batched

from clubs.people.services import merged_ids
from games.models import Game, Half, Round, Seat
from games.rules.dice import SCHOCK_AUS

Columns = dict[str, Any]
# Games whose rounds are in memory at once. A usual evening is one batch.
BATCH = 40
# Stands for "after all the others" in a `When`.
END = 1_000_000
# The loser of a game that is still running.
NOBODY = UUID(int=0)


class When(NamedTuple):
    """Where in its game something happened. These sort in order of play."""

    half: int
    round: int  # 0: noted beside the play, at no known round
    turn: int
    final: bool | None = None
    stock: bool | None = None  # whether its round began with one; None outside a round


@dataclass(frozen=True)
class PlayedHalf:
    """A half or final whose loser is on record."""

    number: int
    final: bool
    loser: UUID
    players: tuple[UUID, ...]
    out: tuple[tuple[UUID, ...], ...]  # all but the loser, as they got out; empty if unknown


class PlayedHand(NamedTuple):
    """A turn that ended, or a hand that the table noted."""

    player: UUID
    dice: tuple[int, ...]  # high to low
    kind: str
    throws: int | None
    when: When


class PlayedRound(NamedTuple):
    """A round that has ended."""

    winner: UUID | None
    best: PlayedHand | None  # the winner's hand
    loser: UUID
    taken: int
    when: When


class Penalty(NamedTuple):
    player: UUID
    when: When


@dataclass(frozen=True)
class SchockAus:
    player: UUID
    throw: int | None  # None: on the table's word, without dice
    players: tuple[UUID, ...]  # everyone in that half, the thrower included
    when: When


@dataclass(frozen=True)
class PlayedGame:
    """What is missing here was not recorded, which is not to say that it did not happen."""

    id: UUID
    number: int
    began: datetime
    creates_debts: bool
    players: tuple[UUID, ...]  # everyone ever seated
    loser: UUID
    durchmarsch: bool
    halves: tuple[PlayedHalf, ...]
    all_halves_known: bool
    rounds: tuple[PlayedRound, ...]
    penalties: tuple[Penalty, ...]  # one mat each
    hands: tuple[PlayedHand, ...]
    schock_aus: tuple[SchockAus, ...]


def games_of(club_id: UUID, day: date, *, running: bool = False) -> list[PlayedGame]:
    """Read a date's games in order of play, with merged players under the id that counts."""
    statuses = ["finished", "playing"] if running else ["finished"]
    games = Game.objects.filter(evening__club_id=club_id, evening__date=day, status__in=statuses)
    # A forgotten game that was inserted on a sheet began earlier than its number says.
    return _in_order(club_id, games, "created_at", "number")


def finished_among(club_id: UUID, ids: Collection[UUID]) -> list[PlayedGame]:
    """Read those of the given games that are finished, a tournament's too."""
    return _in_order(club_id, Game.with_tournaments.filter(id__in=ids, status="finished"), "number")


def _in_order(club_id: UUID, wanted: QuerySet[Game], *order: str) -> list[PlayedGame]:
    finished = wanted.order_by("evening__created_at", "evening_id", *order).values(
        "id", "number", "created_at", "version", "creates_debts", "loser_id", "durchmarsch"
    )
    games: list[Columns] = [dict(game) for game in finished]
    return [game for some in batched(games, BATCH) for game in _read(club_id, list(some), finished)]


def _read(club_id: UUID, games: list[Columns], finished: QuerySet[Game, Any]) -> list[PlayedGame]:
    while games:
        ids = [game["id"] for game in games]
        seats = _by_game(Seat, ids, ["position"], ["player_id"])
        halves = _by_game(Half, ids, ["number"], _HALF_FIELDS)
        rounds = _by_game(Round, ids, ["half", "number"], _ROUND_FIELDS)
        # A correction may commit between these queries, and half of it must never be booked.
        read, games = games, [dict(game) for game in finished.filter(id__in=ids)]
        if read == games:
            seated = {seat["player_id"] for some in seats.values() for seat in some}
            who = {str(old): new for old, new in merged_ids(club_id, seated).items()}
            return [
                _played(game, seats[game["id"]], halves[game["id"]], rounds[game["id"]], who)
                for game in games
            ]
    return []


_HALF_FIELDS = ["final", "loser_id", "players", "schock_aus", "penalties", "tallies", "out"]
_ROUND_FIELDS = ["winner_id", "loser_id", "taken", "schock_aus", "hands", "with_stock"]


def _by_game(
    model: type[Model], ids: list[UUID], order: list[str], fields: list[str]
) -> dict[UUID, list[Columns]]:
    found = defaultdict(list)
    rows = model._default_manager.filter(game_id__in=ids).order_by(*order)
    for row in rows.values("game_id", *order, *fields):
        found[row["game_id"]].append(row)
    return found


def _played(
    game: Columns,
    seats: list[Columns],
    halves: list[Columns],
    rounds: list[Columns],
    who: dict[str, UUID],
) -> PlayedGame:
    hands: list[PlayedHand] = []
    ended: list[PlayedRound] = []
    schock_aus: list[SchockAus] = []
    for half in halves:
        noted = _hands(half["tallies"], When(half["number"], 0, 0, half["final"]), who)
        thrown, rounds_of_half = _rounds(half, rounds, who)
        noted = _not_among(noted, thrown)
        hands += noted + thrown
        ended += rounds_of_half
        schock_aus += _schock_aus(half, noted, thrown, rounds_of_half, who)
    return PlayedGame(
        id=game["id"],
        number=game["number"],
        began=game["created_at"],
        creates_debts=game["creates_debts"],
        players=_distinct((seat["player_id"] for seat in seats), who),
        loser=who[str(game["loser_id"])] if game["loser_id"] else NOBODY,
        durchmarsch=bool(game["durchmarsch"]),
        halves=tuple(_half(half, who) for half in halves if half["loser_id"]),
        all_halves_known=bool(halves) and all(half["loser_id"] for half in halves),
        rounds=tuple(ended),
        penalties=tuple(
            Penalty(who[player], When(half["number"], 0, END, half["final"]))
            for half in halves
            for player in half["penalties"]
        ),
        hands=tuple(hands),
        schock_aus=tuple(schock_aus),
    )


def _distinct(players: Iterable[UUID | str], who: dict[str, UUID]) -> tuple[UUID, ...]:
    return tuple(dict.fromkeys(who[str(player)] for player in players))


def _half(half: Columns, who: dict[str, UUID]) -> PlayedHalf:
    loser, players = who[str(half["loser_id"])], _distinct(half["players"], who)
    out = tuple(_distinct(place, who) for place in half["out"])
    return PlayedHalf(half["number"], half["final"], loser, players, out)


def _hands(hands: list[Columns], when: When, who: dict[str, UUID]) -> list[PlayedHand]:
    half, round_, _turn, final, stock = when
    return [
        PlayedHand(
            who[hand["player"]],
            tuple(hand["dice"]),
            hand["kind"],
            hand["throws"],
            When(half, round_, turn, final, stock),
        )
        for turn, hand in enumerate(hands, 1)
    ]


def _rounds(
    half: Columns, rounds: list[Columns], who: dict[str, UUID]
) -> tuple[list[PlayedHand], list[PlayedRound]]:
    """Return the hands thrown in this half, and its rounds that have ended."""
    thrown, ended = [], []
    for row in rounds:
        if row["half"] != half["number"]:
            continue
        when = When(row["half"], row["number"], END, half["final"], row["with_stock"])
        hands = _hands(row["hands"], when, who)
        thrown += hands
        if row["loser_id"]:
            winner = who[str(row["winner_id"])] if row["winner_id"] else None
            best = next((hand for hand in hands if hand.player == winner), None)
            if winner and row["schock_aus"] and not best:
                best = PlayedHand(winner, SCHOCK_AUS, "schock_aus", None, when)
            ended.append(PlayedRound(winner, best, who[str(row["loser_id"])], row["taken"], when))
    return thrown, ended


def _not_among(noted: list[PlayedHand], thrown: list[PlayedHand]) -> list[PlayedHand]:
    """A hand that was noted and is also among that half's dice counts once."""
    unmatched, rest = list(thrown), list(noted)
    # Those that name their throw choose first, since the others fit any.
    for hand in sorted(noted, key=lambda hand: hand.throws is None):
        same = (one for one in unmatched if (one.player, one.dice) == (hand.player, hand.dice))
        if match := next((one for one in same if hand.throws in (None, one.throws)), None):
            unmatched.remove(match)
            rest.remove(hand)
    return rest


def _schock_aus(
    half: Columns,
    noted: list[PlayedHand],
    thrown: list[PlayedHand],
    rounds: list[PlayedRound],
    who: dict[str, UUID],
) -> Iterator[SchockAus]:
    """Dice, a note, a round's word and the half's word may all tell of one: it counts once."""
    seen = [hand for hand in noted + thrown if hand.kind == "schock_aus"]
    # A noted one may name its throw, so it stands in for a round's word.
    standing_in = Counter(hand.player for hand in noted if hand.kind == "schock_aus")
    for hand in (one.best for one in rounds if one.best and one.best.throws is None):
        standing_in[hand.player] -= 1
        if standing_in[hand.player] < 0:
            seen.append(hand)
    players = _distinct(half["players"], who)
    for hand in seen:
        yield SchockAus(hand.player, hand.throws, players, hand.when)
    named = Counter(who[player] for player in half["schock_aus"])
    only_named = named - Counter(hand.player for hand in seen)
    for turn, player in enumerate(only_named.elements()):
        yield SchockAus(player, None, players, When(half["number"], END, turn, half["final"]))

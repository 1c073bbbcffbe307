"""What an event is, and what is known each time that it occurs."""

from collections.abc import Callable, Iterable, Iterator, Sequence, Set
from dataclasses import dataclass
from datetime import datetime
from typing import ClassVar, NamedTuple
from uuid import UUID

from django_stubs_ext import StrOrPromise

from clubs.models import Depth
from leagues.settlement.played import END, PlayedGame, When


class Facts(NamedTuple):
    """What is known of an occurrence, where None is unknown. As filters, None lets all pass."""

    hand: str | None = None  # such as "221"
    kind: str | None = None
    throws: int | None = None
    within: str | None = None  # "half" or "final"
    stock: bool | None = None
    players: int | None = None
    place: int | None = None
    fine_type: str | None = None

    def fit(self, filters: "Facts") -> bool:
        return all(wanted in (None, fact) for wanted, fact in zip(filters, self, strict=True))


# The filters as the API names them, in the order of `Facts`.
FILTERS = ("hand", "kind", "throws", "in", "stock", "players", "place", "fine_type")
OF_A_GAME = ("players",)
OF_A_HALF = ("in", *OF_A_GAME)
OF_A_ROUND = ("stock", *OF_A_HALF)
OF_A_HAND = ("hand", "kind", "throws", *OF_A_ROUND)

GAME_BEGINS, GAME_ENDS = When(0, 0, 0), When(END, 0, 0)


class GivenFine(NamedTuple):
    player: UUID
    fine_type: UUID
    at: datetime


@dataclass(frozen=True)
class PlayedEvening:
    """All that happened on one date."""

    games: Sequence[PlayedGame]  # in order of play
    fines: Sequence[GivenFine] = ()
    guests: Set[UUID] = frozenset()  # they take none of the evening's places


class Occurrence(NamedTuple):
    player: UUID
    facts: Facts
    when: When
    game: PlayedGame | None  # None: it belongs to the evening
    times: int = 1
    # Only of a Schock aus: everyone in its half, the thrower included.
    half_players: tuple[UUID, ...] = ()


# The index of a game in its evening, and the place in that game.
Moment = tuple[int, When]

# What a game must have on record to say anything about a count, from the least to the most.
ON_RECORD: dict[str, Callable[[PlayedGame, UUID | None], object]] = {
    "games": lambda game, player: True,
    "games_with_halves": lambda game, player: game.halves,
    "games_with_all_halves": lambda game, player: game.all_halves_known,
    "games_with_schock_aus": lambda game, player: game.halves or game.hands or game.schock_aus,
    "games_with_rounds": lambda game, player: game.rounds or game.penalties,
    "games_with_winners": lambda game, player: game.rounds and all(r.winner for r in game.rounds),
    "games_with_hands": lambda game, player: any(hand.player == player for hand in game.hands),
}


class Event:
    key: ClassVar[str]
    label: ClassVar[StrOrPromise]
    # The first half of a line's sentence. `%(when)s` takes the filters.
    whoever: ClassVar[StrOrPromise]
    filters: ClassVar[tuple[str, ...]] = ()
    # The least that a table has to enter for all of them to be on record.
    depth: ClassVar[Depth] = Depth.LOSERS
    # A key of `ON_RECORD`, if the event is one of a player's statistics.
    rests_on: ClassVar[str | None] = None
    # The name of the club record for the most in one evening, if there is one.
    record: ClassVar[StrOrPromise | None] = None
    # Each occurrence counts 1/players. No price can be put on that.
    is_a_share: ClassVar[bool] = False

    def of_evening(self, evening: PlayedEvening) -> Iterator[tuple[Moment, Occurrence]]:
        raise NotImplementedError


class GameEvent(Event):
    filters: ClassVar[tuple[str, ...]] = OF_A_GAME

    def of_game(self, game: PlayedGame) -> Iterable[Occurrence]:
        raise NotImplementedError

    def of_evening(self, evening: PlayedEvening) -> Iterator[tuple[Moment, Occurrence]]:
        for index, game in enumerate(evening.games):
            for one in self.of_game(game):
                yield (index, one.when), one


def occurs(
    game: PlayedGame,
    player: UUID,
    when: When = GAME_ENDS,
    *,
    times: int = 1,
    hand: tuple[str | None, str | None, int | None] = (None, None, None),
    place: int | None = None,
) -> Occurrence:
    within = None if when.final is None else "final" if when.final else "half"
    facts = Facts(*hand, within, when.stock, len(game.players), place)
    return Occurrence(player, facts, when, game, times)

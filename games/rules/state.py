"""The table at one moment."""

from msgspec import Struct

from .dice import Dice, high_to_low
from .entries import Order
from .events import Event, Round
from .hands import Hand
from .house_rules import HouseRules


class Turn(Struct, frozen=True):
    player: str
    throws: int
    limit: int
    dice: Dice = ()  # just cast
    kept: Dice = ()  # lay outside the cup for that cast

    @property
    def faces(self) -> Dice:
        """Return all three dice as they lie, or none before the first roll."""
        return high_to_low(self.kept + self.dice)


class Tallied(Struct, frozen=True):
    """A hand that the table noted beside the play."""

    player: str
    dice: Dice
    kind: str
    throws: int | None


class Tie(Struct, frozen=True):
    """Who has to roll off, in order of play. An empty list asks nothing."""

    lowest: tuple[str, ...]
    highest: tuple[str, ...]


class Half(Struct, frozen=True):
    number: int
    final: bool
    loser: str | None
    players: tuple[str, ...]  # without those who left before its end
    schock_aus: tuple[str, ...] = ()  # only those whom a `half` entry names
    penalties: tuple[str, ...] = ()  # a player for each penalty mat
    tallies: tuple[Tallied, ...] = ()
    out: Order = ()  # as far as it is on record

    @property
    def whole_order(self) -> Order | None:
        """Return the order in which all but the loser got out, if it is known."""
        return self.out if self.loser and sum(map(len, self.out)) == len(self.players) - 1 else None


class State(Struct, frozen=True):
    rules: HouseRules
    players: tuple[str, ...]  # everyone ever seated, in seat order
    stock: int
    mats: dict[str, int]  # of this half's players
    playing: tuple[str, ...]  # not out of this half, in seat order
    leader: str
    halves: tuple[Half, ...] = ()
    round: int = 1  # within the half
    hands: tuple[Hand, ...] = ()  # of this round, in order of play
    turn: Turn | None = None
    last_round: Round | None = None
    left: tuple[str, ...] = ()
    status: str = "playing"
    loser: str | None = None
    durchmarsch: bool = False
    paused: tuple[str, ...] = ()  # they sit out rounds, but are not out
    roll_off: Tie | None = None  # what the round waits for
    sudden_death: tuple[str, ...] = ()  # by "round", by "half", or both
    other_stock: int | None = None  # what `mats_by_players` gives this game
    # The table before the last round ended, for as long as a ruling may replace its outcome.
    # Cached states hold this field by its name.
    unsettled: "State | None" = None

    @property
    def half(self) -> Half:
        return self.halves[-1]

    @property
    def seated(self) -> tuple[str, ...]:
        return tuple(player for player in self.players if player not in self.left)

    @property
    def rolling(self) -> tuple[str, ...]:
        """Return the players who have a turn in this round, in seat order."""
        if not self.paused:
            return self.playing
        return tuple(player for player in self.playing if player not in self.paused)

    @property
    def is_first_round(self) -> bool:
        return self.round == len(self.halves) == 1

    @property
    def between_rounds(self) -> bool:
        return not self.hands and not (self.turn and self.turn.throws)

    def playing_from(self, seat: str) -> list[str]:
        """Return the players who are still in, in seat order from this seat on."""
        first = self.players.index(seat)
        around = self.players[first:] + self.players[:first]
        return [player for player in around if player in self.playing]

    def rolling_from(self, seat: str) -> list[str]:
        return [player for player in self.playing_from(seat) if player not in self.paused]


Outcome = tuple[State, tuple[Event, ...]]

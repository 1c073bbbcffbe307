"""A round under cups: the referee plays the waiting moves ahead, and this says who may see what.

Everything here but a cup's `dice` and `hand`, and the dice in `state`, is the same whatever lies
under the cups.
"""

from dataclasses import dataclass
from datetime import datetime
from typing import Any
from uuid import UUID

from msgspec.structs import replace as replace_in

from games.rules import referee
from games.rules.dice import Dice
from games.rules.entries import HandEntry, Roll, Stand, read_entry, write_entry
from games.rules.events import Round
from games.rules.hands import Hand
from games.rules.house_rules import HouseRules
from games.rules.state import State, Turn
from games.rules.turns import after_roll, hand_rolled, hand_told, may_roll_again, turn_of

TurnEntry = Roll | Stand | HandEntry
# Stands for a real seat's hand until it is typed. It can be had in any number of throws.
UNTYPED: Dice = (2, 2, 1)


@dataclass(frozen=True)
class Move:
    id: UUID
    entry: TurnEntry
    is_covered: bool
    author_id: UUID | None
    at: datetime
    # The account or guest who cast these dice. A turn that was played out has none.
    thrower: UUID | None = None
    is_lifted: bool = False

    @property
    def is_down(self) -> bool:
        return self.is_covered and not self.is_lifted

    def as_json(self) -> list[Any]:
        author, thrower = (id and str(id) for id in (self.author_id, self.thrower))
        made = author, self.at.isoformat(), thrower
        return [str(self.id), write_entry(self.entry), self.is_covered, *made, self.is_lifted]

    @classmethod
    def from_json(cls, stored: list[Any]) -> "Move":
        id, data, is_covered, author, at, thrower, is_lifted = stored
        entry = read_entry(data)
        assert isinstance(entry, TurnEntry)
        made = author and UUID(author), datetime.fromisoformat(at), thrower and UUID(thrower)
        return cls(UUID(id), entry, is_covered, *made, is_lifted)


@dataclass(frozen=True)
class Onlooker:
    # An account, or the chair of a guest.
    sign_in: UUID | None
    # The seat whose dice this sign-in sees even if another device threw them.
    seat: str | None = None


@dataclass(frozen=True)
class Cup:
    hand: Hand
    kept: Dice = ()
    is_down: bool = False
    # The sign-in that threw. None after a blind throw.
    known_to: UUID | None = None

    def dice_for(self, onlooker: Onlooker) -> Dice | None:
        is_own = onlooker.sign_in == self.known_to or onlooker.seat == self.hand.player
        return self.hand.dice if not self.is_down or (self.known_to and is_own) else None


class CupsOnTable:
    def __init__(self, logged: State, moves: list[Move]) -> None:
        # Once all have thrown it stays behind, because the next state would tell who lost.
        self.state = logged
        self.have_all_thrown = False
        self.cups = {hand.player: Cup(hand) for hand in logged.hands}
        if (turn := logged.turn) and turn.throws:
            self.cups[turn.player] = Cup(hand_rolled(turn, logged.rules), turn.kept)
        for move in moves if logged.status == "playing" else ():
            self.play(move)

    @property
    def turn(self) -> Turn | None:
        return None if self.have_all_thrown else self.state.turn

    @property
    def lifting(self) -> list[str]:
        down = [player for player, cup in self.cups.items() if cup.is_down]
        return down if self.have_all_thrown else []

    @property
    def lifted_hands(self) -> tuple[Hand, ...]:
        thrower = self.turn and self.turn.player
        return tuple(c.hand for p, c in self.cups.items() if not c.is_down and p != thrower)

    def play(self, move: Move) -> None:
        """The referee may refuse the move, and then nothing has changed."""
        entry, state = move.entry, self.state
        if isinstance(entry, Roll):
            turn = after_roll(state, entry)
            goes_on = _may_go_on(turn, state.rules)
            known_to = move.thrower if goes_on else None
            cup = Cup(hand_rolled(turn, state.rules), turn.kept, move.is_down, known_to)
            if move.is_covered and goes_on:
                self.cups[entry.player], self.state = cup, replace_in(state, turn=turn)
                return
        elif isinstance(entry, Stand):
            turn = turn_of(state, entry.player)
            hand = hand_rolled(turn, state.rules)
            cup = Cup(hand, turn.kept, move.is_down, self.cups[entry.player].known_to)
        else:
            cup = Cup(hand_told(state, entry), (), move.is_down)
        after, events = referee.apply(state, entry)
        self.cups[entry.player] = cup
        if after.roll_off or any(isinstance(event, Round) for event in events):
            self.have_all_thrown = True
        else:
            self.state = after


def _may_go_on(turn: Turn, rules: HouseRules) -> bool:
    """Ask as if sixes had fallen, or the end of a turn would tell that it earned no bonus roll."""
    return may_roll_again(replace_in(turn, dice=(6,) * len(turn.dice)), rules)

"""The referee's state, laid out for the screen: seats with names, hands and the news."""

from dataclasses import dataclass
from functools import cached_property

from django.utils.translation import gettext, ngettext

from games.rules.dice import Dice
from games.rules.hands import Hand, best_first
from games.rules.names import hand_name
from games.rules.state import State


@dataclass(frozen=True)
class NamedHand:
    player: str
    dice: Dice
    name: str
    throws: int


@dataclass(frozen=True)
class Seat:
    id: str
    name: str
    mats: int
    playing: bool
    to_roll: bool
    halves_lost: int
    hand: NamedHand | None
    worst: bool


@dataclass(frozen=True)
class Board:
    state: State
    names: dict[str, str]
    hand_names: str

    @property
    def playing(self) -> bool:
        return self.state.status == "playing"

    @property
    def half_name(self) -> str:
        half = self.state.half
        return gettext("Final") if half.final else gettext("Half %(n)d") % {"n": half.number}

    @cached_property
    def seats(self) -> list[Seat]:
        state = self.state
        hands = {hand.player: self._named(hand) for hand in state.hands}
        worst = best_first(state.hands, state.rules)[-1].player if len(hands) > 1 else None
        return [
            Seat(
                id=player,
                name=self.names[player],
                mats=state.mats.get(player, 0),
                playing=player in state.playing,
                to_roll=state.turn is not None and state.turn.player == player,
                halves_lost=sum(h.loser == player and not h.final for h in state.halves),
                hand=hands.get(player),
                worst=player == worst,
            )
            for player in state.seated
        ]

    @property
    def player(self) -> str:
        return self.names[self.state.turn.player] if self.state.turn else ""

    @property
    def loser(self) -> str:
        return self.names[self.state.loser] if self.state.loser else ""

    @property
    def last_hands(self) -> list[NamedHand]:
        last = self.state.last_round
        return [self._named(hand) for hand in last.hands] if last else []

    @property
    def best_of_last_round(self) -> NamedHand | None:
        last = self.state.last_round
        if last is None:
            return None
        return next((self._named(hand) for hand in last.hands if hand.player == last.winner), None)

    @property
    def news(self) -> str:
        """The last thing that was settled."""
        state, last = self.state, self.state.last_round
        if last and last.loser and last.half == state.half.number:
            if not last.mats:
                return gettext("%(name)s lost the round.") % {"name": self.names[last.loser]}
            return ngettext(
                "%(name)s lost the round for %(mats)d mat.",
                "%(name)s lost the round for %(mats)d mats.",
                last.mats,
            ) % {"name": self.names[last.loser], "mats": last.mats}
        if len(state.halves) > 1 and (before := state.halves[-2]).loser:
            return gettext("%(name)s lost half %(n)d.") % {
                "name": self.names[before.loser],
                "n": before.number,
            }
        return ""

    def _named(self, hand: Hand) -> NamedHand:
        name = hand_name(hand.dice, hand.kind, self.state.rules, self.hand_names)
        return NamedHand(self.names[hand.player], hand.dice, name, hand.throws)

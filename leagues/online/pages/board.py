"""What one visitor sees of a table's game, and may do. Dice come only from `Cup.dice_for`."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext
from msgspec.structs import replace

from clubs.models import Player
from games.rules.dice import SCHOCK_AUS, Dice, digits, high_to_low
from games.rules.names import hand_name
from games.rules.rounds import ranking
from games.rules.turns import keeps, most_throws
from games.view import view_of
from leagues.online.cups import Cup
from leagues.online.models import Chair
from leagues.online.pages.reasons import why_lost
from leagues.online.pages.visitors import Visitor
from leagues.online.rounds import RunningRound


@dataclass(frozen=True)
class Place:
    """One seat on the board. `cast` is None while its cup hides those dice from the visitor."""

    id: str
    name: str
    chair: Chair | None
    mats: int
    halves_lost: int
    is_out: bool
    throws: int
    kept: Dice
    cast: Dice | None
    hand_name: str
    is_down: bool

    @property
    def remarks(self) -> list[str]:
        """Give what is said under the name. No line breaks inside one."""
        is_computer = self.chair is not None and self.chair.dice == Chair.Dice.COMPUTER
        lost = ngettext("%(halves)s half lost", "%(halves)s halves lost", self.halves_lost)
        said = {
            _("Computer"): is_computer,
            lost % {"halves": self.halves_lost}: self.halves_lost > 0,
            pgettext("of the half", "out"): self.is_out,
        }
        return [text.replace(" ", "\u00a0") for text, holds in said.items() if holds]


class Board:
    def __init__(self, round: RunningRound, visitor: Visitor) -> None:
        self.round, self.visitor, self.game = round, visitor, round.game
        self.state, self.turn = round.logged, round.on_table.turn
        self.seat = round.seat_of(visitor.caller.player_id)
        self._onlooker = visitor.caller.looking_at(round)
        self._chairs = {str(chair.player_id): chair for chair in visitor.chairs}
        self._names = {id: chair.player.name for id, chair in self._chairs.items()}
        if others := set(self.state.players) - self._names.keys():
            self._names |= {str(p.id): p.name for p in Player.with_entrants.filter(id__in=others)}
        self.view = view_of(self.game, self._names.__getitem__, self.state)
        self.lifting = round.on_table.lifting
        self.is_between_rounds = not round.on_table.cups
        self.is_own_turn = self.turn is not None and self.turn.player == self.seat
        self.is_overdue = round.is_overdue and (
            self.seat in self.state.seated or visitor.is_scorekeeper
        )

    @cached_property
    def places(self) -> list[Place]:
        """Between rounds the last hands stay where they fell."""
        cups, last = self.round.on_table.cups, self.state.last_round
        if self.is_between_rounds and last:
            cups = {hand.player: Cup(hand) for hand in last.hands}
        return [self._place(player, cups.get(player)) for player in self.state.seated]

    def _place(self, player: str, cup: Cup | None) -> Place:
        state, faces = self.state, cup.dice_for(self._onlooker) if cup else ()
        kept, name = cup.kept if cup else (), ""
        if cup and faces:
            name = hand_name(faces, cup.hand.kind, state.rules, self.game.club.hand_names)
        cast = high_to_low((Counter(faces) - Counter(kept)).elements())
        return Place(
            id=player,
            name=self._names[player],
            chair=self._chairs.get(player),
            mats=state.mats.get(player, 0),
            halves_lost=sum(half.loser == player and not half.final for half in state.halves),
            is_out=self.view.is_playing and player not in state.rolling,
            throws=cup.hand.throws if cup else 0,
            kept=kept,
            cast=None if faces is None else cast,
            hand_name=name,
            is_down=cup is not None and cup.is_down,
        )

    def _place_of(self, player: str | None) -> Place | None:
        return next((place for place in self.places if place.id == player), None)

    @cached_property
    def best_and_worst(self) -> tuple[str | None, str | None]:
        if self.is_between_rounds and (last := self.state.last_round):
            return last.winner, last.loser
        hands = ranking(replace(self.state, hands=self.round.on_table.lifted_hands))
        return (hands[0].player, hands[-1].player) if len(hands) > 1 else (None, None)

    @property
    def last_round_in_words(self) -> str:
        hand_names = self.game.club.hand_names
        return why_lost(self.state, self.round.row.roll_off, self._names, hand_names)

    @property
    def thrower(self) -> Place | None:
        return self._place_of(self.turn.player) if self.turn else None

    @property
    def is_computers_turn(self) -> bool:
        chair = self.thrower.chair if self.thrower else None
        return chair is not None and chair.dice == Chair.Dice.COMPUTER

    @property
    def is_real_turn(self) -> bool:
        return self.turn is not None and self.turn.player not in self.game.virtual

    def _may_type_for(self, player: str) -> bool:
        return player == self.seat or self.visitor.is_scorekeeper or self.is_overdue

    @property
    def types_for_thrower(self) -> bool:
        return self.turn is not None and self.is_real_turn and self._may_type_for(self.turn.player)

    @property
    def hand_to_type(self) -> Place | None:
        real = [p for p in self.lifting if p not in self.game.virtual and self._may_type_for(p)]
        return self._place_of(real[0]) if real else None

    @property
    def lifts_own(self) -> bool:
        return self.seat in self.lifting and self.seat in self.game.virtual

    @property
    def lifts_the_rest(self) -> bool:
        return self.is_overdue and not set(self.lifting).isdisjoint(self.game.virtual)

    @property
    def awaited(self) -> str:
        return ", ".join(self._names[player] for player in self.lifting)

    @property
    def possible_throws(self) -> range:
        return range(1, most_throws(self.turn, self.state.rules) + 1 if self.turn else 1)

    @cached_property
    def own_keeps(self) -> list[Dice]:
        may_throw = self.is_own_turn and not self._is_thrown_elsewhere
        return keeps(self.round.on_table.state) if may_throw else []

    @property
    def _is_thrown_elsewhere(self) -> bool:
        return self.thrower is not None and self.thrower.cast is None

    @property
    def own_keeps_as_text(self) -> str:
        return ",".join(map(digits, self.own_keeps))

    @property
    def sixes_to_turn(self) -> int:
        """Count the ones that the referee lets the visitor keep beyond those that lie there."""
        if not (self.turn and self.own_keeps):
            return 0
        return max(max(kept.count(1) for kept in self.own_keeps) - self.turn.faces.count(1), 0)

    @property
    def hint(self) -> str:
        assert self.turn is not None
        turn, rules = self.turn, self.state.rules
        if not turn.throws:
            if turn.limit == 1:
                return _("Your turn. You have one throw.")
            if self.is_between_rounds and rules.throw_limit == "leader":
                return _("You begin. The others may throw only as often as you do.")
            return _("Your turn. You have up to %(limit)d throws.") % {"limit": turn.limit}
        if self._is_thrown_elsewhere:
            return _("These dice were thrown under another sign-in. Go on there, or stand.")
        if not self.own_keeps:
            return _("That was your last throw.")
        if turn.faces == SCHOCK_AUS:
            return _("Nothing beats this. Stand.")
        if turn.throws == turn.limit:
            return _("Turn the sixes for one more throw, or stand.")
        if rules.keep == "ones":
            return _("Tap the ones that you want to keep and throw again, or stand.")
        return _("Tap the dice that you want to keep and throw again, or stand.")

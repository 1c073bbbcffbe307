"""A game as it is shown. The API, the table, the replay and the admin all render this.

The fields are the API's answer and its OpenAPI shape. The properties are for pages alone.
"""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import Annotated, Any
from uuid import UUID

from django.utils.translation import gettext, ngettext
from msgspec import Meta, Struct

from games.models import Game
from games.replay import state_of
from games.rules import shapes
from games.rules.dice import Dice, high_to_low
from games.rules.entries import SUDDEN_DEATHS
from games.rules.events import Round
from games.rules.hands import KINDS, Hand
from games.rules.house_rules import SHAPE
from games.rules.names import hand_name
from games.rules.rounds import ranking
from games.rules.state import Half, State, Tallied, Turn
from games.rules.turns import hand_rolled, keeps, most_throws

Faces = Annotated[Dice, Meta(extra_json_schema=shapes.FACES)]
Kind = Annotated[str, Meta(extra_json_schema=shapes.one_of(*KINDS))]
Status = Annotated[str, Meta(extra_json_schema=shapes.one_of(*Game.Status.values))]
By = Annotated[str, Meta(extra_json_schema=shapes.one_of(*SUDDEN_DEATHS))]
Rules = Annotated[dict[str, Any], Meta(extra_json_schema=SHAPE)]


class Player(str):
    """A player's id, which is all that the API tells. A page reads `.name` from it."""

    name: str


class HandView(Struct):
    player: Player
    dice: Faces
    kind: Kind
    name: str
    throws: int
    built: bool


class TallyView(Struct):
    half: int
    player: Player
    dice: Faces
    kind: Kind
    name: str
    throws: int | None


class TurnView(Struct):
    player: Player
    throws: int
    limit: int
    dice: Faces  # all three as they lie
    kept: Faces
    keeps: list[Faces]

    @property
    def cast(self) -> Dice:
        return high_to_low((Counter(self.dice) - Counter(self.kept)).elements())


class RoundView(Struct):
    half: int
    number: int
    winner: Player | None
    loser: Player | None
    mats: int
    hands: list[HandView]

    @property
    def best(self) -> HandView | None:
        return next((hand for hand in self.hands if hand.player == self.winner), None)

    @property
    def outcome(self) -> str:
        if self.loser is None:
            return ""
        if not self.mats:
            return gettext("%(name)s lost the round.") % {"name": self.loser.name}
        return ngettext(
            "%(name)s lost the round for %(mats)d mat.",
            "%(name)s lost the round for %(mats)d mats.",
            self.mats,
        ) % {"name": self.loser.name, "mats": self.mats}


class HalfView(Struct):
    number: int
    final: bool
    loser: Player | None

    @property
    def name(self) -> str:
        return gettext("Final") if self.final else gettext("Half %(n)d") % {"n": self.number}


class RollOffView(Struct):
    lowest: list[Player]
    highest: list[Player]


class SeatView(Struct):
    id: Player
    name: str
    mats: int
    in_half: bool  # not so beside a final
    playing: bool
    paused: bool
    to_roll: bool
    halves_lost: int
    hand: HandView | None
    worst: bool


class GameView(Struct):
    id: UUID
    club: UUID
    evening: UUID
    number: int
    version: int
    status: Status
    players: list[Player]
    starter: Player
    left: list[Player]
    loser: Player | None
    durchmarsch: bool
    creates_debts: bool
    house_rules: Rules
    halves: list[HalfView]
    stock: int
    mats: dict[str, int]
    playing: list[Player]
    paused: list[Player]
    out: list[list[Player]]  # of this half so far, in order
    leader: Player
    round: int
    hands: list[HandView]
    worst: Player | None  # of two or more hands so far
    turn: TurnView | None
    lying: HandView | None  # the hand, should the player stand now
    most_throws: int  # the turn's limit, or four where sixes can earn a bonus roll
    roll_off: RollOffView | None
    sudden_death: list[By]
    last_round: RoundView | None
    can_rule: bool  # The last entry ended a round, so a ruling may follow.
    tallies: list[TallyView]

    @property
    def half(self) -> HalfView:
        return self.halves[-1]

    @property
    def is_playing(self) -> bool:
        return self.status == Game.Status.PLAYING

    @property
    def seats(self) -> list[SeatView]:
        """Show the seats of the players who have not left."""
        hands = {hand.player: hand for hand in self.hands}
        worst = [self.worst, *(self.roll_off.lowest if self.roll_off else ())]
        return [
            SeatView(
                id=player,
                name=player.name,
                mats=self.mats.get(player, 0),
                in_half=player in self.mats,
                playing=player in self.playing,
                paused=player in self.paused,
                to_roll=self.turn is not None and self.turn.player == player,
                halves_lost=sum(half.loser == player and not half.final for half in self.halves),
                hand=hands.get(player),
                worst=player in worst,
            )
            for player in self.players
            if player not in self.left
        ]

    @property
    def is_mid_round(self) -> bool:
        return bool(self.hands or self.lying)

    @property
    def sudden_death_in_words(self) -> list[str]:
        return [sudden_death_in_words(by) for by in self.sudden_death]

    @property
    def news(self) -> str:
        """Return the outcome that was decided last."""
        if self.last_round and self.last_round.half == self.half.number:
            return self.last_round.outcome
        if len(self.halves) > 1 and (loser := self.halves[-2].loser):
            told = {"name": loser.name, "n": self.halves[-2].number}
            return gettext("%(name)s lost half %(n)d.") % told
        return ""


def sudden_death_in_words(by: str) -> str:
    if by == "round":
        return gettext("Sudden death: from now on a round's loser takes every mat.")
    return gettext("Sudden death: this half decides the game.")


def view_of(
    game: Game, name_of: Callable[[str], str] = str, state: State | None = None
) -> GameView:
    """Show the game as it stands, or at an earlier `state`. This reads its club's `hand_names`."""
    state = state or state_of(game)
    show, turn, tie = Viewer(state, game.club.hand_names, name_of), state.turn, state.roll_off
    return GameView(
        id=game.id,
        club=game.club_id,
        evening=game.evening_id,
        number=game.number,
        version=game.version,
        status=state.status,
        players=show.players(state.players),
        starter=show.player(str(game.starter_id)),
        left=show.players(state.left),
        loser=show.anyone(state.loser),
        durchmarsch=state.durchmarsch,
        creates_debts=game.creates_debts,
        house_rules=state.rules.as_json(),
        halves=[show.half(half) for half in state.halves],
        stock=state.stock,
        mats=state.mats,
        playing=show.players(state.playing),
        paused=show.players(state.paused),
        out=[show.players(place) for place in state.half.out],
        leader=show.player(state.leader),
        round=state.round,
        hands=[show.hand(hand) for hand in state.hands],
        worst=show.player(ranking(state)[-1].player) if len(state.hands) > 1 else None,
        turn=show.turn(turn) if turn else None,
        lying=show.hand(hand_rolled(turn, state.rules)) if turn and turn.throws else None,
        most_throws=most_throws(turn, state.rules) if turn else 0,
        roll_off=RollOffView(show.players(tie.lowest), show.players(tie.highest)) if tie else None,
        sudden_death=list(state.sudden_death),
        last_round=show.round(state.last_round) if state.last_round else None,
        can_rule=state.unsettled is not None,
        tallies=[show.tally(half, tally) for half in state.halves for tally in half.tallies],
    )


class Viewer:
    """Gives the parts of a game their names."""

    def __init__(self, state: State, hand_names: str, name_of: Callable[[str], str]) -> None:
        self.state, self.hand_names = state, hand_names
        self._players = {id: Player(id) for id in state.players}
        for id, player in self._players.items():
            player.name = name_of(id)

    def player(self, id: str) -> Player:
        return self._players[id]

    def anyone(self, id: str | None) -> Player | None:
        return self._players[id] if id else None

    def players(self, ids: Iterable[str]) -> list[Player]:
        return [self._players[id] for id in ids]

    def hand(self, hand: Hand) -> HandView:
        player, name = self.player(hand.player), self._name(hand.dice, hand.kind)
        return HandView(player, hand.dice, hand.kind, name, hand.throws, hand.built)

    def tally(self, half: Half, tally: Tallied) -> TallyView:
        player, name = self.player(tally.player), self._name(tally.dice, tally.kind)
        return TallyView(half.number, player, tally.dice, tally.kind, name, tally.throws)

    def turn(self, turn: Turn) -> TurnView:
        player = self.player(turn.player)
        return TurnView(player, turn.throws, turn.limit, turn.faces, turn.kept, keeps(self.state))

    def round(self, round: Round) -> RoundView:
        winner, loser = self.anyone(round.winner), self.anyone(round.loser)
        hands = [self.hand(hand) for hand in round.hands]
        return RoundView(round.half, round.number, winner, loser, round.mats, hands)

    def half(self, half: Half) -> HalfView:
        return HalfView(half.number, half.final, self.anyone(half.loser))

    def _name(self, dice: Dice, kind: str) -> str:
        return hand_name(dice, kind, self.state.rules, self.hand_names)

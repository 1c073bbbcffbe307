"""What lies ahead of a state of the referee, in its round and in its turn."""

from dataclasses import dataclass
from functools import lru_cache, partial

import numpy as np

from games.rules.dice import Dice
from games.rules.rounds import loser_takes_all
from games.rules.state import State, Turn

from .answers import EQUALLY_GOOD, Choice, RiskOf
from .arrays import Floats
from .duels import after_best_reply
from .rounds import RoundModel, SeatedTurn, kind_of_round, round_model, with_fair_draw
from .setups import setup_of
from .tables import Tables
from .turn_tree import finish_of
from .turns import Strategy, TurnSolver

# A risk, the keep that has it, and the node that it leads to.
Option = tuple[float, Dice | None, int]


@dataclass(frozen=True)
class TurnOutlook:
    """Chances of losing are [node, player], in the orders of `RoundOutlook`."""

    seated: SeatedTurn
    strategy: Strategy
    half: Floats | None
    # A duel's leader faces replies that are played for the half.
    round_at_finishes: Floats | None = None

    @property
    def solver(self) -> TurnSolver:
        return self.seated.turn.solver

    def round(self) -> Floats:
        known = self.round_at_finishes
        return self.solver.expected(self.strategy, self.seated.losers() if known is None else known)

    def options(self, turn: Turn) -> list[Option]:
        options = self.solver.options[turn.throws, turn.kept, turn.dice]
        return [(self.strategy.risks.item(node), keep, node) for keep, node in options]

    def choices(self, turn: Turn) -> tuple[Choice, ...]:
        """List the choices of the player whose turn it is, best first."""
        left, ordered = self.options(turn), []
        while left:
            left.remove(best := best_of(left))
            ordered.append(as_choice(best))
        return tuple(ordered)

    def node_of(self, state: State) -> int:
        """Find the state's node in the tree, once the model has made the choice that is due."""
        if state.turn is None:
            return finish_of(state.hands[-1])
        return best_of(self.options(state.turn))[2] if state.turn.throws else self.solver.first_cup


def best_of(options: list[Option]) -> Option:
    good_enough = min([risk for risk, _keep, _node in options]) + EQUALLY_GOOD
    return next(option for option in options if option[0] <= good_enough)


def as_choice(option: Option) -> Choice:
    risk, keep, _node = option
    # Rounding can carry a certainty past its bound.
    return Choice(keep, min(max(risk, 0.0), 1.0))


class RoundOutlook:
    """The chances within one round, which need no prepared tables."""

    def __init__(self, state: State, tables: Tables | None) -> None:
        self.rolling = state.rolling_from(state.leader)
        self.playing = state.playing_from(state.leader)
        self.risk_of: RiskOf = "half" if tables and len(self.playing) == 2 else "round"
        setup = tables.setup if tables else setup_of(state)
        seats = len(self.rolling)
        self._model = round_model(setup.rules, kind_of_round(state), seats, setup.players)
        self._tables = tables
        self._stakes = self._half_after_round(state, tables) if tables else None

    def _half_after_round(self, state: State, tables: Tables) -> Floats:
        """Return [winner, loser, worth, player]. A player on a break is back next round."""
        mats = tuple(state.mats[player] for player in self.playing)
        seats = tuple(map(self.playing.index, self.rolling))
        case = mats, state.stock, loser_takes_all(state), seats
        # The last two have few holdings, and go through them again and again.
        if len(mats) > 2:
            return _stakes(tables, *case)
        return tables.remember(("stakes", *case), lambda: _stakes(tables, *case))

    def turn(self, state: State) -> TurnOutlook:
        """The running turn of a state of this round, or the last one while a roll-off is due."""
        before = [finish_of(hand) for hand in state.hands[: len(self.rolling) - 1]]
        seated, stakes = self._model.turn_after(before), self._stakes
        if self._tables is None or stakes is None:
            return TurnOutlook(seated, seated.turn.strategy, None)
        if self.risk_of == "half" and not before:
            return _leading_a_duel(self._model, stakes[[0, 1], [1, 0], :, 0].tobytes())
        if not before:
            led = _leading(self._model, self._tables) @ stakes.reshape(-1, len(self.playing))
            return TurnOutlook(seated, seated.turn.strategy, led)
        half, solver = seated.expected(stakes, self._tables.endings), seated.turn.solver
        strategy = solver.solve(half[:, 1]) if self.risk_of == "half" else seated.turn.strategy
        return TurnOutlook(seated, strategy, solver.expected(strategy, half))


def _stakes(
    tables: Tables, mats: tuple[int, ...], stock: int, takes_all: bool, seats: tuple[int, ...]
) -> Floats:
    players, holdings = len(mats), tables.holdings
    half = np.empty((players, players, len(holdings.sweeps), players))
    if takes_all:
        half[:] = np.eye(players)[:, None]
    elif stock:
        half[:] = tables.half_chances[holdings.after_taking(np.array([mats]), stock)]
    else:
        half[:] = tables.half_chances[holdings.after_passing(np.array([mats]))[0]]
    return with_fair_draw(half.take(seats, axis=0).take(seats, axis=1))


def _leading(model: RoundModel, tables: Tables) -> Floats:
    """Return the leader's chances as [node, ending], which all rounds of a kind and size share."""
    work_out = partial(model.led_to, tables.endings, len(tables.holdings.sweeps))
    endings = tables.remember(("leading", model.kind, model.seats), work_out)
    return endings.reshape(len(endings), -1)


@lru_cache(maxsize=256)
def _leading_a_duel(model: RoundModel, stakes: bytes) -> TurnOutlook:
    """A setup has few duels, and they recur."""
    leader_loses, solver = np.frombuffer(stakes).reshape(1, 2, -1), model.leading.solver
    replied = after_best_reply(model, leader_loses)[:, 0]
    strategy = solver.solve((replied * leader_loses).sum(axis=(1, 2)))
    half = np.column_stack([strategy.risks, 1 - strategy.risks])
    return TurnOutlook(model.turn_after(()), strategy, half, replied.sum(axis=2)[:, ::-1])

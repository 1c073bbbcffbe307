"""What lies ahead of a state of the referee, in its round and in its turn."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np

from games.rules.rounds import loser_takes_all
from games.rules.state import State, Turn

from .answers import EQUALLY_GOOD, Choice, RiskOf
from .arrays import Floats
from .duels import after_best_reply
from .rounds import RoundModel, kind_of_round, with_fair_draw
from .setups import setup_of
from .tables import Tables
from .turn_tree import finish_of
from .turns import Strategy, TurnSolver


@dataclass(frozen=True)
class TurnOutlook:
    """Chances of losing are [finish, player], in the orders of `RoundOutlook`."""

    solver: TurnSolver
    strategy: Strategy
    round_at_finishes: Floats
    half_at_finishes: Floats | None

    @cached_property
    def round(self) -> Floats:
        """[node, player]"""
        return self.solver.expected(self.strategy, self.round_at_finishes)

    @cached_property
    def half(self) -> Floats:
        """[node, player]"""
        assert self.half_at_finishes is not None
        return self.solver.expected(self.strategy, self.half_at_finishes)

    @cached_property
    def _risks(self) -> list[float]:
        risks: list[float] = self.strategy.risks[:, 0].clip(0, 1).tolist()
        return risks

    def choices(self, turn: Turn) -> dict[Choice, int]:
        """Each with the node that it leads to, best first."""
        options = self.solver.options[turn.throws, turn.kept, turn.dice]
        left = [(self._risks[node], keep, node) for keep, node in options]
        ordered = {}
        while left:
            good_enough = min(risk for risk, _keep, _node in left) + EQUALLY_GOOD
            risk, keep, node = best = next(each for each in left if each[0] <= good_enough)
            ordered[Choice(keep, risk)] = node
            left.remove(best)
        return ordered

    def node_of(self, state: State) -> int:
        """Where the state stands, once the model has made the choice that is due."""
        if state.turn is None:
            return finish_of(state.hands[-1])
        if not state.turn.throws:
            return self.solver.first_cup
        return next(iter(self.choices(state.turn).values()))


class RoundOutlook:
    """Without tables it knows the round alone."""

    def __init__(self, state: State, tables: Tables | None) -> None:
        self.rolling = state.rolling_from(state.leader)
        self.playing = state.playing_from(state.leader)
        self.risk_of: RiskOf = "half" if tables and len(self.playing) == 2 else "round"
        setup = tables.setup if tables else setup_of(state)
        self._model = RoundModel(
            setup.rules, kind_of_round(state), len(self.rolling), setup.players
        )
        self._tables = tables
        self._stakes = self._half_after_round(state, tables) if tables else None

    def _half_after_round(self, state: State, tables: Tables) -> Floats:
        """[winner, loser, worth, player]. Who takes a break is back for the next round."""
        players, worths = len(self.playing), len(tables.holdings.sweeps)
        mats = np.array([[state.mats[player] for player in self.playing]])
        half: Floats
        if loser_takes_all(state):
            half = np.eye(players)[:, None]
        elif state.stock:
            half = tables.half_chances[tables.holdings.after_taking(mats, state.stock)[0]]
        else:
            half = tables.half_chances[tables.holdings.after_passing(mats)[0]]
        half = np.broadcast_to(half, (players, players, worths, players))
        if state.paused:
            seats = [self.playing.index(player) for player in self.rolling]
            half = half[np.ix_(seats, seats)]
        return with_fair_draw(half)

    def turn(self, state: State) -> TurnOutlook:
        """The running turn of a state of this round, or the last one while a roll-off is due."""
        before = [finish_of(hand) for hand in state.hands][: len(self.rolling) - 1]
        model, stakes, seat = self._model, self._stakes, len(before)
        if self._tables is None or stakes is None:
            losers, half = model.losers(before), None
        elif self.risk_of == "half" and not before:
            losers, half = _leading_a_duel(model, stakes[[0, 1], [1, 0], :, 0].tobytes())
        else:
            losers = model.losers(before)
            half = model.expected(before, stakes, self._tables.endings)
        risks = half if half is not None and self.risk_of == "half" else losers
        solver = model.turn(before)
        return TurnOutlook(solver, solver.solve(risks[:, seat, None]), losers, half)


@lru_cache(maxsize=256)
def _leading_a_duel(model: RoundModel, stakes: bytes) -> tuple[Floats, Floats]:
    """The chances of losing the round and the half. A setup has few duels, and they recur."""
    leader_loses = np.frombuffer(stakes).reshape(1, 2, -1)
    replied = after_best_reply(model, leader_loses)[:, 0]
    half = (replied * leader_loses).sum(axis=(1, 2))
    return replied.sum(axis=2)[:, ::-1], np.column_stack([half, 1 - half])

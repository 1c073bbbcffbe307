"""Everyone's chance of losing the half, for every holding: the Markov chain of its rounds.

Holdings are solved in an order in which each leads only to solved ones. The exception is the empty
stock, where mats go back and forth among the same players: those holdings are solved together.
"""

from collections.abc import Iterator

import numpy as np

from .arrays import Floats, Ints
from .duels import duel_endings
from .holdings import LOST, Holdings, table_with, with_stock, without_stock
from .rounds import AllEndings, RoundModel, kind_of_round, round_model
from .setups import Setup

CELLS_AT_ONCE = 200_000  # bounds the memory, and keeps the work in the processor's cache
CONVERGED = 1e-14
# Each pass gains many digits, so one that changes less than this leaves only rounding.
NO_BETTER_PLAY = 1e-10
MOST_PASSES = 100


class HalfChain:
    def __init__(self, setup: Setup, holdings: Holdings, endings: AllEndings) -> None:
        self.setup, self.holdings, self.endings = setup, holdings, endings
        self.worths = len(holdings.sweeps)
        self.chances = np.zeros(holdings.first_without_stock[-1])
        self.chances[LOST] = 1

    def solve(self) -> Floats:
        self._duels_without_stock()
        for players in range(3, self.setup.players + 1):
            self._without_stock(players, self._round_endings(self._model(players, stock=0)))
        for players in range(2, self.setup.players + 1):
            self._with_stock(players)
        return self.chances

    def _model(self, players: int, stock: int) -> RoundModel:
        kind = kind_of_round(table_with(self.setup.rules, stock, (1,) * players))
        return round_model(self.setup.rules, kind, players, self.setup.players)

    def _round_endings(self, model: RoundModel) -> Floats:
        """[winner, loser, worth] from the start of a round of three or more."""
        endings: Floats = model.led_to(self.endings, self.worths)[model.leading.solver.first_cup]
        return endings

    def _with_stock(self, players: int) -> None:
        mats = self.setup.rules.mats
        every = with_stock(mats, players)
        stocks = mats - every.sum(axis=1)
        model = self._model(players, stock=mats)
        by_loser = self._round_endings(model).sum(axis=0) if players > 2 else None
        for stock in range(1, mats + 1):
            for held in _pieces(every[stocks == stock], players * players * self.worths):
                after = self.chances[self.holdings.after_taking(held, stock)]
                if by_loser is None:
                    # Of two, the other one is the winner.
                    endings = duel_endings(model, after[:, ::-1, :, 0])[:, ::-1]
                    chances = np.einsum("hlx,hlxs->hs", endings, after)
                else:
                    chances = by_loser.ravel() @ after.reshape(len(held), -1, players)
                self.chances[self.holdings.cells_with_stock(held)] = chances

    def _duels_without_stock(self) -> None:
        """Finds the best play for the chances so far, then the chances of that play, and so on."""
        held = without_stock(self.setup.rules.mats, 2)
        model, own = self._model(2, stock=0), self._cells_without_stock(2)
        leaders_cells = self.holdings.after_passing(held)[..., 0][:, [0, 1], [1, 0]]
        self.chances[own] = (held / held.sum(axis=1, keepdims=True)).ravel()
        endings = np.zeros((len(held), 2, 2, self.worths))
        for _ in range(MOST_PASSES):
            before = self.chances[own].copy()
            endings[:, [0, 1], [1, 0]] = duel_endings(model, self.chances[leaders_cells])
            self._without_stock(2, endings)
            if np.abs(self.chances[own] - before).max() < NO_BETTER_PLAY:
                return
        raise ArithmeticError("The best play of the last two does not converge.")

    def _without_stock(self, players: int, endings: Floats) -> None:
        """`endings` is [winner, loser, worth], for all holdings or for each."""
        every = without_stock(self.setup.rules.mats, players)
        if not len(every):
            return
        own = self._cells_without_stock(players)
        endings = np.broadcast_to(endings, (len(every), players, players, self.worths))
        # What comes from solved holdings is summed once. The links among these ones remain.
        known, links = np.zeros(every.shape), []
        for some in _pieces(np.arange(len(every)), players**3 * self.worths):
            cells = self.holdings.after_passing(every[some]).reshape(len(some), -1, players)
            chance = endings[some].reshape(len(some), -1)
            stays = cells.min(axis=2) >= own.start
            known[some] = np.einsum("he,hes->hs", chance * ~stays, self.chances[cells])
            holding, ending = np.nonzero(stays & (chance > 0))
            links.append((some[holding], chance[holding, ending], cells[holding, ending]))
        sources, weights, targets = (np.concatenate(part) for part in zip(*links, strict=True))
        sources = (sources[:, None] * players + np.arange(players)).ravel()
        change = 1.0
        while change > CONVERGED:
            linked = (weights[:, None] * self.chances[targets]).ravel()
            chances = known.ravel() + np.bincount(sources, linked, known.size)
            change = np.abs(chances - self.chances[own]).max()
            self.chances[own] = chances

    def _cells_without_stock(self, players: int) -> slice:
        return slice(*self.holdings.first_without_stock[players : players + 2].tolist())


def _pieces(rows: Ints, cells_each: int) -> Iterator[Ints]:
    size = max(1, CELLS_AT_ONCE // cells_each)
    return (rows[first : first + size] for first in range(0, len(rows), size))

"""Who holds how many mats at the start of a round, and where the round's end leads.

A holding lists the mats of those who play, from the leader on. Each of its seats has a cell in one
long array of chances. While there is a stock, a holding is numbered by its rank among all holdings.
Without one, it is found by a number that has a bit for each running total of its mats; a player
without mats adds no bit, and so drops out.

The referee is asked once for each kind of move, and its answers are applied to all holdings.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, chain, combinations
from math import comb
from string import ascii_uppercase

import numpy as np
from msgspec.structs import replace

from games.rules.halves import play_on
from games.rules.house_rules import HouseRules
from games.rules.referee import start
from games.rules.rounds import end_round
from games.rules.state import State

from .arrays import Flags, Ints
from .levels import round_worths
from .setups import MOST_MATS, MOST_PLAYERS, Setup

SAFE, LOST = 0, 1  # the cells of a player who is out, and of one who has lost the half

_BINOMIALS = np.array(
    [[comb(n, k + 1) for k in range(MOST_PLAYERS)] for n in range(MOST_MATS + MOST_PLAYERS)]
)


def with_stock(mats: int, players: int) -> Ints:
    """List every way to hold mats while the stock has some left, as [holding, seat]."""
    return np.diff(_increasing(mats - 1 + players, players), prepend=-1) - 1


def without_stock(mats: int, players: int) -> Ints:
    """List every way for all to hold mats, as [holding, seat]. Some mats may have left play."""
    return np.diff(_increasing(mats, players), prepend=-1)


def _increasing(below: int, length: int) -> Ints:
    numbers = chain.from_iterable(combinations(range(below), length))
    return np.fromiter(numbers, np.intp).reshape(-1, length)


def table_with(rules: HouseRules, stock: int, mats: Sequence[int]) -> State:
    """Build a state in the middle of a half, in a round that the first seat leads."""
    players = ascii_uppercase[: len(mats)]
    held = dict(zip(players, mats, strict=True))
    return replace(start(rules, players), round=2, stock=stock, mats=held)


@dataclass(frozen=True)
class Holdings:
    first_with_stock: Ints  # [players]: the first cell of these holdings
    first_without_stock: Ints  # [players], and at the end the number of all cells
    sweeps: Flags  # [worth]: the loser takes every mat
    from_stock: Ints  # [stock, worth]: what the loser takes
    from_winner: Ints  # [what the winner holds, players, worth, (gives, the loser takes)]
    lead_with_stock: Ints  # [players]: the next leader's seat, counted from the loser
    # [whether the loser has mats, bits counted from the loser, (the next holding's first cell,
    # its leader's place among the holders)]
    next_without_stock: Ints

    def cells_with_stock(self, mats: Ints) -> Ints:
        """Return the cell of each seat, for holdings of the shape [..., seat]."""
        seats = np.arange(players := mats.shape[-1])
        rank = _BINOMIALS[mats.cumsum(axis=-1) + seats, seats].sum(axis=-1, keepdims=True)
        cells: Ints = self.first_with_stock[players] + rank * players + seats
        return cells

    def after_taking(self, mats: Ints, stock: int) -> Ints:
        """Return everyone's cell after a round with a stock, as [holding, loser, worth, seat]."""
        players = mats.shape[1]
        is_loser = np.eye(players, dtype=np.intp)[:, None]
        after = mats[:, None, None] + is_loser * self.from_stock[stock, :, None]
        after[:, :, self.sweeps] = is_loser
        goes_on = (self.from_stock[stock] < stock) & ~self.sweeps
        cells = np.empty_like(after)
        cells[:, :, ~goes_on] = self._next_without_stock(after[:, :, ~goes_on])
        lead = int(self.lead_with_stock[players])
        from_leader = self.cells_with_stock(_turned(after[:, :, goes_on], lead))
        cells[:, :, goes_on] = _turned(from_leader, lead, back=True)
        return cells

    def after_passing(self, mats: Ints) -> Ints:
        """Return the cells after a round without stock: [holding, winner, loser, worth, seat]."""
        players = mats.shape[1]
        is_seat = np.eye(players, dtype=np.intp)
        is_winner, is_loser = is_seat[:, None, None], is_seat[:, None]
        moved = self.from_winner[mats, players][:, :, None]
        after = mats[:, None, None, None] - is_winner * moved[..., :1] + is_loser * moved[..., 1:]
        after[:, :, :, self.sweeps] = is_loser
        return self._next_without_stock(after)

    def _next_without_stock(self, after: Ints) -> Ints:
        """Look up everyone's next cell for mats of the shape [..., loser, worth, seat]."""
        mats = _turned(after, 0)
        holds = mats > 0
        bits = ((1 << mats.cumsum(axis=-1)) * holds).sum(axis=-1) >> 1
        found = self.next_without_stock[holds[..., 0].astype(np.intp), bits]
        place = holds.cumsum(axis=-1)
        cells = found[..., :1] + (place - 1 - found[..., 1:]) % place[..., -1:]
        return _turned(np.where(holds, cells, SAFE), 0, back=True)


def _turned(by_seat: Ints, lead: int, *, back: bool = False) -> Ints:
    """Count the seats of [..., loser, worth, seat] from `lead` seats after the loser."""
    *_, players, worths, _seats = by_seat.shape
    seats = np.arange(players)
    losers = seats[:, None, None]
    order = (seats - losers - lead if back else seats + losers + lead) % players
    turned: Ints = by_seat[..., losers, np.arange(worths)[:, None], order]
    return turned


def ask_the_referee(setup: Setup) -> Holdings:
    rules, mats, sizes = setup.rules, setup.rules.mats, range(2, setup.players + 1)
    worths = round_worths(rules)
    counts = [comb(mats - 1 + n, n) * n for n in sizes] + [comb(mats, n) * n for n in sizes]
    firsts = list(accumulate(counts, initial=LOST + 1))
    first_without_stock = [0, 0, *firsts[len(sizes) :]]

    def moved(stock: int, held: Sequence[int]) -> list[tuple[int, int, bool]]:
        table = table_with(rules, stock, held)
        rounds = (end_round(table, "A", "B", worth)[0].last_round for worth in worths)
        return [(r.mats, r.taken, r.schock_aus) for r in rounds if r]

    from_stock = np.array([moved(stock, (0, 0)) for stock in range(1, mats + 1)])
    from_winner = np.zeros((mats + 1, setup.players + 1, len(worths), 2), dtype=np.intp)
    for players in sizes:
        others = (1,) * (players - 1)
        answers = np.array([moved(0, (held, *others)) for held in range(mats + 1)])
        from_winner[:, players] = answers[:, :, :2]
    leaders = [play_on(table_with(rules, mats, (0,) * n), round_loser="A").leader for n in sizes]
    return Holdings(
        first_with_stock=np.array([0, 0, *firsts[: len(sizes)]]),
        first_without_stock=np.array(first_without_stock),
        sweeps=from_stock[0, :, 2].astype(bool),
        from_stock=np.concatenate([np.zeros((1, len(worths)), np.intp), from_stock[:, :, 1]]),
        from_winner=from_winner,
        lead_with_stock=np.array([0, 0, *map(ascii_uppercase.index, leaders)]),
        next_without_stock=_next_holdings(setup, first_without_stock),
    )


def _next_holdings(setup: Setup, first_cells: list[int]) -> Ints:
    rules = setup.rules
    found = np.zeros((2, 1 << rules.mats, 2), dtype=np.int32)
    found[:, 1 << np.arange(rules.mats), 0] = LOST
    for players in range(2, setup.players + 1):
        holdings = list(map(tuple, without_stock(rules.mats, players).tolist()))
        cells = {held: first_cells[players] + n * players for n, held in enumerate(holdings)}
        # A player who threw back in can lose a round and still have no mats.
        for before in [(), (0,)] if players < setup.players else [()]:
            table = table_with(rules, 0, (*before, *[1] * players))
            for held in holdings:
                mats = dict(zip(table.players, before + held, strict=True))
                leader = play_on(replace(table, mats=mats), round_loser="A").leader
                lead = table.players.index(leader) - len(before)
                bits = sum(1 << total for total in accumulate(held)) >> 1
                found[int(not before), bits] = cells[held[lead:] + held[:lead]], lead
    return found

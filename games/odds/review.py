"""A finished game, entry by entry: what the dice did, and what the players did."""

from functools import partial

import numpy as np

from games.rules.dice import Dice
from games.rules.entries import HandEntry, Roll, Stand
from games.rules.events import Round
from games.rules.log import Log, Step
from games.rules.state import State, Turn
from games.rules.turns import after_roll, may_roll_again

from .answers import Account, Decision, Review, ReviewStep
from .arrays import Floats, as_shares
from .later_halves import game_after_half
from .outlooks import RoundOutlook, as_choice, best_of
from .position import require_tables_for
from .setups import limit_of, states_of
from .tables import Tables


def review_of(log: Log, tables: Tables) -> Review:
    states = states_of(log)
    if log.state.status != "finished" or limit_of(*states):
        raise ValueError("Only a finished game within the limits has a review.")
    require_tables_for(tables, *states)
    players = log.state.players
    view = _View(log.start, tables, players)
    games, decisions = [view.game()], []
    # [step, player]: how far its decisions moved the chances, and whose they were.
    chosen, own = np.zeros((2, len(log.steps), len(players)))
    # [step, player]: the part of `chosen` that came before the dice fell.
    kept = np.zeros_like(chosen)
    for number, step in enumerate(log.steps):
        made = []
        for turn, keep in _choices_in(step, view.state):
            decision, moved = view.decide(turn, keep)
            made.append(decision)
            if moved is not None:
                chosen[number] += moved
                kept[number] += 0 if keep is None else moved
                own[number, players.index(turn.player)] = 1
        decisions.append(tuple(made))
        view.move_to(step)
        games.append(view.game())

    game = as_shares(np.array(games))
    luck = np.diff(game, axis=0) - chosen
    named = partial(_named, players)
    chances = np.stack([game[1:], game[:-1] + kept, luck], axis=1).tolist()
    steps = tuple(
        ReviewStep(step.id, named(after), named(before_cast), named(moved), made)
        for step, (after, before_cast, moved), made in zip(
            log.steps, chances, decisions, strict=True
        )
    )
    parts = [game[0], luck.sum(0), (chosen * own).sum(0), (chosen * (1 - own)).sum(0)]
    accounts = (Account(*row) for row in np.array(parts).T.tolist())
    return Review(steps, dict(zip(players, accounts, strict=True)), tuple(log.amendments()))


def _named(players: tuple[str, ...], values: list[float]) -> dict[str, float]:
    return dict(zip(players, values, strict=True))


def _choices_in(step: Step, before: State) -> list[tuple[Turn, Dice | None]]:
    """Find the dice that the player looked at in this entry, and kept or stood on."""
    turn, entry = before.turn, step.entry
    if turn is None or not isinstance(entry, Roll | Stand):
        return []
    if isinstance(entry, Stand):
        return [(turn, None)]
    cast = after_roll(before, entry)
    choices: list[tuple[Turn, Dice | None]] = [(turn, cast.kept)] if turn.throws else []
    if entry.stand and may_roll_again(cast, before.rules):
        choices.append((cast, None))
    return choices


class _View:
    """Goes along with the game, and works out each round and each turn once."""

    def __init__(self, state: State, tables: Tables, players: tuple[str, ...]) -> None:
        self.state, self.tables, self.players = state, tables, players
        self._enter_round()

    def move_to(self, step: Step) -> None:
        before, self.state = self.state, step.state
        if self.state.status != "playing":
            return
        in_turn = isinstance(step.entry, Roll | Stand | HandEntry)
        if not in_turn or any(isinstance(event, Round) for event in step.events):
            self._enter_round()
        elif len(self.state.hands) != len(before.hands):
            self._enter_turn()

    def _enter_round(self) -> None:
        self._round, seated = RoundOutlook(self.state, self.tables), self.state.seated
        rows = [seated.index(player) for player in self._round.playing]
        columns = [self.players.index(player) for player in seated]
        self._after_half = np.zeros((len(rows), len(self.players)))
        self._after_half[:, columns] = game_after_half(self.state, self.tables)[rows]
        self._enter_turn()

    def _enter_turn(self) -> None:
        self._turn = self._round.turn(self.state)
        assert self._turn.half is not None
        self._game_at: Floats = self._turn.half @ self._after_half

    def game(self) -> Floats:
        if self.state.status != "playing":
            return np.array([float(player == self.state.loser) for player in self.players])
        # A copy, so that the turn's other rows can be freed.
        return np.array(self._game_at[self._turn.node_of(self.state)])

    def decide(self, turn: Turn, keep: Dice | None) -> tuple[Decision, Floats | None]:
        """Record a choice, and how far it moved everyone's chance unless the model agrees."""
        options, risk_of = self._turn.options(turn), self._round.risk_of
        best, chosen = best_of(options), next(each for each in options if each[1] == keep)
        both = as_choice(chosen), as_choice(best)
        decision = Decision(turn.player, turn.faces, turn.throws, *both, risk_of, bool(turn.kept))
        if chosen is best:
            return decision, None
        instead, taken = as_shares(self._game_at.take([best[2], chosen[2]], axis=0))
        return decision, taken - instead

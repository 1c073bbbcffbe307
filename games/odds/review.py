"""A finished game, entry by entry: what the dice did, and what the players did."""

import numpy as np

from games.rules.dice import Dice, high_to_low
from games.rules.entries import HandEntry, Roll, Stand
from games.rules.events import Round
from games.rules.log import Log, Step
from games.rules.state import State, Turn
from games.rules.turns import may_roll_again

from .answers import Account, Decision, Review, ReviewStep
from .arrays import Floats
from .later_halves import game_after_half
from .outlooks import RoundOutlook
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
    games = [view.game()]
    # [step, player]: how far its decisions moved the chances, and whose they were.
    chosen, own = np.zeros((2, len(log.steps), len(players)))
    decisions = []
    for number, step in enumerate(log.steps):
        made = [view.decide(turn, keep) for turn, keep in _choices_in(step, view.state)]
        for decision, moved in made:
            chosen[number] += moved
            own[number, players.index(decision.player)] = 1
        decisions.append(tuple(decision for decision, _moved in made))
        view.move_to(step)
        games.append(view.game())

    game = np.array(games)
    luck = np.diff(game, axis=0) - chosen
    rows = zip(log.steps, game[1:].tolist(), luck.tolist(), decisions, strict=True)
    steps = tuple(
        ReviewStep(step.id, _named(players, after), _named(players, moved), made)
        for step, after, moved, made in rows
    )
    parts = [game[0], luck.sum(0), (chosen * own).sum(0), (chosen * (1 - own)).sum(0)]
    accounts = (Account(*row) for row in np.array(parts).T.tolist())
    return Review(steps, dict(zip(players, accounts, strict=True)))


def _named(players: tuple[str, ...], values: list[float]) -> dict[str, float]:
    return dict(zip(players, values, strict=True))


def _choices_in(step: Step, before: State) -> list[tuple[Turn, Dice | None]]:
    """What the player looked at, and kept or stood on."""
    turn, entry = before.turn, step.entry
    if turn is None or not isinstance(entry, Roll | Stand):
        return []
    if isinstance(entry, Stand):
        return [(turn, None)]
    cast = Turn(
        turn.player, turn.throws + 1, turn.limit, *map(high_to_low, (entry.dice, entry.kept))
    )
    keeping = [(turn, cast.kept)] if turn.throws else []
    stood = entry.stand and may_roll_again(cast, before.rules)
    return [*keeping, (cast, None)] if stood else [*keeping]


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
        self._round = RoundOutlook(self.state, self.tables)
        seated = self.state.seated
        after_half = game_after_half(self.state, self.tables)
        self._after_half = np.zeros((len(self._round.playing), len(self.players)))
        self._after_half[:, [self.players.index(player) for player in seated]] = after_half[
            [seated.index(player) for player in self._round.playing]
        ]
        self._enter_turn()

    def _enter_turn(self) -> None:
        self._turn = self._round.turn(self.state)

    def _game_at(self, node: int) -> Floats:
        chances: Floats = self._turn.half[node].clip(0) @ self._after_half
        return chances / chances.sum()

    def game(self) -> Floats:
        if self.state.status != "playing":
            return np.array([float(player == self.state.loser) for player in self.players])
        return self._game_at(self._turn.node_of(self.state))

    def decide(self, turn: Turn, keep: Dice | None) -> tuple[Decision, Floats]:
        """With how far it moved everyone's chance, from where the model's own choice leads."""
        nodes = self._turn.choices(turn)
        best, chosen = next(iter(nodes)), next(each for each in nodes if each.keep == keep)
        decision = Decision(turn.player, turn.faces, turn.throws, chosen, best, self._round.risk_of)
        return decision, self._game_at(nodes[chosen]) - self._game_at(nodes[best])

"""Writes a locked game's moves: beside the log while a cup is down, and into it afterwards."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from uuid import UUID, uuid4

from django.utils import timezone

from clubs.base import prepared
from clubs.base.prepared import Given, Prepared
from games.models import Entry
from games.rules import entries as kinds
from games.services.entries import LockedGame, store_entries, stored_entries
from games.writer import NewEntry
from leagues.online import dice
from leagues.online.cups import Move
from leagues.online.news import MARKS
from leagues.online.rounds import RunningRound

_logged = Prepared(Entry.objects.filter(id=Given("id")).only("game", "data"))


class Dealing:
    """Nothing reaches the database before `store`. Who may do what is not checked here."""

    def __init__(self, locked: LockedGame) -> None:
        self.locked, self.game, self.writer = locked, locked.game, locked.writer
        self.round = RunningRound(locked.game)
        self.has_changed = False

    def earlier(self, id: UUID) -> tuple[UUID, kinds.Entry] | None:
        """Return the game and the entry that this id was used for."""
        unstored: list[Move | NewEntry] = [*self.round.moves, *self.writer.entries]
        for taken in unstored:
            if taken.id == id:
                return self.game.id, taken.entry
        row = _logged.find(id=id)
        return (row.game_id, kinds.read_entry(row.data)) if row else None

    def add(self, move: Move) -> None:
        round = self.round
        round.on_table.play(move)
        round.moves.append(move)
        round.row.moved_at = timezone.now()
        self.lift(set(round.row.missing).intersection(round.on_table.lifting))

    def type_hand(self, typed: Move) -> None:
        """Put a real seat's hand in the place of its number of throws."""
        moves = [typed if m.entry.player == typed.entry.player else m for m in self.round.moves]
        self.round.reset(self.round.logged, moves)
        self.lift([])

    def lift(self, players: Iterable[str]) -> None:
        round = self.round
        self.has_changed = True
        if lifted := set(players):
            moves = [
                replace(move, is_lifted=True) if move.entry.player in lifted else move
                for move in round.moves
            ]
            round.reset(round.logged, moves)
        if not any(move.is_down for move in round.moves):
            self._write_moves()
            self.follow_log()

    def _write_moves(self) -> None:
        moves, self.round.moves = self.round.moves, []
        # While a move waited, another game may have taken its id.
        taken = stored_entries([move.id for move in moves]) if len(moves) > 1 else {}
        for move in moves:
            turn = self.writer.state.turn
            if isinstance(move.entry, kinds.Stand) and not (turn and turn.throws):
                # A third throw that earned no bonus roll has ended the turn by itself.
                continue
            id = uuid4() if move.id in taken else move.id
            self.writer.append(move.entry, move.author_id, id, entered_at=move.at)

    def follow_log(self) -> None:
        """Go on from the entries that the writer has taken."""
        tie = self.writer.state.roll_off
        if tie and set(self.game.virtual) & {*tie.lowest, *tie.highest}:
            self._roll_off(tie.lowest, tie.highest)
        self.round.reset(self.writer.state, self.round.moves)
        self.round.row.moved_at = timezone.now()
        self.has_changed = True

    def _roll_off(self, lowest: tuple[str, ...], highest: tuple[str, ...]) -> None:
        casts: list[tuple[str, int]] = []

        def decide(tied: list[str], extreme: Callable[[Iterable[int]], int]) -> str | None:
            while len(tied) > 1:
                faces = {player: dice.face() for player in tied}
                casts.extend(faces.items())
                tied = [player for player in tied if faces[player] == extreme(faces.values())]
            return next(iter(tied), None)

        state = self.writer.state
        loser = decide(list(lowest), min)
        winner = decide([player for player in highest if player != loser], max)
        self.round.row.roll_off = {"half": state.half.number, "round": state.round, "casts": casts}
        self.writer.append(kinds.RollOff(loser, winner), None)

    def store(self) -> None:
        if not self.has_changed:
            return
        if self.writer.entries:
            store_entries(self.game.club_id, [self.writer])
        row = self.round.row
        row.moves = [move.as_json() for move in self.round.moves]
        row.revision += 1
        if row._state.adding:
            prepared.insert(type(row), [row])
        else:
            changed = ("moves", "missing", "roll_off", "revision", "moved_at")
            prepared.update(row, {name: getattr(row, name) for name in changed})
        MARKS.announce(self.game.id, row.revision)

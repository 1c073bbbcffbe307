"""A game with virtual seats as it stands: its log, and the round that waits beside it."""

from datetime import datetime, timedelta
from typing import Any
from uuid import UUID

from django.db.models import F
from django.utils import timezone

from clubs.base.prepared import Given, Prepared
from clubs.models import Player
from games.models import Game
from games.replay import state_of
from games.rules.state import State
from leagues.online.cups import CupsOnTable, Move
from leagues.online.models import CoveredRound

LIFT_WITHIN, THROW_WITHIN = timedelta(seconds=15), timedelta(seconds=60)

_stored = Prepared(
    CoveredRound.objects.filter(game=Given("game")).annotate(
        game_version=F("game__version"), online=F("game__club__online")
    )
)


class RunningRound:
    def __init__(self, game: Game) -> None:
        found: Any = _stored.find(game=game.id)
        # A reader holds no lock, so the last cup may have lifted since it read the game.
        while found and found.game_version != game.version:
            game.refresh_from_db(fields=["version", "state", "status"])
            found = _stored.find(game=game.id)
        if found:
            game.club.online = found.online
        self.game, self._version = game, game.version
        self.row: CoveredRound = found or CoveredRound(game=game, moved_at=game.created_at)
        self.reset(state_of(game), [Move.from_json(move) for move in self.row.moves])

    def reset(self, logged: State, moves: list[Move]) -> None:
        self.on_table = CupsOnTable(logged, moves)
        self.logged, self.moves = logged, moves

    @property
    def moment(self) -> str:
        """Name the point of play at which the round was read. A lifted cup does not change it."""
        return f"{self.game.id}:{self._version}:{len(self.row.moves)}"

    def seat_of(self, player: UUID | None) -> str | None:
        """Find a player's seat, which may be that of a spelling that was merged since."""
        if player is None or str(player) in self.logged.players:
            return str(player) if player else None
        merged = Player.objects.filter(merged_into=player, id__in=self.logged.players).first()
        return str(merged.id) if merged else None

    @property
    def due_at(self) -> datetime | None:
        """Return when the others may act for those whom the round waits for."""
        if self.on_table.lifting:
            return self.row.moved_at + LIFT_WITHIN
        if turn := self.on_table.turn:
            # The table has given a missing player a whole minute before.
            is_missing = turn.player in self.row.missing
            return self.row.moved_at + (LIFT_WITHIN if is_missing else THROW_WITHIN)
        return None

    @property
    def is_overdue(self) -> bool:
        return self.due_at is not None and timezone.now() >= self.due_at

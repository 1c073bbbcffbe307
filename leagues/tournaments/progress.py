"""How far a table has got. It follows from its games' losers, and is never stored."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple
from uuid import UUID

from django.db.models.functions import Coalesce

from clubs.base.prepared import Given, Prepared
from clubs.models import Player
from games.models import Game
from games.rules.fields import FEWEST_PLAYERS
from leagues.tournaments.models import Table, TableGame
from leagues.tournaments.stages import LIVES, Stage, stage_of

_GAMES = (
    TableGame.objects.exclude(game__status=Game.Status.VOID.value)
    .order_by("number")
    .values_list(
        "table", "game", Coalesce("game__loser__merged_into", "game__loser"), "game__seating"
    )
)
# A table asks before each game, while it holds the club's lock.
_AT_ONE = Prepared(_GAMES.filter(table=Given("table")))


class GameAtTable(NamedTuple):
    id: UUID
    loser: UUID | None  # None while it runs
    players: Collection[UUID]


@dataclass
class Progress:
    table: Table
    stage: Stage
    playing: list[UUID]  # who is still in, in seat order
    lives: dict[UUID, int] | None
    games: list[UUID] = field(default_factory=list)  # all but the void ones, in order
    counted: list[UUID] = field(default_factory=list)
    running: UUID | None = None
    last_loser: UUID | None = None
    # For each who is out, how many were still in after them.
    left_behind: dict[UUID, int] = field(default_factory=dict)
    # After a correction, these should have played the game after the counted ones, and did not.
    sat_out: list[UUID] = field(default_factory=list)
    # That game and all later ones count only once the desk has decided.
    in_doubt: list[UUID] = field(default_factory=list)

    @classmethod
    def start(cls, table: Table) -> "Progress":
        stage, seats = stage_of(table.session), [UUID(player) for player in table.players]
        lives = dict.fromkeys(seats, stage.lives) if stage.kind == LIVES else None
        progress = cls(table, stage, seats, lives)
        progress._let_go()
        return progress

    @property
    def finished(self) -> int:
        return len(self.counted)

    @property
    def most_games(self) -> int:
        return self.stage.most_games(len(self.table.players))

    def games_with(self, player: UUID) -> int:
        """How many were finished before the player left, or so far."""
        left_after: int = self.table.left.get(str(player), self.finished)
        return min(self.finished, left_after)

    @property
    def is_played_out(self) -> bool:
        if self.lives is None:
            return self.finished >= self.stage.games or len(self.playing) < FEWEST_PLAYERS
        return len(self.playing) <= (self.table.session.survivors or 1)

    @property
    def is_out_of_time(self) -> bool:
        """A table of lives has to play on, in sudden death."""
        return self.lives is None and self.table.session.time_is_up

    @property
    def is_awaited(self) -> bool:
        """Time is up, and games may still lie on paper or on a phone without a signal."""
        has_ended = self.table.closed or self.is_played_out
        return self.is_out_of_time and self.table.awaited and not (has_ended or self.running)

    @property
    def done(self) -> bool:
        if self.running or self.in_doubt or self.table.late_games or self.is_awaited:
            return False
        return self.table.closed or self.is_played_out or self.is_out_of_time

    @property
    def leader(self) -> UUID | None:
        """The last loser, or the next seat if that one is out."""
        seats = [UUID(player) for player in self.table.players]
        first = seats.index(self.last_loser) if self.last_loser in seats else 0
        return next((seat for seat in seats[first:] + seats[:first] if seat in self.playing), None)

    def add(self, game: GameAtTable) -> None:
        self.games.append(game.id)
        if game.loser is None:
            self.running = game.id
            return
        # After a correction there may be a game too many, or a loser who was out already.
        if self.is_played_out:
            return
        self.sat_out = self.sat_out or [one for one in self.playing if one not in game.players]
        if self.sat_out:
            self.in_doubt.append(game.id)
            return
        self.counted.append(game.id)
        self.last_loser = game.loser
        if self.lives is not None and game.loser in self.playing:
            self.lives[game.loser] -= 1
            if not self.lives[game.loser]:
                self._go_out([game.loser])
        self._let_go()

    def _let_go(self) -> None:
        """Take those who withdrew at this point out of play."""
        left = [UUID(id) for id, games in self.table.left.items() if games <= self.finished]
        self._go_out([player for player in left if player in self.playing])

    def _go_out(self, players: list[UUID]) -> None:
        self.playing = [player for player in self.playing if player not in players]
        self.left_behind |= dict.fromkeys(players, len(self.playing))


def progress_of_tables(tables: Sequence[Table]) -> list[Progress]:
    """This takes one query if the tables come with their sessions and tournament."""
    is_one = len(tables) == 1
    games = list(_AT_ONE.rows(table=tables[0].id) if is_one else _GAMES.filter(table__in=tables))
    drawn = {player for table in tables for player in table.players}
    now = _merged_into({player for *_game, seating in games for player in seating} - drawn)
    by_table = defaultdict(list)
    for table_id, game_id, loser, seating in games:
        players = [now.get(player) or UUID(player) for player in seating]
        by_table[table_id].append(GameAtTable(game_id, loser, players))
    found = [Progress.start(table) for table in tables]
    for progress in found:
        for played in by_table[progress.table.id]:
            progress.add(played)
    return found


def _merged_into(players: Collection[str]) -> dict[str, UUID | None]:
    """A game keeps the id of a player who was merged later, and its table does not."""
    found = Player.with_entrants.filter(id__in=players).values_list("id", "merged_into")
    return {str(id): into for id, into in found} if players else {}

"""The one writer of the log, for the table, imports and restores alike."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime
from typing import Any, NamedTuple
from uuid import UUID

from django.db.models import Model
from django.dispatch import Signal
from django.utils import timezone
from django.utils.translation import gettext as _

from clubs.base import news, prepared
from clubs.base.ids import new_id
from clubs.base.refusals import AgainstTheRules
from games import rows
from games.models import Entry, Game, Half, Seat
from games.news import MARKS
from games.replay import game_fields, log_of, state_of
from games.rules import entries as kinds
from games.rules import referee
from games.rules.events import Event
from games.rules.log import Log
from games.rules.state import State

CORRECTIONS = (kinds.Undo, kinds.Amend, kinds.Withdraw, kinds.Ruling)
# What a full log still takes, so that its game can be ended, voided or given another result.
LAST_WORDS = (kinds.Result, kinds.Void, kinds.Undo)
MOST_LAST_WORDS = 20
# All that an ordinary entry sets of its game. The change feed lists a write to any other column.
MOVED_BY_PLAY = ("version", "state")
# With writers, before they are stored. A receiver may raise Refused.
storing = Signal()


class Writes(NamedTuple):
    """What storing a game's new entries comes to."""

    game_columns: dict[str, Any]
    replaced: list[type[Model]]
    inserts: dict[type[Model], list[list[Any]]]


class NewEntry(NamedTuple):
    id: UUID
    entry: kinds.Entry
    author_id: UUID | None
    created_at: datetime
    entered_at: datetime | None


class LogWriter:
    """One game while it takes entries. Nothing reaches the database before `store`."""

    def __init__(self, game: Game, start: State | None = None) -> None:
        """Give the `start` of a game that has no entries and no derived rows yet."""
        self.game, self.has_rows = game, start is None
        self.before = self.state = start or state_of(game)
        self.version = game.version if self.has_rows else 0
        self.entries: list[NewEntry] = []
        self._happened: list[Event] = []
        self._log: Log | None = None
        self._writes: Writes | None = None

    def append(
        self,
        entry: kinds.Entry,
        author_id: UUID | None,
        id: UUID | None = None,
        at: datetime | None = None,
        entered_at: datetime | None = None,
    ) -> None:
        """The referee may refuse it. Only a correction needs the game's past."""
        self._require_room(entry)
        id = id or new_id()
        if self._log is None and isinstance(entry, CORRECTIONS):
            self._log = log_of(self.game) if self.has_rows else Log(self.before)
            for earlier_id, earlier, *_who_and_when in self.entries:
                self._log.append(str(earlier_id), earlier)
        if self._log:
            self._log.append(str(id), entry)
            self.state = self._log.state
        else:
            self.state, events = referee.apply(self.state, entry)
            self._happened += events
        self.entries.append(NewEntry(id, entry, author_id, at or timezone.now(), entered_at))
        self.version += 1
        self._writes = None

    def prepare(self) -> None:
        """Does most of the work of `store` now, before the caller takes its locks."""
        self._writes = self.writes()

    def writes(self) -> Writes:
        if self._writes:
            return self._writes
        derived, replaced = self.derived_rows()
        new_rows: rows.Rows = {Entry: self.entry_rows(), **derived}
        inserts = {model: prepared.convert(model, some) for model, some in new_rows.items() if some}
        return Writes(self._game_columns(), replaced, inserts)

    def _game_columns(self) -> dict[str, Any]:
        columns = {"version": self.version, **game_fields(self.state)}
        runs_on = self.before.status == self.state.status == "playing"
        if runs_on and self.has_rows and not self._log:
            return {name: columns[name] for name in MOVED_BY_PLAY}
        return columns

    def _require_room(self, entry: kinds.Entry) -> None:
        spare = MOST_LAST_WORDS if isinstance(entry, LAST_WORDS) else 0
        # The very last place is kept for ending the game.
        spare -= isinstance(entry, kinds.Undo)
        if self.version >= kinds.MOST_ENTRIES + spare:
            detail = _("A game holds at most %(most)s entries. End it with its result, or void it.")
            raise AgainstTheRules("too_many_entries", detail % {"most": kinds.MOST_ENTRIES})

    def entry_rows(self) -> list[rows.Row]:
        first = self.version - len(self.entries) + 1
        return [
            (id, self.game.id, number, kinds.write_entry(entry), *who_and_when)
            for number, (id, entry, *who_and_when) in enumerate(self.entries, first)
        ]

    def derived_rows(self) -> tuple[rows.Rows, list[type[Model]]]:
        """The rows to insert, and the models whose stored rows these replace."""
        id, before, state = self.game.id, self.before, self.state
        if self._log:
            return rows.rows_of_log(id, self._log), list(rows.DERIVED) if self.has_rows else []
        if not self.has_rows:
            return rows.rows_of(id, state, self._happened), []
        replacing: rows.Rows = {}
        if state.players != before.players:
            replacing[Seat] = rows.seats(id, state)
        if state.halves != before.halves and rows.halves(id, state) != rows.halves(id, before):
            replacing[Half] = rows.halves(id, state)
        return rows.rounds_and_rolls(id, self._happened) | replacing, list(replacing)


def store(writers: Sequence[LogWriter]) -> None:
    """Writes the games, their new entries and what follows. The caller holds the locks."""
    storing.send(LogWriter, writers=writers)
    new_games = []
    gained = defaultdict[type[Model], list[list[Any]]](list)
    for writer in writers:
        game, (columns, replaced, inserts) = writer.game, writer.writes()
        if game._state.adding:
            vars(game).update(columns)
            new_games.append(game)
        else:
            prepared.update(game, columns)
            MARKS.announce(game.id, writer.version)
        for model in replaced:
            model._default_manager.filter(game=game).delete()
        for model, some in inserts.items():
            gained[model] += some
    prepared.insert(Game, new_games)
    for model, some in gained.items():
        prepared.insert_converted(model, some)
    for club_id in {game.club_id for game in new_games}:
        news.announce(club_id)

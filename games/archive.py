from collections.abc import Iterable, Iterator
from itertools import groupby
from uuid import UUID

from django.db import transaction
from more_itertools import batched

from clubs.base.archive import CREATED, ArchivedTable
from games.models import Entry, Evening, Game
from games.replay import start_of
from games.rules.entries import read_entry
from games.writer import LogWriter, store

GAMES_AT_ONCE = 10


def restore_logs(club_id: UUID, entries: Iterable[Entry]) -> None:
    """The referee takes every entry again, and each game has to end as the archive says."""
    for writers in batched(_replayed(club_id, entries), GAMES_AT_ONCE):
        archived = [_outcome(writer.game) for writer in writers]
        with transaction.atomic():
            store(writers)
        for writer, outcome in zip(writers, archived, strict=True):
            if _outcome(writer.game) != outcome:
                raise ValueError(f"{writer.game} does not end as its entries say")


def _replayed(club_id: UUID, entries: Iterable[Entry]) -> Iterator[LogWriter]:
    games = Game.with_tournaments.filter(club=club_id)
    waiting = set(games.values_list("id", flat=True))
    for game_id, log in groupby(entries, lambda entry: entry.game_id):
        waiting.remove(game_id)
        yield _writer(games.get(id=game_id), log)
    yield from (_writer(games.get(id=game_id), []) for game_id in waiting)


def _writer(game: Game, log: Iterable[Entry]) -> LogWriter:
    writer = LogWriter(game, start_of(game))
    for entry in log:
        writer.append(
            read_entry(entry.data), entry.author_id, entry.id, entry.created_at, entry.entered_at
        )
    return writer


def _outcome(game: Game) -> tuple[object, ...]:
    return game.version, game.status, game.loser_id, game.durchmarsch


TABLES = (
    ArchivedTable("evenings", Evening, f"{CREATED} club date venue host note withdrawn apart"),
    ArchivedTable(
        "games",
        Game,
        f"{CREATED} club evening number house_rules seating starter creates_debts "
        "version status loser durchmarsch in_tournament apart virtual cups",
    ),
    ArchivedTable(
        "entries",
        Entry,
        "id game number data author created_at entered_at",
        "game__club",
        ("game_id", "number"),
        restore_logs,
        in_pieces=True,
    ),
)
DERIVED = {"games.Game.state", "games.Seat", "games.Half", "games.Round", "games.Roll"}

"""What the club has already, so that a file adds only what is new."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping
from datetime import date
from itertools import groupby
from operator import itemgetter
from typing import TypeVar
from uuid import UUID

from games.models import Game, Seat
from leagues.transfer.importing.new_games import GameKey, PlannedGame, game_key
from leagues.transfer.models import ImportedGame

T = TypeVar("T")


def without_repeated_sheets(
    rows: Iterable[T], where: Callable[[T], tuple[str, Hashable]]
) -> list[T]:
    """Equal rows of one sheet all count. Another sheet that repeats them adds nothing."""
    in_sheet: Counter[tuple[str, Hashable]] = Counter()
    most: Counter[Hashable] = Counter()
    kept = []
    for row in rows:
        sheet, key = where(row)
        in_sheet[sheet, key] += 1
        if in_sheet[sheet, key] > most[key]:
            most[key] += 1
            kept.append(row)
    return kept


def sift_games(
    club_id: UUID, games: list[PlannedGame], who: Mapping[UUID, UUID]
) -> tuple[list[PlannedGame], Counter[date]]:
    """The games that are new, and by date how many of the club's the file does not have.

    Each game of the club answers for one row: as it was imported, or else as it is today.
    """
    if not games:
        return [], Counter()
    days = [game.row.day for game in games]
    span = min(days), max(days)
    used: set[UUID] = set()
    today = _finished_games(club_id, span, who)
    for keys in (_imported_games(club_id, span, who), today):
        waiting: dict[GameKey, list[UUID]] = defaultdict(list)
        for game_id, key in keys.items():
            if game_id not in used:
                waiting[key].append(game_id)
        unmatched = []
        for game in games:
            if twins := waiting.get(game.key):
                used.add(twins.pop())
            else:
                unmatched.append(game)
        games = unmatched
    return games, Counter(key[0] for game_id, key in today.items() if game_id not in used)


def _imported_games(
    club_id: UUID, span: tuple[date, date], who: Mapping[UUID, UUID]
) -> dict[UUID, GameKey]:
    imported = ImportedGame.objects.filter(
        source__club=club_id, source__taken_back_at=None, date__range=span
    )
    keys = {}
    for game_id, day, ids in imported.values_list("game", "date", "players").iterator():
        players = [who[UUID(player)] for player in ids]
        keys[game_id] = game_key(day, players[0], players)
    return keys


def _finished_games(
    club_id: UUID, span: tuple[date, date], who: Mapping[UUID, UUID]
) -> dict[UUID, GameKey]:
    seats = Seat.objects.filter(
        game__club=club_id, game__status=Game.Status.FINISHED, game__evening__date__range=span
    ).order_by("game_id")
    rows = seats.values_list("game", "game__evening__date", "game__loser", "player").iterator()
    # A guest may be added and play while a preview is worked out.
    return {
        game_id: game_key(day, who.get(loser, loser), [who.get(s[3], s[3]) for s in table])
        for (game_id, day, loser), table in groupby(rows, itemgetter(0, 1, 2))
    }

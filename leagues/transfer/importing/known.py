"""What the club has already, so that a file adds only what is new."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Hashable, Iterable, Mapping
from datetime import date
from itertools import groupby
from operator import itemgetter
from typing import TypeVar
from uuid import UUID

from django.db.models import Count, Sum

from clubs.models import Club, Player
from games.models import Evening, Game, Seat
from leagues.money.models import Cause, Voucher
from leagues.seasons.services.guard import closed_seasons
from leagues.transfer.importing.new_games import GameKey, PlannedGame, game_key
from leagues.transfer.models import Import, ImportedGame
from leagues.transfer.reading.findings import Findings

T = TypeVar("T")


def plan_inputs(club_id: UUID, found: Findings) -> list[object]:
    """All that a plan for this file reads of the club. While it is the same, the plan holds."""
    days = {game.day for game in found.games}
    evenings = Evening.objects.filter(club=club_id, date__range=_span(days))
    ended = Game.objects.filter(evening__in=evenings).exclude(status=Game.Status.PLAYING)
    rows = (
        Club.objects.filter(id=club_id).values_list("house_rules"),
        Player.objects.filter(club=club_id).values_list(),
        Import.objects.filter(club=club_id).values_list("id", "taken_back_at"),
        closed_seasons(club_id).values_list("id"),
        evenings.values_list("id", "date"),
    )
    return [
        *(list(some.order_by("id")) for some in rows),
        ended.aggregate(Count("id"), Sum("version")),
        Voucher.objects.filter(club=club_id, kind=Cause.OPENING).count(),
    ]


def _span(days: Collection[date]) -> tuple[date, date]:
    return min(days, default=date.max), max(days, default=date.min)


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
) -> tuple[list[PlannedGame], set[UUID], Counter[date]]:
    """The new games, the ids of those imported before, and by date how many the file lacks.

    Each game of the club answers for one row: as it was imported, or else as it is today.
    """
    if not games:
        return [], set(), Counter()
    span = _span({game.row.day for game in games})
    used: set[UUID] = set()
    imported, today = _imported_games(club_id, span, who), _finished_games(club_id, span, who)
    for keys in (imported, today):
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
    lacking = Counter(key[0] for game_id, key in today.items() if game_id not in used)
    return games, used & imported.keys(), lacking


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

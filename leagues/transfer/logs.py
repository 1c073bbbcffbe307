"""Replays many games with few queries and little memory."""

from collections import defaultdict
from collections.abc import Iterator

from django.db.models import QuerySet
from more_itertools import batched

from games.models import Entry, Game
from games.replay import log_of
from games.rules.log import Log

GAMES_AT_ONCE = 25


def logs_in_batches(games: QuerySet[Game]) -> Iterator[list[tuple[Game, Log]]]:
    for batch in batched(games.defer("state").iterator(GAMES_AT_ONCE * 10), GAMES_AT_ONCE):
        entries = defaultdict(list)
        stored = Entry.objects.filter(game__in=batch).order_by("number")
        for game_id, entry_id, data in stored.values_list("game", "id", "data"):
            entries[game_id].append((entry_id, data))
        yield [(game, log_of(game, entries[game.id])) for game in batch]

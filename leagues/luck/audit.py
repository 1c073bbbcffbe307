"""For `verify`: compares the luck that claims to be current with what the log gives."""

import math
from collections.abc import Iterator
from functools import lru_cache
from typing import TYPE_CHECKING
from uuid import UUID

from games.odds import Setup
from leagues.luck import counting, store
from leagues.luck.models import ClubLuck, SeasonLuck
from leagues.seasons.models import Season

if TYPE_CHECKING:
    from games.odds.tables import Tables


def differences(club_id: UUID) -> Iterator[str]:
    club = ClubLuck.objects.filter(club=club_id).first()
    if club is None:
        return
    games, tables_for = counting.games_with_rolls(club_id), lru_cache(maxsize=1)(_tables_for)
    counted = games.filter(counting.IS_COUNTED).select_related("luck").defer("state")
    for game in sorted(counted, key=lambda game: (len(game.seating), str(game.house_rules))):
        if not _same(game.luck.shares, counting.shares_as_stored(game, tables_for)):
            yield f"game {game.id}: the players' luck differs"
    if not club.is_current:
        return
    for game_id in games.exclude(counting.IS_COUNTED).values_list("id", flat=True):
        yield f"game {game_id}: its luck is not counted"
    stored = {row.season_id: row.totals for row in SeasonLuck.objects.filter(club=club_id)}
    names = dict(Season.objects.filter(club=club_id).values_list("id", "name"))
    for season, totals in counting.totals_by_season(club_id).items():
        if not _same(stored.get(season), totals):
            yield f"{names[season] if season else 'All time'}: the luck differs"


def _tables_for(setup: Setup) -> "Tables":
    from games.odds.tables import load, prepare

    return store.read(setup) or load(prepare(setup))


def _same(stored: object, derived: object) -> bool:
    """Another machine may have rounded differently."""
    if isinstance(stored, dict) and isinstance(derived, dict):
        return stored.keys() == derived.keys() and all(_same(stored[k], derived[k]) for k in stored)
    if isinstance(stored, list | tuple) and isinstance(derived, list | tuple):
        return len(stored) == len(derived) and all(map(_same, stored, derived))
    if isinstance(stored, int | float) and isinstance(derived, int | float):
        return math.isclose(stored, derived, abs_tol=1e-6)
    return stored == derived

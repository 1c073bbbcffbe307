from collections.abc import Mapping
from typing import Any, TypeVar

K = TypeVar("K")


def ranks(merits: Mapping[K, Any], *, dense: bool = False) -> dict[K, int]:
    """Rank the lowest merit first. Equals share a rank: 1, 1, 3, or 1, 1, 2 if `dense`."""
    rank_of: dict[Any, int] = {}
    for position, merit in enumerate(sorted(merits.values()), start=1):
        rank_of.setdefault(merit, len(rank_of) + 1 if dense else position)
    return {player: rank_of[merit] for player, merit in merits.items()}

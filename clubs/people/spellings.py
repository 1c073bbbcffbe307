"""Whom each player id stands for, today or at an earlier moment."""

from datetime import datetime
from typing import NamedTuple
from uuid import UUID

from clubs.models import Merge, Player


class Spelling(NamedTuple):
    id: UUID
    name: str


def spellings(club_id: UUID, moment: datetime | None = None) -> dict[UUID, Spelling]:
    """Players who were merged after that moment stay apart, each under the name it had."""
    rows = Player.objects.filter(club_id=club_id).values_list("id", "merged_into", "name")
    found = {player: Spelling(kept or player, name) for player, kept, name in rows}
    if moment:
        later = Merge.objects.filter(player__club_id=club_id, at__gt=moment)
        # Of a player's merges, the earliest is read last and stays.
        for merge in later.order_by("-at", "-id"):
            found[merge.player_id] = Spelling(merge.counted_as_id, merge.name)
    return found

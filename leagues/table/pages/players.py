"""Whom the table's pickers offer."""

from typing import Any

from clubs.models import Player
from games.guests import earlier_guests
from games.tonight import Tonight


def pickers(tonight: Tonight, players: list[Player]) -> dict[str, Any]:
    merged = {str(each.pk): str(each.merged_into_id) for each in players if each.merged_into_id}
    active = [each for each in players if each.active and not each.merged_into_id]
    has_guests = any(each.guest for each in active)
    away = earlier_guests(tonight.club.players.all(), tonight.date) if has_guests else set()
    return {
        "regulars": [str(each.pk) for each in active if each.pk not in away],
        "away": [str(each.pk) for each in active if each.pk in away],
        "merged": merged,
    }

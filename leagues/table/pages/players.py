"""Whom the table's pickers offer."""

from datetime import timedelta
from typing import Any

from django.db.models import Exists, OuterRef

from clubs.models import Player
from games.models import Seat
from games.tonight import Tonight

# A guest who has not played for this long is listed under "Earlier guests".
AWAY_AFTER = timedelta(weeks=4)


def pickers(tonight: Tonight, players: list[Player]) -> dict[str, Any]:
    merged = {str(each.pk): str(each.merged_into_id) for each in players if each.merged_into_id}
    active = [each for each in players if each.active and not each.merged_into_id]
    away = _away(tonight, merged) if any(each.guest for each in active) else set()
    ids = [str(each.pk) for each in active]
    return {
        "regulars": [id for id in ids if id not in away],
        "away": [id for id in ids if id in away],
        "merged": merged,
    }


def _away(tonight: Tonight, merged: dict[str, str]) -> set[str]:
    club, since = tonight.club, tonight.date - AWAY_AFTER
    # Naming the evenings keeps the database from reading the seats of all time.
    evenings = list(club.evenings.filter(date__gt=since).values_list("pk", flat=True))
    seats = Seat.objects.filter(game__evening__in=evenings)
    recent = map(str, seats.order_by().values_list("player", flat=True).distinct())
    # One who was just added is expected, although they have no game yet.
    expected = club.players.filter(
        ~Exists(Seat.objects.filter(player=OuterRef("pk"))), created_at__date__gt=since
    )
    guests = club.players.filter(guest=True).exclude(pk__in=expected).values_list("pk", flat=True)
    return set(map(str, guests)) - {merged.get(id, id) for id in recent}

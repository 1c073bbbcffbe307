"""Who stands behind the ids in a table, and what a merge may not change of a closed season."""

from typing import Any, NamedTuple
from uuid import UUID

from clubs.models import Player
from leagues.seasons.models import Season, Standings


class Person(NamedTuple):
    id: UUID
    name: str


def people(club_id: UUID, season: Season | None = None) -> dict[str, Person]:
    """Name each id as today. Two who were merged after a season closed stay two in it."""
    apart = (season and season.frozen and season.frozen.get("merged_since")) or {}
    rows = Player.objects.filter(club_id=club_id).values_list("id", "name", "merged_into_id")
    return {
        str(id): Person(id, apart[str(id)] or name)
        if str(id) in apart
        else Person(kept or id, name)
        for id, name, kept in rows
    }


def keep_closed_seasons(*, merged: Player, **_signal: Any) -> None:
    """Let closed seasons keep the name and statistics of a player who is about to be merged."""
    for season in Season.objects.filter(club=merged.club_id, frozen__isnull=False):
        frozen: Any = season.frozen
        if any(row["player"] == str(merged.id) for row in frozen["rows"]):
            table = Standings.objects.filter(season=season).values_list("totals", flat=True)
            frozen.setdefault("totals", table.first() or {})
            frozen.setdefault("merged_since", {})[str(merged.id)] = merged.name
            season.save(update_fields=["frozen"])


def forget_anonymised(club_id: UUID) -> None:
    """The names that closed seasons kept go when their player is anonymised."""
    gone = Player.objects.filter(club=club_id, merged_into__anonymised_at__isnull=False)
    for season in Season.objects.filter(club=club_id, frozen__has_key="merged_since"):
        frozen: Any = season.frozen
        names = frozen["merged_since"]
        if forgotten := [str(player.id) for player in gone if names.get(str(player.id))]:
            names.update(dict.fromkeys(forgotten, ""))
            Season.objects.filter(id=season.id, closed_at=season.closed_at).update(frozen=frozen)

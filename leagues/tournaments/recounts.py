"""Tells the settlement that a tournament has changed."""

from collections.abc import Collection
from uuid import UUID

from clubs.base.changes import note_change
from clubs.base.prepared import insert
from leagues.tournaments.models import Recount


def note_recount(club_id: UUID, tournament_id: UUID, tables: Collection[UUID] = ()) -> None:
    """Stored with the caller's transaction. Name the tables whose games count differently."""
    stale: list[UUID | None] = [*tables] or [None]
    insert(Recount, [Recount(tournament_id=tournament_id, table=id) for id in stale])
    note_change(club_id, days=False)

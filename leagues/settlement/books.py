"""The lock that puts all of a club's booking and settling in one order."""

from uuid import UUID

from leagues.settlement.models import Books


def lock_books(club_id: UUID) -> None:
    """Hold the club's books until the caller's transaction ends. Lock games and seasons first."""
    Books.objects.select_for_update(no_key=True).get_or_create(club_id=club_id)

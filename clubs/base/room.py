"""Lets long work ask a hosting site's quota first, which the lower layers may not import."""

from uuid import UUID

from django.dispatch import Signal

# It is sent with club_id and records. A receiver may raise Refused.
about_to_add = Signal()
# It is sent with club_id, inside the transaction. A receiver may raise Refused.
added_in_bulk = Signal()


def require_room_for(club_id: UUID, records: int) -> None:
    """Refuse at once if this many more games, evenings or vouchers would pass the quota."""
    about_to_add.send(None, club_id=club_id, records=records)


def count_rows_added_in_bulk(club_id: UUID) -> None:
    """Refuse if rows that were stored without `save` have passed the quota."""
    added_in_bulk.send(None, club_id=club_id)

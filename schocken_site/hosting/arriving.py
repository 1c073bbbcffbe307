"""Brings a club in from its archive.

It is stored in many short transactions, because SQLite has one writer and the other clubs play on.
Until it is whole it is suspended and has no owner, and if it never gets whole it is erased.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import IO
from uuid import UUID

from django.db import transaction
from django.utils.translation import gettext as _

from clubs.base.changes import note_change
from clubs.base.locks import busy, restoring_club
from clubs.models import Club, Membership, Role, User
from leagues.transfer.archive.restore import Progress, Restoring
from leagues.transfer.archive.survey import survey
from schocken_site.hosting import archive_limits, quotas
from schocken_site.hosting.deleting import erase_club
from schocken_site.hosting.models import Arrival
from schocken_site.hosting.operating import set_suspended


def bring_in(file: IO[bytes], save_owner: Callable[[], User]) -> Club:
    """Restore a visitor's archive, which nobody vouches for, within the limits."""
    archive_limits.check_size(file)
    erase_abandoned()
    found = survey(file)
    if len(found.authors) > archive_limits.MOST_AUTHORS:
        raise archive_limits.too_large(_("2,000 authors"))
    quotas.require_room_in_a_new_club(found.rows)
    with _arriving(Restoring(file, found, trusted=False), found.club_id) as club:
        owner = save_owner()
        quotas.require_room(quotas.recount(club.id))
        quotas.require_within_kinds(club.id)
        Membership.objects.create(club=club, user=owner, role=Role.OWNER)
    return club


def restore(file: IO[bytes], progress: Progress = lambda rows: None) -> Club:
    """Restore the operator's archive without limits. `progress` hears of the rows read."""
    erase_abandoned()
    found = survey(file)
    with _arriving(Restoring(file, found, trusted=True), found.club_id, progress) as club:
        return club


@contextmanager
def _arriving(
    restoring: Restoring, club_id: UUID, progress: Progress = lambda rows: None
) -> Iterator[Club]:
    """Store the club, and run the block in the transaction that opens it."""
    with restoring_club(club_id) as is_ours:
        if not is_ours:
            raise busy()
        try:
            with transaction.atomic():
                club = restoring.begin()
                set_suspended(club, True)
                Arrival.objects.create(club=club, authors=[*map(str, restoring.new_authors)])
            restoring.fill(progress)
            with transaction.atomic():
                yield club
                set_suspended(club, False)
                Arrival.objects.filter(club=club).delete()
                note_change(club.id, dues=True)
        except (Exception, KeyboardInterrupt):
            _erase_unfinished(club_id)
            raise


def erase_abandoned() -> None:
    """Erase the clubs whose process ended while it brought them in or erased them."""
    for club_id in Arrival.objects.values_list("club", flat=True):
        with restoring_club(club_id) as is_abandoned:
            if is_abandoned:
                _erase_unfinished(club_id)


def _erase_unfinished(club_id: UUID) -> None:
    if arrival := Arrival.objects.filter(club=club_id).first():
        erase_club(arrival.club, [*map(UUID, arrival.authors)])

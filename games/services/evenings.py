from collections.abc import Collection
from datetime import date
from uuid import UUID

from django.db import transaction
from django.db.models import Exists, OuterRef
from django.utils.translation import gettext as _

from clubs.base.access import absent, require, require_same_club
from clubs.base.changes import changing, note_days
from clubs.base.locks import lock_club
from clubs.base.refusals import Invalid, save_checked
from clubs.models import Club, Role, User
from games.models import Evening, Game


@transaction.atomic
def save_evening(user: User | None, evening: Evening) -> Evening:
    """A new date takes the evening's games, fines and charges along. A new host gets its fees."""
    require(user, evening.club_id, Role.SCOREKEEPER)
    require_same_club(evening.club_id, host=evening.host)
    day, host_id = evening.date, None
    if not evening._state.adding:
        day = locked_date(evening.club_id, evening.id)
        host_id = Evening.objects.values_list("host", flat=True).get(id=evening.id)
    if not evening.apart and (evening._state.adding or day != evening.date):
        refuse_days_to_come(evening.club, [evening.date], "date")
    save_checked(evening)
    if (day, host_id) != (evening.date, evening.host_id):
        lock_club(evening.club_id)
        require_open_days(evening.club_id, {day, evening.date})
        note_days(evening.club_id, {day, evening.date})
    return evening


@transaction.atomic
def withdraw_evenings(user: User | None, club: Club, ids: Collection[UUID]) -> None:
    """Hides those of these evenings that hold only void games."""
    require(user, club.id, Role.OWNER)
    lock_club(club.id)
    standing = Game.objects.filter(evening=OuterRef("pk")).exclude(status=Game.Status.VOID)
    empty = club.evenings.filter(id__in=ids).exclude(Exists(standing))
    empty.update(withdrawn=True)


def locked_dates(club_id: UUID, evening_ids: Collection[UUID]) -> dict[UUID, date]:
    """Locks the club, so that these evenings cannot move until the transaction ends.

    An evening that is apart lies on none of the club's days, and is left out.
    """
    lock_club(club_id)
    evenings = Evening.with_tournaments.filter(id__in=evening_ids, withdrawn=False).order_by()
    found = list(evenings.values_list("id", "date", "apart"))
    if len(found) != len(set(evening_ids)):
        raise absent()
    return {id: day for id, day, apart in found if not apart}


def locked_date(club_id: UUID, evening_id: UUID) -> date:
    return locked_dates(club_id, [evening_id])[evening_id]


def refuse_days_to_come(club: Club, days: Collection[date], attr: str) -> None:
    """What an evening costs is booked on its date, and the books hold only what has happened."""
    if days and max(days) > club.today():
        detail = _(
            "This day is still to come. An evening and its games are entered once they are played."
        )
        raise Invalid("in_the_future", detail, attr)


def require_open_days(club_id: UUID, days: Collection[date]) -> None:
    """Refuses a change to a day of a closed season."""
    if days:
        changing.send(Evening, club_id=club_id, days=days)

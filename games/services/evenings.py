from collections.abc import Iterable
from datetime import date
from uuid import UUID

from django.db import transaction

from clubs.base.access import require
from clubs.base.changes import changing, note_change
from clubs.base.refusals import save_checked
from clubs.models import Role, User
from games.models import Evening


@transaction.atomic
def save_evening(user: User | None, evening: Evening) -> Evening:
    """A new date takes the evening's games, fines and charges along."""
    require(user, evening.club_id, Role.SCOREKEEPER)
    before = None if evening._state.adding else lock_dates([evening.id])[evening.id]
    save_checked(evening)
    if before and before != evening.date:
        for day in sorted([before, evening.date]):
            require_open_days(evening.club_id, [day])
            note_change(evening.club_id, day, day)
    return evening


def lock_dates(evening_ids: Iterable[UUID]) -> dict[UUID, date]:
    """These evenings' dates, which then cannot move until the transaction ends."""
    evenings = Evening.objects.select_for_update(no_key=True).filter(id__in=set(evening_ids))
    return dict(evenings.order_by("id").values_list("id", "date"))


def require_open_days(club_id: UUID, days: Iterable[date]) -> None:
    """Refuses a change to a day of a closed season."""
    for day in sorted(set(days)):
        changing.send(Evening, club_id=club_id, day=day)

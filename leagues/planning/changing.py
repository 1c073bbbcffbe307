"""What a change to one planned evening means for its answers and for calendar apps."""

from typing import Any

from django.db.models import F, Q, QuerySet
from django.utils import timezone

from clubs.base.refusals import save_checked
from clubs.models import Club
from leagues.planning.models import PlannedEvening


def save_change(before: PlannedEvening, evening: PlannedEvening) -> None:
    """A new start gives members time to say no, and a new date asks them again."""
    evening.version, evening.changed_at = before.version + 1, timezone.now()
    has_moved = (before.date, before.time) != (evening.date, evening.time)
    if has_moved or (before.called_off and not evening.called_off):
        evening.scheduled_at = evening.changed_at
    save_checked(evening)
    if has_moved:
        evening.answers.filter(moved_from=None).update(moved_from=before.starts_at)
        evening.answers.filter(moved_from=evening.starts_at).update(moved_from=None)
    excuse_those_in_time(evening)


def excuse_those_in_time(evening: PlannedEvening) -> None:
    """Excuse those whose no is now in time. Call it when the deadline may have become later."""
    evening.answers.filter(coming=False, excused=False, at__lte=evening.deadline).update(
        excused=True
    )


def mark_changed(evenings: QuerySet[PlannedEvening]) -> None:
    """Makes calendar apps replace their copies of these evenings."""
    evenings.update(version=F("version") + 1, changed_at=timezone.now())


def follow_club(instance: Club, **signal: Any) -> None:
    """Runs before a club is saved, because its name and its time zone are in every event."""
    if instance.calendar:
        is_the_same = Q(club__timezone=instance.timezone, club__name=instance.name)
        coming = PlannedEvening.objects.filter(club=instance.pk, date__gte=instance.today())
        mark_changed(coming.exclude(is_the_same))

"""Which clubs have work, and which days it touches."""

from datetime import date
from uuid import UUID

from django.db import transaction
from django.db.models import DateTimeField, Exists, OuterRef, Q, QuerySet, TextField
from django.utils import timezone

from clubs.base.prepared import Given, Prepared
from clubs.models import Change, Club
from games.models import Evening
from leagues.settlement.features import features, version
from leagues.settlement.models import SettlementState


def _stale_clubs(version: object, now: object) -> QuerySet[Club]:
    changed = Exists(Change.objects.filter(club=OuterRef("pk")))
    outdated = Q(books__isnull=False) & ~Q(books__version=version)
    return Club.objects.filter(changed | outdated | Q(books__due_at__lte=now)).order_by()


# Nearly every page asks this, some several times.
_IF_STALE = Prepared(
    _stale_clubs(Given("version", TextField), Given("now", DateTimeField))
    .filter(id=Given("club"))
    .only("id")
)


def clubs_to_settle() -> QuerySet[Club, UUID]:
    """The ids of the stale clubs, but for those whose last failure is too recent."""
    may_try = Q(books__retry_at=None) | Q(books__retry_at__lte=timezone.now())
    return _stale_clubs(version(), timezone.now()).filter(may_try).values_list("id", flat=True)


def is_stale(club_id: UUID) -> bool:
    return bool(_IF_STALE.rows(club=club_id, version=version(), now=timezone.now()))


def should_settle(club_id: UUID) -> bool:
    return clubs_to_settle().filter(id=club_id).exists()


@transaction.atomic
def note_rebuild(club_id: UUID) -> SettlementState:
    Change.objects.create(club_id=club_id, dues=True)
    started = {"version": version(), "rebuilding": True}
    return SettlementState.objects.update_or_create(club_id=club_id, defaults=started)[0]


def changes_by_day(club_id: UUID) -> list[Change]:
    """The club's changes, each of one day or of none. A settlement can then stop after any day."""
    changes = Change.objects.filter(club_id=club_id).order_by("id")
    found = list(changes)
    spans = [one for one in found if one.days and (one.first is None or one.first != one.last)]
    if not spans:
        return found
    days = {day for span in spans for day in _days_of(span)}
    with transaction.atomic():
        Change.objects.bulk_create(
            (Change(club_id=club_id, first=day, last=day) for day in sorted(days)), batch_size=500
        )
        changes.filter(id__in=[span.pk for span in spans]).update(days=False)
    return changes_by_day(club_id)


def _days_of(change: Change) -> set[date]:
    first, last = change.first or date.min, change.last or date.max
    evenings = Evening.objects.filter(club_id=change.club_id, date__range=(first, last))
    if change.player:
        evenings = evenings.filter(games__seats__player=change.player)
    days = set(evenings.order_by().values_list("date", flat=True).distinct())
    for feature in features():
        days.update(feature.days(change.club_id, first, last, change.player))
    return days

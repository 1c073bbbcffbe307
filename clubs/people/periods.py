"""When a player is a member. Dues, guest fees and absences follow from it.

The callers hold the club's lock.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date, timedelta
from itertools import zip_longest
from uuid import UUID

from django.dispatch import Signal
from django.utils.translation import gettext as _

from clubs.base.changes import note_change, note_days_of
from clubs.base.refusals import Invalid, save_checked
from clubs.models import Period, Player

# With club, inside the transaction, once a player has more months of membership than before.
# A receiver may raise Refused.
lengthening = Signal()


@contextmanager
def noting_changes(player_id: UUID) -> Iterator[None]:
    """Note a change to the dues, and to the days on which the block alters who is a member."""
    stored = Player.objects.prefetch_related("periods")
    before = stored.get(id=player_id)
    yield
    after = stored.get(id=player_id)
    today = after.club.today()
    if len(after.member_months(today)) > len(before.member_months(today)):
        lengthening.send(Period, club=after.club)
    firsts = sorted({date.min, *_turning_days(before), *_turning_days(after)})
    for first, following in zip_longest(firsts, firsts[1:]):
        if before.is_guest_on(first) != after.is_guest_on(first):
            last = following and following - timedelta(days=1)
            note_days_of(after, None if first == date.min else first, last)
    note_change(after.club_id, days=False, dues=True)


def _turning_days(player: Player) -> list[date]:
    """The days on which the player may be something else than the day before."""
    firsts = [period.starts_on for period in player.periods.all()]
    lasts = [player.guest_until, *(period.ends_on for period in player.periods.all())]
    return [*filter(None, firsts), *(last + timedelta(days=1) for last in lasts if last)]


def check_no_overlap(period: Period) -> None:
    for other in period.player.periods.exclude(id=period.id):
        if other.covers(period.starts_on or date.min) or period.covers(other.starts_on or date.min):
            raise Invalid("overlap", _("This overlaps with %(period)s.") % {"period": other})


def admit(player: Player, since: date) -> None:
    """Makes a guest a member from this day on, with no end."""
    if player.periods.filter(starts_on__gt=since).exists():
        raise Invalid("overlap", _("A later period of membership exists already."), "since")
    period = next((period for period in player.periods.all() if period.covers(since)), None)
    if period is None:
        period = Period(player=player, starts_on=since)
        player.guest_until = since - timedelta(days=1)
    period.ends_on, player.guest = None, False
    save_checked(period)
    player.save()


def end_today(player: Player) -> None:
    """End a member's membership today. Dues and evenings until now stand as they were booked."""
    today, periods = player.club.today(), player.periods
    if not periods.exists():
        after_guest = player.guest_until and player.guest_until + timedelta(days=1)
        first = after_guest and min(max(after_guest, player.added_on), today)
        periods.create(starts_on=first, ends_on=today)
    periods.filter(starts_on__gt=today).delete()
    periods.exclude(ends_on__lte=today).update(ends_on=today)
    periods.update(ended_by_retiring=False)
    if not periods.exists() and not player.guest:
        _never_joined(player)


def _never_joined(player: Player) -> None:
    """Undo a membership that had not begun. A player without periods is a member for good."""
    if player.guest_until:
        player.guest, player.guest_until = True, None
        player.save()
    else:
        player.periods.create(ends_on=player.added_on - timedelta(days=1))


def has_membership(player: Player) -> bool:
    """Tell whether the player is a member now or at any other time."""
    return not player.guest or player.periods.exists()


def retire(player: Player) -> None:
    """Ends a membership that would run on for ever."""
    periods = player.periods
    if periods.filter(ends_on=None).exists() or not (player.guest or periods.exists()):
        end_today(player)
        periods.filter(pk__in=periods.order_by("-ends_on").values("pk")[:1]).update(
            ended_by_retiring=True
        )


def come_back(player: Player) -> None:
    """Takes up the membership that retiring ended. The time in between costs nothing."""
    today, last = player.club.today(), player.periods.last()
    if last and last.ended_by_retiring:
        if last.covers(today):
            player.periods.filter(pk=last.pk).update(ends_on=None)
        else:
            player.periods.create(starts_on=today)
    player.periods.update(ended_by_retiring=False)


def unite(kept: Player, merged: Player) -> None:
    """The one who stays was a member whenever either spelling was. The caller saves `kept`."""
    both = (kept, merged)
    members = [player for player in both if not player.guest]
    if kept.periods.exists() or merged.periods.exists():
        united: list[Period] = []
        for first, last in sorted(span for player in both for span in _spans(player)):
            if united and united[-1].covers(first):
                last = max(last, united[-1].ends_on or date.max)
            else:
                united.append(Period(player=kept, starts_on=None if first == date.min else first))
            united[-1].ends_on = None if last == date.max else last
        earlier = Period.objects.filter(player__in=both)
        retired = earlier.filter(ended_by_retiring=True, ends_on=united[-1].ends_on).exists()
        united[-1].ended_by_retiring = retired and not (kept.active or merged.active)
        earlier.delete()
        Period.objects.bulk_create(united)
    if members:
        guest_until = min(player.guest_until or date.min for player in members)
        kept.guest, kept.guest_until = False, None if guest_until == date.min else guest_until
        # Dues without a recorded start begin with the day added.
        kept.created_at = min(player.created_at for player in members)


def _spans(player: Player) -> list[tuple[date, date]]:
    spans = [(p.starts_on or date.min, p.ends_on or date.max) for p in player.periods.all()]
    return spans if spans or player.guest else [(player.added_on, date.max)]

"""Dated tariffs. None is edited, so a new price cannot rewrite earlier evenings by accident."""

import datetime
from collections.abc import Sequence
from typing import NamedTuple
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from clubs.base.access import require
from clubs.base.changes import note_change
from clubs.base.locks import lock_club
from clubs.base.refusals import save_checked
from clubs.models import Role, User
from leagues.events.lines import Line
from leagues.money.dues import Dues
from leagues.money.models import DRINK, Cause, Price, Tariff
from leagues.money.tariff_checks import check_tariff
from leagues.money.withdrawal import withdraw
from leagues.seasons.services.guard import refuse_if_closed


class Terms(NamedTuple):
    tariff: Tariff
    prices: list[Price]

    @property
    def lines(self) -> list[Line]:
        """All that the tariff counts, the pot's winner included."""
        return [*(price.line for price in self.prices), *filter(None, [self.tariff.pot_line])]


def one_drink_each() -> list[Price]:
    return [Price(event=Cause.LOST_GAME, amount=1, unit=DRINK, to=Price.To.PLAYERS)]


def tariffs_in_force(club_id: UUID) -> QuerySet[Tariff]:
    return Tariff.objects.filter(club_id=club_id, withdrawn_at=None)


def tariff_on(club_id: UUID, day: datetime.date) -> Tariff:
    """Return the day's tariff. Before the first, that is an unsaved one without any fee."""
    tariff = tariffs_in_force(club_id).filter(starts_on__lte=day).order_by("starts_on").last()
    return tariff or Tariff(club_id=club_id)


def terms_on(club_id: UUID, day: datetime.date) -> Terms:
    """Return the day's terms. Before the first tariff, a lost game is a drink to each."""
    tariff = tariff_on(club_id, day)
    return Terms(tariff, list(tariff.prices.all()) if tariff.starts_on else one_drink_each())


def terms_between(
    club_id: UUID, first: datetime.date, last: datetime.date
) -> list[tuple[datetime.date, datetime.date, Terms]]:
    """Return the terms of these days, each with the first and last day on which it holds."""
    later = tariffs_in_force(club_id).filter(starts_on__gt=first, starts_on__lte=last)
    dated = [(first, terms_on(club_id, first))]
    for tariff in later.order_by("starts_on").prefetch_related("prices"):
        dated.append((tariff.starts_on, Terms(tariff, list(tariff.prices.all()))))
    ends = [*(start - datetime.timedelta(days=1) for start, _terms in dated[1:]), last]
    return [(start, end, terms) for (start, terms), end in zip(dated, ends, strict=True)]


def checked_terms(tariff: Tariff, prices: Sequence[Price] | None = None) -> Terms:
    """Check terms without storing them. Without `prices`, a lost game is a drink to each."""
    terms = Terms(tariff, one_drink_each() if prices is None else list(prices))
    check_tariff(*terms)
    if tariff.monthly_dues:
        Dues.so_far(tariff.club, tariff).check("starts_on")
    return terms


@transaction.atomic
def add_tariff(user: User | None, tariff: Tariff, prices: Sequence[Price] | None = None) -> Tariff:
    """Store the tariff, in place of any that has the same date."""
    require(user, tariff.club_id, Role.TREASURER)
    lock_club(tariff.club_id)
    prices = checked_terms(tariff, prices).prices
    _open_for_change(tariff)
    same_day = tariffs_in_force(tariff.club_id).filter(starts_on=tariff.starts_on)
    same_day.update(replaced=True)
    withdraw(user, same_day)
    tariff.entered_by = user
    save_checked(tariff)
    for price in prices:
        price.pk, price._state.adding, price.tariff = None, True, tariff
    Price.objects.bulk_create(prices)
    return tariff


@transaction.atomic
def withdraw_tariff(user: User | None, tariff: Tariff) -> Tariff:
    """Withdraw a tariff. The one that it replaced holds again, or else the one before."""
    require(user, tariff.club_id, Role.TREASURER)
    lock_club(tariff.club_id)
    tariff.refresh_from_db()
    same_day = Tariff.objects.filter(club_id=tariff.club_id, starts_on=tariff.starts_on)
    if tariff.withdrawn_at:
        same_day.filter(pk=tariff.pk).update(replaced=False)
    else:
        _open_for_change(tariff)
        withdraw(user, same_day)
        if earlier := same_day.filter(replaced=True).order_by("withdrawn_at", "created_at").last():
            earlier.replaced, earlier.withdrawn_at, earlier.withdrawn_by = False, None, None
            earlier.save()
        if not tariff.monthly_dues:
            # The dues that it had ended run on again.
            Dues.so_far(tariff.club).check()
    tariff.refresh_from_db()
    return tariff


def _open_for_change(tariff: Tariff) -> None:
    """Has the days that this tariff covers settled again. The caller holds the club's lock."""
    last = _last_day(tariff)
    instead = _("New prices can begin after its last day.")
    refuse_if_closed(tariff.club_id, tariff.starts_on, last, instead)
    note_change(tariff.club_id, tariff.starts_on, last, dues=True)


def _last_day(tariff: Tariff) -> datetime.date | None:
    later = tariffs_in_force(tariff.club_id).filter(starts_on__gt=tariff.starts_on)
    following = later.order_by("starts_on").first()
    return following.starts_on - datetime.timedelta(days=1) if following else None

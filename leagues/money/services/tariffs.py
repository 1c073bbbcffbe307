"""Dated tariffs. None is edited, so a new price cannot rewrite earlier evenings by accident."""

import datetime
import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from clubs.base.access import require
from clubs.base.changes import note_change
from clubs.base.locks import lock_club
from clubs.base.refusals import Invalid, save_checked
from clubs.models import Role, User
from leagues.money.models import CENT, DRINK, Cause, Price, Tariff
from leagues.money.services.units import check_amount, check_unit, unit_names
from leagues.money.withdrawal import withdraw
from leagues.seasons.services.guard import refuse_if_closed

MOST_PRICES = 100


class Terms(NamedTuple):
    tariff: Tariff
    prices: list[Price]


def one_drink_each() -> list[Price]:
    return [Price(event=Cause.LOST_GAME, amount=1, unit=DRINK, to=Price.To.PLAYERS)]


def tariffs_in_force(club_id: UUID) -> QuerySet[Tariff]:
    return Tariff.objects.filter(club_id=club_id, withdrawn_at=None)


def terms_on(club_id: UUID, day: datetime.date) -> Terms:
    """Before a club's first tariff these are unsaved: one drink to each, and nothing else."""
    tariff = tariffs_in_force(club_id).filter(starts_on__lte=day).order_by("starts_on").last()
    if tariff is None:
        return Terms(Tariff(club_id=club_id), one_drink_each())
    return Terms(tariff, list(tariff.prices.all()))


@transaction.atomic
def add_tariff(user: User | None, tariff: Tariff, prices: Sequence[Price] | None = None) -> Tariff:
    """It replaces a tariff of the same date. Without `prices`, a lost game is a drink to each."""
    require(user, tariff.club_id, Role.TREASURER)
    _check_fees(tariff)
    prices = one_drink_each() if prices is None else prices
    if len(prices) > MOST_PRICES:
        detail = _("A tariff has at most %(most)d prices.") % {"most": MOST_PRICES}
        raise Invalid("max_length", detail, "prices")
    _open_for_change(tariff)
    same_day = tariffs_in_force(tariff.club_id).filter(starts_on=tariff.starts_on)
    same_day.update(replaced=True)
    withdraw(user, same_day)
    tariff.entered_by = user
    save_checked(tariff)
    units = unit_names(tariff.club_id)
    for index, price in enumerate(prices):
        try:
            _add_price(tariff, price, units)
        except Invalid as refusal:
            raise refusal.within(f"prices.{index}") from None
    return tariff


@transaction.atomic
def withdraw_tariff(user: User | None, tariff: Tariff) -> Tariff:
    """The tariff that it replaced holds again, or else the one before it."""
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
    tariff.refresh_from_db()
    return tariff


def _open_for_change(tariff: Tariff) -> None:
    """Locks the club, and has the days that this tariff covers settled again."""
    lock_club(tariff.club_id)
    last = _last_day(tariff)
    refuse_if_closed(tariff.club_id, tariff.starts_on, last)
    note_change(tariff.club_id, tariff.starts_on, last, dues=True)


def _last_day(tariff: Tariff) -> datetime.date | None:
    later = tariffs_in_force(tariff.club_id).filter(starts_on__gt=tariff.starts_on)
    following = later.order_by("starts_on").first()
    return following.starts_on - datetime.timedelta(days=1) if following else None


def _check_fees(tariff: Tariff) -> None:
    for fee in ("monthly_dues", "guest_fee", "absence_fee", "excused_fee"):
        if getattr(tariff, fee) != 0:
            check_amount(getattr(tariff, fee), CENT, fee)
    if (tariff.absence == Tariff.Absence.FLAT) != bool(tariff.absence_fee):
        detail = _("Give a flat sum if absence costs a flat sum, and only then.")
        raise Invalid("invalid", detail, "absence_fee")
    if tariff.excused_percent and tariff.absence != Tariff.Absence.AVERAGE:
        detail = _("Give a percentage only if absence costs the average.")
        raise Invalid("invalid", detail, "excused_percent")
    for attr, most in (("excused_fee", tariff.absence_fee), ("excused_percent", 100)):
        if getattr(tariff, attr) > most:
            raise Invalid("invalid", _("An excused absence cannot cost more than another."), attr)


def _add_price(tariff: Tariff, price: Price, units: Mapping[str, str]) -> None:
    check_unit(price.unit, units)
    check_amount(price.amount, price.unit)
    if not re.fullmatch("[1-6]{3}" if price.event == Cause.HAND else "", price.hand):
        detail = _("Give three faces such as 221 for a named hand, and none for other events.")
        raise Invalid("invalid", detail, "hand")
    price.pk, price._state.adding = None, True
    price.tariff, price.hand = tariff, "".join(sorted(price.hand, reverse=True))
    if tariff.prices.filter(event=price.event, hand=price.hand, unit=price.unit, to=price.to):
        raise Invalid("duplicate", _("This price stands twice in the tariff. Keep one."), "event")
    save_checked(price)

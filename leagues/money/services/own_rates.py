"""Dues at a member's own rate, or none while the member is passive."""

from django.db import transaction
from django.utils.translation import gettext as _

from clubs.base.access import require, require_same_club
from clubs.base.changes import note_change
from clubs.base.locks import lock_club
from clubs.base.refusals import Invalid, save_checked
from clubs.models import Role, User
from leagues.money.dues import Dues
from leagues.money.models import CENT, OwnRate
from leagues.money.models.tariffs import first_of_month_from
from leagues.money.services.units import check_amount
from leagues.money.withdrawal import withdraw


@transaction.atomic
def add_rate(user: User | None, rate: OwnRate) -> OwnRate:
    require(user, rate.club_id, Role.TREASURER)
    require_same_club(rate.club_id, player=rate.player)
    lock_club(rate.club_id)
    if not Dues.so_far(rate.club).first_month:
        raise Invalid("invalid", _("The club has no monthly dues. Set them with the prices first."))
    if rate.amount != 0:
        check_amount(rate.amount, CENT)
    if rate.ends_on and rate.ends_on < rate.starts_on:
        raise Invalid(
            "ends_before_start", _("The last day must not lie before the first."), "ends_on"
        )
    rate.entered_by = user
    save_checked(rate)
    if not rate.covers(first_of_month_from(rate.starts_on)):
        detail = _("Dues count on the first of a month, and these days hold none.")
        raise Invalid("invalid", detail, "ends_on")
    _book_anew(rate)
    return rate


@transaction.atomic
def withdraw_rate(user: User | None, rate: OwnRate) -> OwnRate:
    require(user, rate.club_id, Role.TREASURER)
    lock_club(rate.club_id)
    if withdraw(user, OwnRate.objects.filter(pk=rate.pk)):
        _book_anew(rate)
    rate.refresh_from_db()
    return rate


def _book_anew(rate: OwnRate) -> None:
    Dues.so_far(rate.club).check()
    note_change(rate.club_id, days=False, dues=True)

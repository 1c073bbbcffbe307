"""A member says "I have paid", and that waits for the payment which confirms it."""

from datetime import timedelta
from uuid import UUID

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from clubs.base.access import membership_in, require, require_same_club
from clubs.base.locks import lock_books, lock_club
from clubs.base.refusals import Conflict, save_checked
from clubs.models import Player, Role, User
from leagues.money.dates import refuse_future
from leagues.money.models import CENT, Cause, ReportedPayment, Voucher
from leagues.money.services.units import check_amount
from leagues.money.withdrawal import withdraw

MOST_WAITING = 10
# A payment from longer before the report is taken to be an earlier one.
REPORTED_WITHIN = timedelta(days=14)


def waiting_in(club_id: UUID) -> QuerySet[ReportedPayment]:
    unconfirmed = Q(payment=None) | Q(payment__reversed_by__isnull=False)
    found = ReportedPayment.objects.filter(unconfirmed, club=club_id, withdrawn_at=None)
    return found.order_by("date", "created_at", "id")


def waiting_of(player: Player) -> QuerySet[ReportedPayment]:
    own = player.merged_into_id or player.pk
    return waiting_in(player.club_id).filter(Q(player=own) | Q(player__merged_into=own))


def cents_waiting(player: Player) -> int:
    return sum(one.amount for one in waiting_of(player))


@transaction.atomic
def report_payment(user: User | None, reported: ReportedPayment) -> ReportedPayment:
    require(user, reported.club_id, Role.MEMBER)
    require_same_club(reported.club_id, player=reported.player)
    _require_own_or_treasurer(user, reported)
    lock_club(reported.club_id)
    check_amount(reported.amount, CENT)
    today = reported.club.today()
    reported.date, reported.entered_by = reported.date or today, user
    refuse_future(reported.date, today)
    if waiting_of(reported.player).count() >= MOST_WAITING:
        detail = _("%(most)d payments are waiting already. Ask the treasurer to look at them.")
        raise Conflict("too_many_waiting", detail % {"most": MOST_WAITING})
    save_checked(reported)
    return reported


@transaction.atomic
def withdraw_report(user: User | None, reported: ReportedPayment) -> ReportedPayment:
    """The member takes it back, or the treasurer says that the money has not come."""
    _require_own_or_treasurer(user, reported)
    lock_books(reported.club_id)
    withdraw(
        user, ReportedPayment.objects.filter(pk__in=waiting_in(reported.club_id), pk=reported.pk)
    )
    reported.refresh_from_db()
    if not reported.withdrawn_at:
        raise Conflict("confirmed", _("This payment has been booked. Reverse it in the cash book."))
    return reported


def confirm_by(payment: Voucher) -> None:
    """Let a stored payment confirm the payer's reports that it covers, under the books lock.

    Booking a payment calls this, whether it was typed in or came from a bank statement.
    """
    if payment.kind != Cause.PAYMENT or payment.cash <= 0 or not payment.debtor:
        return
    if ReportedPayment.objects.filter(payment=payment).exists():
        return
    candidates = waiting_of(payment.debtor).filter(
        method=payment.method, date__lte=payment.date + REPORTED_WITHIN
    )
    left = payment.amount
    for reported in sorted(candidates, key=lambda one: one.amount != payment.amount):
        if reported.amount <= left:
            left -= reported.amount
            ReportedPayment.objects.filter(pk=reported.pk).update(payment=payment)


def _require_own_or_treasurer(user: User | None, reported: ReportedPayment) -> None:
    held = membership_in(user, reported.club_id)
    is_own = held and held.player_id == (reported.player.merged_into_id or reported.player_id)
    require(user, reported.club_id, Role.MEMBER if is_own else Role.TREASURER)

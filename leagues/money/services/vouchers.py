"""Payments, expenses and the other vouchers: booked at once, or reversed."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from uuid import UUID

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _
from more_itertools import batched

from clubs.base.access import absent, require, require_same_club
from clubs.base.ids import new_id
from clubs.base.locks import lock_books
from clubs.base.refusals import Conflict, Invalid, Refused
from clubs.models import Club, Role, User
from clubs.people.services import merged_ids
from leagues.money import ledger
from leagues.money.dates import ClosedPeriods, refuse_future
from leagues.money.ledger import MergedIds, Party
from leagues.money.models import CENT, Cause, LedgerEntry, Method, ReportedPayment, Voucher
from leagues.money.models.causes import VOUCHER_CAUSES
from leagues.money.services.reported_payments import confirm_by
from leagues.money.services.treasury import holdings
from leagues.money.services.units import check_amount, check_unit, unit_names
from leagues.money.services.voucher_kinds import KINDS
from leagues.money.services.voucher_kinds.base import Debt


@transaction.atomic
def enter_voucher(user: User | None, voucher: Voucher, players: Collection[UUID] = ()) -> Voucher:
    """Book a voucher. For a kind that `reads_balances`, wait for the settlement first."""
    who, units = _open_books(user, voucher.club)
    _book(user, voucher.club, [(voucher, _debts(voucher, players, who, units))])
    confirm_by(voucher)
    return voucher


@transaction.atomic
def confirm_payment(user: User | None, reported: ReportedPayment) -> ReportedPayment:
    """Book what a member has reported as paid. Doing it again books nothing."""
    who, units = _open_books(user, reported.club)
    reported.refresh_from_db()
    if reported.withdrawn_at:
        raise Conflict("withdrawn", _("This report of a payment has been taken back."))
    if reported.is_waiting:
        payment = Voucher(club=reported.club, kind=Cause.PAYMENT, debtor=reported.player, unit=CENT)
        payment.amount, payment.date, payment.method = (
            reported.amount,
            reported.date,
            reported.method,
        )
        _book(user, reported.club, [(payment, _debts(payment, (), who, units))])
        reported.payment = payment
        reported.save(update_fields=["payment"])
    return reported


@transaction.atomic
def enter_opening_balances(user: User | None, club: Club, vouchers: Sequence[Voucher]) -> None:
    """Book all or none. A refusal's `attr` begins with the voucher's index."""
    who, units = _open_books(user, club)
    bookings = []
    for index, voucher in enumerate(vouchers):
        voucher.club, voucher.kind = club, Cause.OPENING
        try:
            bookings.append((voucher, _debts(voucher, (), who, units)))
        except Refused as refusal:
            raise refusal.within(index) from None
    _book(user, club, bookings)


@transaction.atomic
def reverse_voucher(user: User | None, reversal: Voucher) -> Voucher:
    """`reversal` names what it `reverses`, and may bring a date and a note."""
    _open_books(user, reversal.club)
    if Voucher.objects.filter(
        club=reversal.club, reverses=reversal.reverses, reverses__isnull=False
    ).exists():
        raise Conflict("already_reversed", _("This voucher has been reversed already."), "voucher")
    _reverse(user, reversal.club, [reversal])
    return reversal


@transaction.atomic
def reverse_vouchers(user: User | None, club: Club, vouchers: Iterable[Voucher]) -> list[Voucher]:
    """Those that have been reversed already are left as they are."""
    _open_books(user, club)
    reversed_ = Voucher.objects.filter(club=club, reverses__isnull=False)
    done = set(reversed_.values_list("reverses", flat=True))
    reversals = [
        Voucher(id=new_id(), club=club, reverses=one) for one in vouchers if one.pk not in done
    ]
    for batch in batched(reversals, 500):
        _reverse(user, club, batch)
    return reversals


def players_named_by(voucher: Voucher) -> QuerySet[LedgerEntry]:
    """Return the ledger's row for each player of a round, a levy or a split bill."""
    booked = LedgerEntry.objects.filter(source=voucher.pk, cause=voucher.kind)
    return booked.exclude(debtor=None).order_by("id")


def overdrawn_by(voucher: Voucher) -> tuple[Method, int] | None:
    """Return the box or the bank with its cents, if this stored voucher has overdrawn it."""
    box, bank = holdings(Voucher.objects.filter(club=voucher.club))
    for method, moved, left in (
        (Method.CASH, voucher.boxed, box),
        (Method.BANK, voucher.banked, bank),
    ):
        if moved < 0 and left < 0:
            return method, left
    return None


def _open_books(user: User | None, club: Club) -> tuple[MergedIds, Mapping[str, str]]:
    require(user, club.pk, Role.TREASURER)
    lock_books(club.pk)
    return merged_ids(club.pk), unit_names(club.pk)


def _book(user: User | None, club: Club, bookings: Sequence[tuple[Voucher, list[Debt]]]) -> None:
    closed, now = ClosedPeriods.of(club.pk), timezone.now()
    for voucher, _owed in bookings:
        voucher.entered_by, voucher.created_at = user, now
        voucher.carried_to = voucher.carried_to or closed.carry(voucher.date)
    Voucher.objects.bulk_create((voucher for voucher, _owed in bookings), batch_size=500)
    ledger.append(club.pk, [_entry(voucher, debt) for voucher, debts in bookings for debt in debts])


def _debts(
    voucher: Voucher, players: Collection[UUID], who: MergedIds, units: Mapping[str, str]
) -> list[Debt]:
    """Checks and completes the voucher, and says what it books."""
    today = voucher.club.today()
    voucher.date = voucher.date or today
    _check_fields(voucher)
    refuse_future(voucher.date, today)
    kind = KINDS[voucher.kind]
    for party in ("debtor", "creditor"):
        named = getattr(voucher, f"{party}_id") if party in kind.fields else None
        setattr(voucher, f"{party}_id", _party(named, who, party))
    if "unit" not in kind.fields:
        voucher.unit = kind.unit
    check_unit(voucher.unit, units)
    if kind.needs_player and not getattr(voucher, f"{kind.needs_player}_id"):
        raise Invalid("required", _("Choose a player."), kind.needs_player)
    if "amount" in kind.fields and not (kind.may_be_zero and voucher.amount == 0):
        check_amount(voucher.amount, voucher.unit)
    debts = kind(voucher, {_party(player, who, "players") for player in players}, units).book()
    if voucher.method == Method.BANK and not voucher.banked:
        detail = _("Choose the bank only where the kitty itself pays or gets money.")
        raise Invalid("invalid", detail, "method")
    return debts


def _reverse(user: User | None, club: Club, reversals: Sequence[Voucher]) -> None:
    closed = ClosedPeriods.of(club.pk)
    for reversal in reversals:
        _mirror(reversal, closed)
    undone: dict[UUID | None, list[Debt]] = {reversal.reverses_id: [] for reversal in reversals}
    booked = LedgerEntry.objects.filter(club=club, source__in=undone, cause__in=VOUCHER_CAUSES)
    for one in booked.order_by("id"):
        undone[one.source].append(Debt(one.creditor_id, one.debtor_id, one.amount, one.unit))
    _book(user, club, [(reversal, undone[reversal.reverses_id]) for reversal in reversals])


def _mirror(reversal: Voucher, closed: ClosedPeriods) -> None:
    original = reversal.reverses
    if original is None:
        raise Invalid("required", _("Say which voucher is reversed."), "voucher")
    require_same_club(reversal.club_id, voucher=original)
    if original.reverses_id:
        detail = _("A reversal cannot be reversed. Enter the voucher again instead.")
        raise Conflict("is_reversal", detail, "voucher")
    for name in (
        "kind",
        "debtor_id",
        "creditor_id",
        "unit",
        "amount",
        "price",
        "method",
        "category",
    ):
        setattr(reversal, name, getattr(original, name))
    reversal.cash, reversal.banked = -original.cash, -original.banked
    latest = max(original.date, reversal.club.today())
    usual = closed.carry(original.counts_on) or original.counts_on
    reversal.date = reversal.date or min(usual, latest)
    if usual > latest:
        # A stored voucher may have been carried ahead, and the two must meet in one report.
        reversal.carried_to = usual
    _check_fields(reversal)
    refuse_future(reversal.date, latest)
    if reversal.date < original.date:
        raise Invalid("invalid", _("A reversal cannot lie before its voucher."), "date")


def _entry(voucher: Voucher, debt: Debt) -> LedgerEntry:
    return LedgerEntry(
        uuid=new_id(),
        club_id=voucher.club_id,
        date=voucher.date,
        carried_to=voucher.carried_to,
        cause=voucher.kind,
        source=voucher.pk,
        debtor_id=debt.debtor,
        creditor_id=debt.creditor,
        unit=debt.unit,
        amount=debt.amount,
        reversal=voucher.reverses_id is not None,
    )


def _party(party: Party, who: MergedIds, attr: str) -> Party:
    if party and party not in who:
        raise absent(attr)
    return ledger.surviving(party, who)


def _check_fields(voucher: Voucher) -> None:
    """Not `save_checked`, which asks the database a dozen times for each row of an import."""
    for field in Voucher._meta.fields:
        try:
            if field.name in ("kind", "date", "note", "method", "category"):
                field.clean(getattr(voucher, field.name), voucher)
        except ValidationError as error:
            raise Invalid("invalid", error.messages[0], field.name) from error

"""Payments, rounds, conversions, opening balances and expenses: booked at once, or reversed."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from datetime import date
from uuid import UUID

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils.translation import gettext as _
from more_itertools import batched

from clubs.base.access import absent, require, require_same_club
from clubs.base.locks import lock_books
from clubs.base.refusals import AgainstTheRules, Conflict, Invalid, Refused
from clubs.models import Club, Role, User
from clubs.people.services import survivors
from leagues.money import ledger
from leagues.money.ledger import Party, Survivors
from leagues.money.models import CENT, DRINK, Balance, Cause, LedgerEntry, Voucher
from leagues.money.models.ledger import VOUCHER_CAUSES
from leagues.money.services.units import check_amount, check_unit, format_amount, unit_names
from leagues.seasons.models import Season


@transaction.atomic
def enter_voucher(user: User | None, voucher: Voucher, drinkers: Collection[UUID] = ()) -> Voucher:
    """A round needs only its `debtor` and the `drinkers`; an expense only its `amount` and note."""
    who, units = _open_books(user, voucher.club)
    _book(user, voucher.club, [voucher], _entries(voucher, drinkers, who, units))
    return voucher


@transaction.atomic
def enter_opening_balances(user: User | None, club: Club, vouchers: Sequence[Voucher]) -> None:
    """All or none. A refusal's `attr` begins with the voucher's index."""
    who, units = _open_books(user, club)
    entries = []
    for index, voucher in enumerate(vouchers):
        voucher.club, voucher.kind = club, Cause.OPENING
        try:
            entries += _entries(voucher, (), who, units)
        except Refused as refusal:
            raise refusal.within(index) from None
    _book(user, club, vouchers, entries)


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
    reversals = [Voucher(club=club, reverses=one) for one in vouchers if one.pk not in done]
    for batch in batched(reversals, 500):
        _reverse(user, club, batch)
    return reversals


def _open_books(user: User | None, club: Club) -> tuple[Survivors, Mapping[str, str]]:
    require(user, club.pk, Role.TREASURER)
    lock_books(club.pk)
    return survivors(club.pk), unit_names(club.pk)


def _book(
    user: User | None, club: Club, vouchers: Sequence[Voucher], entries: list[LedgerEntry]
) -> None:
    for voucher in vouchers:
        voucher.entered_by = user
    Voucher.objects.bulk_create(vouchers, batch_size=500)
    ledger.append(club.pk, entries)


def _entries(
    voucher: Voucher, drinkers: Collection[UUID], who: Survivors, units: Mapping[str, str]
) -> list[LedgerEntry]:
    """Checks and completes the voucher, and says what it books."""
    voucher.date = voucher.date or voucher.club.today()
    _check_fields(voucher)
    debtor = voucher.debtor_id = _party(voucher.debtor_id, who, "debtor")
    creditor = voucher.creditor_id = _party(voucher.creditor_id, who, "creditor")
    if voucher.kind == Cause.ROUND:
        return _round(voucher, {_party(one, who, "players") for one in drinkers})
    if voucher.kind == Cause.EXPENSE:
        return _expense(voucher)
    check_unit(voucher.unit, units)
    amount = check_amount(voucher.amount, voucher.unit)
    if (voucher.kind, voucher.unit, debtor, creditor) == (Cause.OPENING, CENT, None, None):
        voucher.cash = amount
        return []
    if debtor == creditor:
        raise Invalid("same_party", _("Debtor and creditor must differ."), "creditor")
    if voucher.kind == Cause.OPENING:
        return [_owes(voucher, debtor, creditor, amount, voucher.unit)]
    cleared = _owes(voucher, creditor, debtor, amount, voucher.unit)
    if voucher.kind == Cause.CONVERSION:
        return [cleared, _owes(voucher, debtor, creditor, _converted(voucher, units), CENT)]
    if voucher.unit == CENT and None in (debtor, creditor):
        voucher.cash = amount if debtor else -amount
    return [cleared]


def _round(voucher: Voucher, drinkers: set[Party]) -> list[LedgerEntry]:
    if voucher.debtor_id is None:
        raise Invalid("required", _("Say who bought the round."), "debtor")
    if not drinkers or voucher.debtor_id in drinkers:
        raise Invalid("invalid", _("Choose who got a drink, without the buyer."), "players")
    voucher.creditor, voucher.unit, voucher.amount = None, DRINK, len(drinkers)
    return [_owes(voucher, one, voucher.debtor_id, 1, DRINK) for one in sorted(drinkers, key=str)]


def _expense(voucher: Voucher) -> list[LedgerEntry]:
    voucher.debtor, voucher.unit = None, CENT
    check_amount(voucher.amount, CENT)
    if voucher.creditor_id:
        return [_owes(voucher, None, voucher.creditor_id, voucher.amount, CENT)]
    voucher.cash = -voucher.amount
    return []


def _converted(voucher: Voucher, units: Mapping[str, str]) -> int:
    if voucher.unit == CENT:
        raise Invalid("invalid", _("Choose drinks or one of the club's own units."), "unit")
    cents = check_amount(voucher.amount * check_amount(voucher.price, CENT, "price"), CENT, "price")
    balance = Balance.objects.filter(
        debtor=voucher.debtor_id, creditor=voucher.creditor_id, unit=voucher.unit
    ).first()
    owed = balance.amount if balance else 0
    if voucher.amount > owed:
        detail = _("Convert no more than is owed: %(owed)s.")
        owed_text = format_amount(owed, voucher.unit, units)
        raise AgainstTheRules("more_than_owed", detail % {"owed": owed_text}, "amount")
    return cents


def _reverse(user: User | None, club: Club, reversals: Sequence[Voucher]) -> None:
    closed = Season.objects.filter(club=club, closed_at__isnull=False)
    signed = list(closed.values_list("starts_on", "ends_on"))
    for reversal in reversals:
        _mirror(reversal, signed)
    of = {reversal.reverses_id: reversal for reversal in reversals}
    booked = LedgerEntry.objects.filter(club=club, source__in=of, cause__in=VOUCHER_CAUSES)
    entries = [
        _owes(of[one.source], one.creditor_id, one.debtor_id, one.amount, one.unit)
        for one in booked.order_by("id")
    ]
    _book(user, club, reversals, entries)


def _mirror(reversal: Voucher, signed: Sequence[tuple[date, date]]) -> None:
    original = reversal.reverses
    if original is None:
        raise Invalid("required", _("Say which voucher is reversed."), "voucher")
    require_same_club(reversal.club_id, voucher=original)
    if original.reverses_id:
        detail = _("A reversal cannot be reversed. Enter the voucher again instead.")
        raise Conflict("is_reversal", detail, "voucher")
    for name in ("kind", "debtor_id", "creditor_id", "unit", "amount", "price"):
        setattr(reversal, name, getattr(original, name))
    reversal.cash = -original.cash
    # The cash report of a closed season stays as it was signed.
    if any(first <= original.date <= last for first, last in signed):
        reversal.date = reversal.date or max(original.date, reversal.club.today())
    reversal.date = reversal.date or original.date
    _check_fields(reversal)
    if reversal.date < original.date:
        raise Invalid("invalid", _("A reversal cannot lie before its voucher."), "date")


def _owes(voucher: Voucher, debtor: Party, creditor: Party, amount: int, unit: str) -> LedgerEntry:
    return LedgerEntry(
        club_id=voucher.club_id,
        date=voucher.date,
        cause=voucher.kind,
        source=voucher.pk,
        debtor_id=debtor,
        creditor_id=creditor,
        unit=unit,
        amount=amount,
        reversal=voucher.reverses_id is not None,
    )


def _party(party: Party, who: Survivors, attr: str) -> Party:
    if party and party not in who:
        raise absent(attr)
    return ledger.surviving(party, who)


def _check_fields(voucher: Voucher) -> None:
    """Not `save_checked`, which asks the database a dozen times for each row of an import."""
    for field in Voucher._meta.fields:
        try:
            if field.name in ("kind", "date", "note"):
                field.clean(getattr(voucher, field.name), voucher)
        except ValidationError as error:
            raise Invalid("invalid", error.messages[0], field.name) from error

"""The treasurer's word on a line. A booked line is an ordinary voucher that knows its line."""

import re
from dataclasses import dataclass
from uuid import UUID

from django.db import transaction
from django.utils.translation import gettext as _

from clubs.base.access import absent, require
from clubs.base.locks import lock_books
from clubs.base.refusals import Conflict, Invalid
from clubs.models import Club, Role, User
from clubs.people.services import merged_ids
from leagues.bank.models import BankLine, LineState
from leagues.bank.returns import fee_of
from leagues.bank.services.proposals import Action, proposals, unlinked_vouchers
from leagues.money.models import CENT, Category, Cause, Method, Voucher
from leagues.money.models.ledger import NOTE_LENGTH
from leagues.money.services.reported_payments import confirm_by
from leagues.money.services.vouchers import enter_voucher, players_named_by, reverse_voucher

# One tap holds the club's books for no longer than this many vouchers take.
MOST_AT_ONCE = 200
ACCOUNT = re.compile(r"(?:IBAN: )?[A-Z]{2}[0-9]{2}(?: ?[A-Z0-9]{4}){3,7} ?[0-9]{0,3}(?: BIC: \w+)?")


@dataclass(frozen=True)
class Booking:
    action: Action
    player: UUID | None = None
    voucher: UUID | None = None
    # For an expense or income. All members can read it.
    note: str | None = None
    # Says of a line in doubt that it is a transfer of its own.
    is_new: bool = False
    category: Category | None = None


@transaction.atomic
def book(user: User | None, line: BankLine, booking: Booking) -> bool:
    """Return whether anything was booked: a repeat books nothing."""
    line = _locked(user, line)
    if line.state == LineState.BOOKED:
        if _is_booked_as(line, booking):
            return False
        raise Conflict("already_booked", _("This line is booked otherwise. Undo that first."))
    if booking.action == Action.IGNORE:
        BankLine.objects.filter(pk=line.pk).update(ignored=True)
        return not line.ignored
    if line.same_as_id and not booking.is_new:
        detail = _("This line may be known already. Leave it out, or say that it is another one.")
        raise Conflict("may_be_known", detail, "is_new")
    _book(user, line, booking)
    return True


@transaction.atomic
def book_certain(user: User | None, club: Club, among: set[UUID] | None = None) -> int:
    """`among` names the lines that the treasurer saw as certain. Return how many were booked."""
    require(user, club.pk, Role.TREASURER)
    lock_books(club.pk)
    certain = {pk: each for pk, each in proposals(club.pk).items() if each.certain}
    lines = BankLine.objects.in_state(LineState.OPEN).filter(club=club, date__lte=club.today())
    chosen = [line for line in lines if line.pk in certain and (among is None or line.pk in among)]
    booked: dict[UUID | None, UUID] = {}
    # A return comes last, because it may need the voucher that this tap gives its line.
    for line in sorted(chosen, key=lambda line: line.is_return)[:MOST_AT_ONCE]:
        line.club, sure = club, certain[line.pk]
        voucher = sure.voucher or booked.get(sure.returns)
        if voucher or not sure.returns:
            booking = Booking(sure.action, sure.player, voucher, category=sure.category)
            booked[line.pk] = _book(user, line, booking).pk
    return len(booked)


@transaction.atomic
def undo(user: User | None, line: BankLine) -> None:
    """Open the line again. The voucher that it made is reversed; one that was typed in stays."""
    line = _locked(user, line)
    voucher = line.voucher if line.state == LineState.BOOKED else None
    if voucher and hasattr(voucher, "reversed_by"):
        raise Conflict("returned", _("A later line returned this one. Undo that one first."))
    BankLine.objects.filter(pk=line.pk).update(
        voucher=None, fee=None, is_linked=False, ignored=False
    )
    if line.fee and not hasattr(line.fee, "reversed_by"):
        reverse_voucher(user, Voucher(club=line.club, reverses=line.fee))
    if voucher and voucher.reverses:
        _enter_again(user, voucher.reverses, voucher)
    elif voucher and not line.is_linked:
        reverse_voucher(user, Voucher(club=line.club, reverses=voucher))


def note_for(line: BankLine) -> str:
    """Members read a voucher's note, and are not to see anybody's account."""
    return " ".join(ACCOUNT.sub("", line.purpose).split())[:NOTE_LENGTH]


def _locked(user: User | None, line: BankLine) -> BankLine:
    require(user, line.club_id, Role.TREASURER)
    lock_books(line.club_id)
    return BankLine.objects.select_related("club", "voucher").get(pk=line.pk)


def _is_booked_as(line: BankLine, booking: Booking) -> bool:
    voucher = line.voucher
    assert voucher
    if booking.action in (Action.LINK, Action.REVERSAL):
        return booking.voucher == (voucher.reverses_id or voucher.pk)
    merged = merged_ids(line.club_id)
    parties = {
        each and merged.get(each)
        for each in (voucher.debtor_id or voucher.creditor_id, booking.player)
    }
    return voucher.kind == booking.action and not voucher.reverses_id and len(parties) == 1


def _book(user: User | None, line: BankLine, booking: Booking) -> Voucher:
    fee = None
    if booking.action == Action.LINK:
        voucher = _typed(line, booking.voucher)
        confirm_by(voucher)
    elif booking.action == Action.REVERSAL:
        voucher = _returned(user, line, booking.voucher)
        fee = _fee(user, line, voucher.banked - line.amount)
    else:
        voucher = enter_voucher(user, _new_voucher(line, booking))
    BankLine.objects.filter(pk=line.pk).update(
        voucher=voucher,
        fee=fee,
        is_linked=booking.action == Action.LINK,
        ignored=False,
        same_as=None,
    )
    return voucher


def _typed(line: BankLine, id: UUID | None) -> Voucher:
    if voucher := unlinked_vouchers(line.club_id).filter(pk__in=[id], banked=line.amount).first():
        return voucher
    raise _does_not_fit(line, id)


def _returned(user: User | None, line: BankLine, id: UUID | None) -> Voucher:
    if id is None:
        raise Invalid("required", _("Book the line that was returned first."), "voucher")
    standing = Voucher.objects.filter(club=line.club, reverses=None, reversed_by=None)
    original = standing.filter(pk=id, bank_line__isnull=False).first()
    if original is None or fee_of(original.banked, line.amount) is None:
        raise _does_not_fit(line, id)
    day = max(line.date, original.date)
    return reverse_voucher(user, Voucher(club=line.club, reverses=original, date=day))


def _fee(user: User | None, line: BankLine, cents: int) -> Voucher | None:
    fee = Voucher(club=line.club, kind=Cause.EXPENSE, date=line.date, amount=cents)
    fee.method, fee.category = Method.BANK, Category.FEES
    return enter_voucher(user, fee) if cents else None


def _does_not_fit(line: BankLine, id: UUID | None) -> Exception:
    if not Voucher.objects.filter(club=line.club, pk__in=[id]).exists():
        return absent("voucher")
    detail = _("This voucher has another amount, is reversed, or belongs to another line.")
    return Conflict("voucher_does_not_fit", detail, "voucher")


def _new_voucher(line: BankLine, booking: Booking) -> Voucher:
    is_in = line.amount > 0
    voucher = Voucher(club=line.club, kind=booking.action.value, date=line.date, unit=CENT)
    voucher.amount, voucher.method = abs(line.amount), Method.BANK
    if booking.action == Action.PAYMENT:
        if booking.player is None:
            raise Invalid("required", _("Say whose payment this is."), "player")
        setattr(voucher, "debtor_id" if is_in else "creditor_id", booking.player)
    elif booking.action == Action.TRANSFER:
        voucher.method = Method.BANK if is_in else Method.CASH
    elif is_in != (booking.action == Action.INCOME):
        raise Invalid("invalid", _("Money in is no expense, and money out no income."), "action")
    else:
        voucher.note = note_for(line) if booking.note is None else booking.note
    if booking.action == Action.EXPENSE and booking.category:
        voucher.category = booking.category
    return voucher


def _enter_again(user: User | None, original: Voucher, reversal: Voucher) -> None:
    """A reversal cannot be reversed, so the returned line gets a copy of its voucher."""
    kept = ("kind", "debtor_id", "creditor_id", "unit", "amount", "method", "note", "category")
    copy = Voucher(club=original.club, **{name: getattr(original, name) for name in kept})
    copy.date = reversal.date
    sharing = players_named_by(original) if original.kind == Cause.SPLIT else ()
    enter_voucher(user, copy, [entry.debtor_id for entry in sharing if entry.debtor_id])
    BankLine.objects.filter(voucher=original).update(voucher=copy)

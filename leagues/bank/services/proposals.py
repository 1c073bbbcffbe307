"""What each open line probably is, and why. A proposal books nothing."""

from collections import defaultdict
from dataclasses import dataclass, replace
from datetime import date, timedelta
from uuid import UUID

from django.db.models import QuerySet, TextChoices
from django.utils.formats import date_format
from django.utils.translation import gettext as _
from more_itertools import map_reduce

from clubs.models import Player
from clubs.people.services import merged_ids
from leagues.bank.models import BankLine, LineState
from leagues.bank.names import MemberNames, key_of
from leagues.bank.returns import RETURNED_WITHIN, Returnable
from leagues.money.models import CENT, Balance, Category, Cause, Method, PayPalLink, Voucher
from leagues.money.services.units import MOST_CENTS, format_amount

# How far a typed voucher's date may lie from the bank's: probably the same, and possibly.
NEAR, FAR = timedelta(5), timedelta(20)
# A treasurer who types a month's transfers at once may leave the date at today.
TYPED_LATE = timedelta(45)


class Action(TextChoices):
    PAYMENT = "payment"
    LINK = "link"
    REVERSAL = "reversal"
    EXPENSE = "expense"
    INCOME = "income"
    TRANSFER = "transfer"
    IGNORE = "ignore"


@dataclass(frozen=True)
class Proposal:
    """`voucher` is the one to link or to reverse. Those that are `certain` are booked together.

    A reversal names the line that it `returns`. It has no `voucher` until that line is booked.
    """

    action: Action
    reason: str
    player: UUID | None = None
    voucher: UUID | None = None
    certain: bool = False
    category: Category | None = None
    returns: UUID | None = None


def unlinked_vouchers(club_id: UUID) -> QuerySet[Voucher]:
    """Give what was typed in as gone through the bank, and has not met its line."""
    standing = Voucher.objects.filter(club=club_id, reversed_by=None, reverses=None, bank_line=None)
    typed = standing.filter(fee_line=None).exclude(banked=0).exclude(kind=Cause.OPENING)
    return typed.order_by("date", "created_at")


def proposals(club_id: UUID) -> dict[UUID, Proposal]:
    """Propose for all open lines at once, so that no voucher is offered to two of them."""
    lines = list(BankLine.objects.in_state(LineState.OPEN).filter(club=club_id))
    if not lines:
        return {}
    proposer = Proposer(club_id, lines)
    originals = _originals(club_id, lines)
    found = {line.pk: proposer.on_its_own(line) for line in lines if line not in originals}
    plain = [line for line in lines if not (line.same_as_id or line in originals)]
    # The nearest dates choose first, so that no line takes another line's voucher.
    for reach in (timedelta(0), NEAR, FAR):
        for line in plain:
            found[line.pk] = proposer.linked(line, found[line.pk], reach)
    for line in plain:
        found[line.pk] = proposer.doubted(line, found[line.pk])
    for line, (original, is_sure) in originals.items():
        found[line.pk] = _reversal(line, original, is_sure, found)
    # No voucher can hold such a line, and it must not stop the tap that books the others.
    too_large = {line.pk for line in lines if abs(line.amount) > MOST_CENTS}
    return {pk: proposal for pk, proposal in found.items() if proposal and pk not in too_large}


def _originals(club_id: UUID, lines: list[BankLine]) -> dict[BankLine, tuple[BankLine, bool]]:
    """Give for each return the line that it returns, booked or open, and whether that is sure."""
    returns = [line for line in lines if line.is_return and not line.same_as_id]
    if not returns:
        return {}
    booked = BankLine.objects.in_state(LineState.BOOKED).filter(
        club=club_id,
        date__range=(returns[0].date - RETURNED_WITHIN, returns[-1].date),
        voucher__reversed_by=None,
        voucher__reverses=None,
    )
    earlier = Returnable(
        [*booked, *(one for one in lines if not (one.is_return or one.same_as_id))]
    )
    taken = {line: earlier.take(line) for line in returns}
    return {line: (original, is_sure) for line, (original, is_sure) in taken.items() if original}


def _reversal(
    line: BankLine, original: BankLine, is_sure: bool, others: dict[UUID, Proposal | None]
) -> Proposal | None:
    """The return of an open line waits for it, unless one tap can book both."""
    is_open, first = original.pk in others, others.get(original.pk)
    if is_open and not (is_sure and first and first.certain):
        return None
    reason = _("The bank returned the line of %(day)s.")
    reason %= {"day": date_format(original.date, "SHORT_DATE_FORMAT")}
    if fee := -(original.amount + line.amount):
        reason += " " + _("Its fee of %(fee)s becomes an expense.") % {
            "fee": format_amount(fee, CENT)
        }
    voucher = None if is_open else original.voucher_id
    return Proposal(Action.REVERSAL, reason, None, voucher, is_sure, returns=original.pk)


def _party(name: str, iban: str, purpose: str) -> str:
    """Say whom a line is with. The bank's own lines name nobody, but begin alike."""
    return iban or key_of(name) or key_of(purpose.partition(" ")[0])


class Proposer:
    def __init__(self, club_id: UUID, lines: list[BankLine]) -> None:
        self.merged = merged_ids(club_id)
        players = Player.objects.filter(club=club_id, merged_into=None, anonymised_at=None)
        self.names = MemberNames(
            (player.pk, name)
            for player in players.filter(withdrawn=False)
            for name in (player.name, *player.nicknames)
        )
        credit = Balance.objects.filter(club=club_id, debtor=None, unit=CENT)
        self.owed_by_kitty = dict(credit.values_list("creditor", "amount"))
        first, last = lines[0].date - FAR, lines[-1].date + TYPED_LATE
        typed = unlinked_vouchers(club_id).filter(date__range=(first, last))
        self.typed = map_reduce(typed, self._player_of)
        in_cash = Voucher.objects.filter(
            club=club_id, kind=Cause.PAYMENT, method=Method.CASH, reversed_by=None, reverses=None
        )
        self.in_cash: set[tuple[UUID | None, int, date]] = {
            (self.merged.get(debtor), cents, day)
            for debtor, cents, day in in_cash.filter(
                cash__gt=0, date__range=(first, last)
            ).values_list("debtor", "cash", "date")
        }
        self.categories: dict[str, Category] = {}
        self.payers: dict[str, set[UUID]] = defaultdict(set)
        self.habits: dict[tuple[str, bool], set[str]] = defaultdict(set)
        booked = BankLine.objects.in_state(LineState.BOOKED).filter(club=club_id)
        facts = ("name", "iban", "purpose", "amount", "voucher__kind", "voucher__debtor")
        for name, iban, purpose, amount, kind, debtor, category in booked.filter(
            voucher__reverses=None
        ).values_list(*facts, "voucher__category"):
            if kind == Cause.EXPENSE:
                self.categories[_party(name, iban, purpose)] = Category(category)
            self.habits[_party(name, iban, purpose), amount > 0].add(kind)
            for key in {iban, key_of(name)} - {""} if kind == Cause.PAYMENT and debtor else ():
                self.payers[key].add(self.merged.get(debtor, debtor))
        self.has_paypal = PayPalLink.objects.filter(club=club_id).exists()

    def on_its_own(self, line: BankLine) -> Proposal | None:
        if line.same_as_id:
            reason = _("A line of this day and amount is known already, in other words.")
            return Proposal(Action.IGNORE, reason)
        if line.is_return:
            player, reason = self._member(line)[0], _("A return of an unknown line.")
            return Proposal(Action.PAYMENT, reason, player) if player else None
        return self._money_in(line) if line.amount > 0 else self._money_out(line)

    def linked(self, line: BankLine, alone: Proposal | None, reach: timedelta) -> Proposal | None:
        """Offer a typed voucher within reach instead. The amount alone names nobody."""
        if alone and alone.action == Action.LINK:
            return alone
        named = self._member(line)[0] if self.typed else None
        # A member's money in is theirs, while money out to a member may be anybody's expense.
        for player in (named, None) if named and line.amount < 0 else (named,):
            for voucher in self.typed.get(player, []):
                if voucher.banked == line.amount and abs(voucher.date - line.date) <= reach:
                    self.typed[player].remove(voucher)
                    # Never certain: what was typed in may have gone through PayPal instead.
                    reason = _("This amount was typed in for %(day)s. Is this the same money?")
                    reason %= {"day": date_format(voucher.date, "SHORT_DATE_FORMAT")}
                    return Proposal(Action.LINK, reason, player, voucher.pk)
        return alone

    def doubted(self, line: BankLine, proposal: Proposal | None) -> Proposal | None:
        """A payment is not certain beside one that was typed in and cannot be linked with it."""
        if not (proposal and proposal.certain and proposal.action == Action.PAYMENT):
            return proposal
        near = (line.date + timedelta(days) for days in range(-NEAR.days, NEAR.days + 1))
        days = [day for day in near if (proposal.player, line.amount, day) in self.in_cash]
        days += [
            voucher.date
            for voucher in self.typed.get(proposal.player, [])
            if voucher.banked * line.amount > 0 and -NEAR <= voucher.date - line.date <= TYPED_LATE
        ]
        if not days:
            return proposal
        reason = _("A payment of this member was typed in for %(day)s. Is this another one?")
        day = date_format(days[0], "SHORT_DATE_FORMAT")
        return replace(proposal, reason=reason % {"day": day}, certain=False)

    def _player_of(self, voucher: Voucher) -> UUID | None:
        party = voucher.debtor_id or voucher.creditor_id
        return self.merged.get(party, party) if party else None

    def _member(self, line: BankLine) -> tuple[UUID | None, str, bool]:
        """Give the member, why, and whether that is certain. Two possible members give none."""
        remembered = self.payers.get(line.iban or key_of(line.name), set())
        called = self.names.called(line.name)
        in_purpose = self.names.in_purpose(line.purpose)
        # One member may pay for another, or only greet them.
        if payer := remembered | called:
            is_plain = bool(in_purpose & payer)
        else:
            is_plain = not line.name or bool(self.names.in_full(line.purpose))
        for found, reason, is_sure in (
            (in_purpose, _("The purpose names this member."), is_plain),
            (remembered, _("This account has paid for this member before."), called <= remembered),
            (called, _("The payer has this member's name."), True),
            (self.names.in_name(line.name), _("The payer's name holds this member's."), False),
        ):
            if found:
                return (
                    (next(iter(found)), reason, is_sure) if len(found) == 1 else (None, "", False)
                )
        return None, "", False

    def _money_in(self, line: BankLine) -> Proposal | None:
        if self.has_paypal and (line.name or line.purpose).lower().startswith("paypal"):
            reason = _("What members paid by PayPal has counted as bank since you entered it.")
            return Proposal(Action.IGNORE, reason)
        player, reason, is_sure = self._member(line)
        return (
            Proposal(Action.PAYMENT, reason, player, None, is_sure) if player else self._habit(line)
        )

    def _money_out(self, line: BankLine) -> Proposal:
        player, _reason, is_sure = self._member(line)
        if player and self.owed_by_kitty.get(player, 0) >= -line.amount:
            self.owed_by_kitty[player] += line.amount
            reason = _("The kitty owes this member money.")
            return Proposal(Action.PAYMENT, reason, player, None, is_sure)
        usual = None if player else self._habit(line)
        return usual or Proposal(Action.EXPENSE, _("Money left the account."))

    def _habit(self, line: BankLine) -> Proposal | None:
        party = _party(line.name, line.iban, line.purpose)
        kinds = self.habits.get((party, line.amount > 0), set()) if party else set()
        if len(kinds) != 1 or not kinds <= {Cause.EXPENSE, Cause.INCOME, Cause.TRANSFER}:
            return None
        action, reason = Action(min(kinds)), _("Such a line was booked so before.")
        category = self.categories.get(party) if action == Action.EXPENSE else None
        # Money in that only begins alike may come from another payer of the same first name.
        is_sure = line.amount < 0 or bool(line.name or line.iban)
        return Proposal(action, reason, certain=is_sure, category=category)

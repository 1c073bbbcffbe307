"""What each open line probably is, and why. A proposal books nothing."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import timedelta
from uuid import UUID

from django.db.models import QuerySet, TextChoices
from django.utils.formats import date_format
from django.utils.translation import gettext as _
from more_itertools import map_reduce

from clubs.models import Player
from clubs.people.services import merged_ids
from leagues.bank.models import BankLine, LineState
from leagues.bank.names import MemberNames, key_of
from leagues.money.models import CENT, Balance, Cause, Voucher

# How far a typed voucher's date may lie from the bank's: surely the same, and possibly.
NEAR, FAR = timedelta(5), timedelta(20)
RETURNED_WITHIN = timedelta(90)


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
    """`voucher` is the one to link or to reverse. Those that are `certain` are booked together."""

    action: Action
    reason: str
    player: UUID | None = None
    voucher: UUID | None = None
    certain: bool = False


def unlinked_vouchers(club_id: UUID) -> QuerySet[Voucher]:
    """Give what was typed in as gone through the bank, and has not met its line."""
    standing = Voucher.objects.filter(club=club_id, reversed_by=None, reverses=None, bank_line=None)
    return standing.exclude(banked=0).exclude(kind=Cause.OPENING).order_by("date", "created_at")


def proposals(club_id: UUID) -> dict[UUID, Proposal]:
    """Propose for all open lines at once, so that no voucher is offered to two of them."""
    lines = list(BankLine.objects.in_state(LineState.OPEN).filter(club=club_id))
    if not lines:
        return {}
    proposer = Proposer(club_id, lines)
    found = {line.pk: proposer.on_its_own(line) for line in lines}
    plain = [line for line in lines if not (line.same_as_id or line.is_return)]
    # The nearest dates choose first, so that no line takes another line's voucher.
    for reach in (timedelta(0), NEAR, FAR):
        for line in plain:
            found[line.pk] = proposer.linked(line, found[line.pk], reach)
    return {pk: proposal for pk, proposal in found.items() if proposal}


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
        self.typed = map_reduce(unlinked_vouchers(club_id), lambda voucher: voucher.banked)
        self.payers: dict[str, set[UUID]] = defaultdict(set)
        self.habits: dict[tuple[str, bool], set[str]] = defaultdict(set)
        booked = BankLine.objects.in_state(LineState.BOOKED).filter(club=club_id)
        facts = ("name", "iban", "purpose", "amount", "voucher__kind", "voucher__debtor")
        for name, iban, purpose, amount, kind, debtor in booked.filter(
            voucher__reverses=None
        ).values_list(*facts):
            self.habits[_party(name, iban, purpose), amount > 0].add(kind)
            for key in {iban, key_of(name)} - {""} if kind == Cause.PAYMENT and debtor else ():
                self.payers[key].add(self.merged.get(debtor, debtor))
        returned = {-line.amount for line in lines if line.is_return}
        standing = booked.filter(voucher__reversed_by=None, voucher__reverses=None)
        self.returnable = map_reduce(
            standing.filter(amount__in=sorted(returned)[:500]), lambda line: line.amount
        )

    def on_its_own(self, line: BankLine) -> Proposal | None:
        if line.same_as_id:
            reason = _("A line of this day and amount is known already, in other words.")
            return Proposal(Action.IGNORE, reason)
        if line.is_return:
            return self._reversal(line)
        return self._money_in(line) if line.amount > 0 else self._money_out(line)

    def linked(self, line: BankLine, alone: Proposal | None, reach: timedelta) -> Proposal | None:
        """Offer a typed voucher within reach instead. The amount alone names nobody."""
        if alone and alone.action == Action.LINK:
            return alone
        named = self._member(line)[0] if line.amount in self.typed else None
        for voucher in self.typed.get(line.amount, []):
            party = voucher.debtor_id or voucher.creditor_id
            player = self.merged.get(party, party) if party else None
            if abs(voucher.date - line.date) <= reach and player in (named, None):
                if player is None and named and line.amount > 0:
                    continue
                self.typed[line.amount].remove(voucher)
                reason = _("This was typed in already, for %(day)s.")
                day = date_format(voucher.date, "SHORT_DATE_FORMAT")
                is_sure = reach <= NEAR and bool(alone and alone.certain)
                return Proposal(Action.LINK, reason % {"day": day}, player, voucher.pk, is_sure)
        return alone

    def _member(self, line: BankLine) -> tuple[UUID | None, str, bool]:
        """Give the member, why, and whether that is certain. Two possible members give none."""
        remembered = self.payers.get(line.iban or key_of(line.name), set())
        called = self.names.called(line.name)
        in_purpose = self.names.in_purpose(line.purpose)
        # One member may pay for another, or only greet them.
        is_plain = not (remembered | called) or bool(in_purpose & (remembered | called))
        for found, reason, is_sure in (
            (in_purpose, _("The purpose names this member."), is_plain),
            (remembered, _("This account has paid for this member before."), True),
            (called, _("The payer has this member's name."), True),
            (self.names.in_name(line.name), _("The payer's name holds this member's."), False),
        ):
            if found:
                return (
                    (next(iter(found)), reason, is_sure) if len(found) == 1 else (None, "", False)
                )
        return None, "", False

    def _money_in(self, line: BankLine) -> Proposal | None:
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
        return Proposal(Action(min(kinds)), _("Such a line was booked so before."), certain=True)

    def _reversal(self, line: BankLine) -> Proposal | None:
        earlier = [
            each
            for each in self.returnable.get(-line.amount, [])
            if timedelta(0) <= line.date - each.date <= RETURNED_WITHIN
        ]
        same = [each for each in earlier if _is_same_party(each, line)]
        if not same:
            return None
        original = same[-1]
        self.returnable[-line.amount].remove(original)
        reason = _("The bank returned the line of %(day)s.")
        day = date_format(original.date, "SHORT_DATE_FORMAT")
        is_sure = len(same) == 1
        return Proposal(Action.REVERSAL, reason % {"day": day}, None, original.voucher_id, is_sure)


def _is_same_party(one: BankLine, other: BankLine) -> bool:
    if one.iban and other.iban:
        return one.iban == other.iban
    if one.name and other.name:
        return key_of(one.name) == key_of(other.name)
    # Without a column for it, the name is how the purpose begins.
    beginnings = {key_of(f"{line.name} {line.purpose}")[:8] for line in (one, other)}
    return len(beginnings - {""}) == 1

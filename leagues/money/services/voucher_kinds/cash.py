"""Vouchers for the kitty's own money."""

from django.utils.translation import gettext_lazy as _

from leagues.money.models import Cause, Method, Voucher
from leagues.money.services.treasury import holdings
from leagues.money.services.voucher_kinds.base import Debt, VoucherKind


class Expense(VoucherKind):
    """Cents that the kitty spent: from box or bank, or laid out by the `creditor`."""

    cause, name, route = Cause.EXPENSE, "expense", "expenses"
    hint = _("Paid from the cash box, unless you name the player who laid it out.")
    fields = ("amount", "note", "category", "creditor", "method")
    labels = {"note": _("What for"), "creditor": _("Paid by")}
    optional = ("category", "creditor", "method")
    has_receipt = True
    cash_out = "expenses"

    def book(self) -> list[Debt]:
        if self.voucher.creditor_id:
            return [self.stated_debt()]
        self.take_in(-self.voucher.amount)
        return []


class Income(VoucherKind):
    """Cents that nobody owed, such as a donation: in box or bank, or held by the `debtor`."""

    cause, name, route = Cause.INCOME, "income", "incomes"
    hint = _("A donation, or a party's takings. A player who still holds it owes it to the kitty.")
    fields = ("amount", "note", "debtor", "method")
    labels = {"note": _("What for"), "debtor": _("Collected by")}
    optional = ("debtor", "method")
    cash_in = "incomes"

    def book(self) -> list[Debt]:
        if self.voucher.debtor_id:
            return [self.stated_debt()]
        self.take_in(self.voucher.amount)
        return []


class Transfer(VoucherKind):
    """Moves cents between box and bank. `method` says where they arrive."""

    cause, name, route = Cause.TRANSFER, "transfer", "transfers"
    hint = _("Cash is paid into the bank account, or drawn from it.")
    fields = ("amount", "method")
    labels = {"method": _("Where it arrives")}

    def book(self) -> list[Debt]:
        voucher = self.voucher
        voucher.banked = voucher.amount if voucher.method == Method.BANK else -voucher.amount
        return []


class BoxCount(VoucherKind):
    """The cents that were found in the cash box. What differs from the books is its `cash`."""

    cause, name, route = Cause.BOX_COUNT, "box-count", "box-counts"
    hint = _("Type what is in the cash box. Any difference is booked.")
    fields = ("amount",)
    labels = {"amount": _("In the box")}
    cash_in, cash_out = "incomes", "expenses"
    may_be_zero = True

    def book(self) -> list[Debt]:
        voucher = self.voucher
        until_then = Voucher.objects.filter(club=voucher.club_id, date__lte=voucher.date)
        voucher.cash = voucher.amount - holdings(until_then).box
        return []

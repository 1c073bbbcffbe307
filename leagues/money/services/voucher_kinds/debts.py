"""Vouchers that pay, change or end a debt."""

from django.utils.translation import gettext_lazy as _

from clubs.base.refusals import AgainstTheRules, Invalid
from leagues.money.models import CENT, DRINK, Cause
from leagues.money.services.units import check_amount, format_amount
from leagues.money.services.voucher_kinds.base import DEBT, Debt, VoucherKind


class Payment(VoucherKind):
    """The debtor pays; any excess turns the balance round. A party of null is the kitty."""

    cause, name, route = Cause.PAYMENT, "payment", "payments"
    hint = _("Somebody pays a debt. What is too much stays as credit.")
    fields = (*DEBT, "method")
    labels = {"debtor": _("Who pays")}
    optional = ("method",)

    def book(self) -> list[Debt]:
        debtor, creditor, amount, unit = self.stated_debt()
        if unit == CENT and None in (debtor, creditor):
            self.take_in(amount if debtor else -amount)
        return [Debt(creditor, debtor, amount, unit)]


class RoundBought(VoucherKind):
    """The debtor bought a round: one drink less is owed to each of the players."""

    cause, name, route = Cause.ROUND, "round", "rounds-bought"
    hint = _("Somebody bought one drink for each of the chosen players.")
    labels = {"players": _("Who got a drink")}
    fields = ("debtor", "players")
    unit = DRINK
    needs_player = "debtor"

    def book(self) -> list[Debt]:
        buyer = self.voucher.debtor_id
        if not self.players or buyer in self.players:
            raise Invalid("invalid", _("Choose who got a drink, without the buyer."), "players")
        self.voucher.amount = len(self.players)
        return [Debt(player, buyer, 1, DRINK) for player in sorted(self.players, key=str)]


class Conversion(VoucherKind):
    """Turns an `amount` of drinks or own units that is owed into cents, at `price` for each."""

    cause, name, route = Cause.CONVERSION, "conversion", "conversions"
    hint = _("Drinks that are owed become money that is owed.")
    fields = (*DEBT, "price")
    optional = ("unit",)
    unit = DRINK
    reads_balances = True

    def book(self) -> list[Debt]:
        debtor, creditor, amount, unit = self.stated_debt()
        if unit == CENT:
            raise Invalid("invalid", _("Choose drinks or one of the club's own units."), "unit")
        price = check_amount(self.voucher.price, CENT, "price")
        cents = check_amount(amount * price, CENT, "price")
        if amount > (owed := self.owed()):
            detail = _("Convert no more than is owed: %(owed)s.")
            owed_text = format_amount(owed, unit, self.units)
            raise AgainstTheRules("more_than_owed", detail % {"owed": owed_text}, "amount")
        return [Debt(creditor, debtor, amount, unit), Debt(debtor, creditor, cents, CENT)]


class Forgiving(VoucherKind):
    """The creditor lets the debtor off this much, and no money moves. Null is the kitty."""

    cause, name, route = Cause.FORGIVEN, "forgiving", "forgivings"
    hint = _("Somebody need not pay this. No money moves.")
    fields = DEBT
    reads_balances = True

    def book(self) -> list[Debt]:
        debtor, creditor, amount, unit = self.stated_debt()
        if amount > (owed := self.owed()):
            detail = _("Forgive no more than is owed: %(owed)s.")
            owed_text = format_amount(owed, unit, self.units)
            raise AgainstTheRules("more_than_owed", detail % {"owed": owed_text}, "amount")
        return [Debt(creditor, debtor, amount, unit)]


class OpeningBalance(VoucherKind):
    """A debt from before these books. With both parties null: the cents in box or bank."""

    cause, name, route = Cause.OPENING, "opening-balance", "opening-balances"
    hint = _("A debt from before. With the kitty on both sides: its opening cash.")
    fields = (*DEBT, "method")
    optional = ("method",)
    cash_in = "brought_in"

    def book(self) -> list[Debt]:
        voucher = self.voucher
        if voucher.debtor_id or voucher.creditor_id or voucher.unit != CENT:
            return [self.stated_debt()]
        self.take_in(voucher.amount)
        return []

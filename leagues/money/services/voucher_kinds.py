"""The kinds of voucher. The API, the admin, the pages and the cash report all read them here."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from clubs.base.refusals import AgainstTheRules, Invalid
from leagues.money.ledger import Party
from leagues.money.models import CENT, DRINK, Balance, Cause, Method, Voucher
from leagues.money.services.units import check_amount, format_amount

DEBT = ("debtor", "creditor", "unit", "amount")


class Debt(NamedTuple):
    debtor: Party
    creditor: Party
    amount: int
    unit: str


@dataclass(frozen=True)
class VoucherKind:
    """One voucher of a kind. A subclass's docstring describes its route in the API."""

    voucher: Voucher
    players: Collection[Party]
    units: Mapping[str, str]

    cause: ClassVar[Cause]
    # The address of its page, and the name of its schema.
    name: ClassVar[str]
    route: ClassVar[str]
    hint: ClassVar[StrOrPromise]
    # What is asked for, in this order. Every voucher has a date and a note too.
    fields: ClassVar[tuple[str, ...]]
    labels: ClassVar[Mapping[str, StrOrPromise]] = {}
    optional: ClassVar[tuple[str, ...]] = ()
    # Offered first, or the only one if `unit` is not asked for.
    unit: ClassVar[str] = CENT
    # The sums of the cash report that its cash counts towards.
    cash_in: ClassVar[str] = "paid_in"
    cash_out: ClassVar[str] = "paid_out"
    reads_balances: ClassVar[bool] = False

    def book(self) -> list[Debt]:
        """Moves the kitty's money, and says who owes more. Unit and amount have been checked."""
        raise NotImplementedError

    def take_in(self, cents: int) -> None:
        self.voucher.cash = cents
        self.voucher.banked = cents if self.voucher.method == Method.BANK else 0

    def stated_debt(self) -> Debt:
        voucher = self.voucher
        if voucher.debtor_id == voucher.creditor_id:
            raise Invalid("same_party", _("Debtor and creditor must differ."), "creditor")
        return Debt(voucher.debtor_id, voucher.creditor_id, voucher.amount, voucher.unit)


class Payment(VoucherKind):
    """The debtor pays; any excess turns the balance round. A party of null is the kitty."""

    cause, name, route = Cause.PAYMENT, "payment", "payments"
    hint = _("The debtor pays the creditor. Any excess turns the balance round.")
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
    hint = _("The debtor bought one drink for each of the chosen players.")
    fields = ("debtor", "players")
    unit = DRINK

    def book(self) -> list[Debt]:
        buyer = self.voucher.debtor_id
        if buyer is None:
            raise Invalid("required", _("Say who bought the round."), "debtor")
        if not self.players or buyer in self.players:
            raise Invalid("invalid", _("Choose who got a drink, without the buyer."), "players")
        self.voucher.amount = len(self.players)
        return [Debt(player, buyer, 1, DRINK) for player in sorted(self.players, key=str)]


class Conversion(VoucherKind):
    """Turns an `amount` of drinks or own units that is owed into cents, at `price` for each."""

    cause, name, route = Cause.CONVERSION, "conversion", "conversions"
    hint = _("The debtor owes money instead of these drinks.")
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
        balance = Balance.objects.filter(debtor=debtor, creditor=creditor, unit=unit).first()
        if amount > (owed := balance.amount if balance else 0):
            detail = _("Convert no more than is owed: %(owed)s.")
            owed_text = format_amount(owed, unit, self.units)
            raise AgainstTheRules("more_than_owed", detail % {"owed": owed_text}, "amount")
        return [Debt(creditor, debtor, amount, unit), Debt(debtor, creditor, cents, CENT)]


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


class Expense(VoucherKind):
    """Cents that the kitty spent: from box or bank, or laid out by the `creditor`."""

    cause, name, route = Cause.EXPENSE, "expense", "expenses"
    hint = _("Paid from the cash box, unless you name the player who laid it out.")
    fields = ("amount", "note", "creditor", "method")
    labels = {"note": _("What for"), "creditor": _("Paid by")}
    optional = ("creditor", "method")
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


KINDS: dict[str, type[VoucherKind]] = {kind.cause: kind for kind in VoucherKind.__subclasses__()}

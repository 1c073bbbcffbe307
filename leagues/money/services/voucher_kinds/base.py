from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from clubs.base.refusals import Invalid
from leagues.money.ledger import Party
from leagues.money.models import CENT, Balance, Cause, Method, Voucher

DEBT = ("debtor", "creditor", "unit", "amount")


class Debt(NamedTuple):
    debtor: Party
    creditor: Party
    amount: int
    unit: str


@dataclass(frozen=True)
class VoucherKind:
    """Books one voucher. A subclass's docstring describes its route in the API."""

    voucher: Voucher
    players: Collection[Party]
    units: Mapping[str, str]

    cause: ClassVar[Cause]
    # `name` is the address of its page and names its schema; `route` is its address in the API.
    name: ClassVar[str]
    route: ClassVar[str]
    hint: ClassVar[StrOrPromise]
    # The forms ask for these, in this order. Every voucher has a date and a note too.
    fields: ClassVar[tuple[str, ...]]
    labels: ClassVar[Mapping[str, StrOrPromise]] = {}
    optional: ClassVar[tuple[str, ...]] = ()
    # This unit is offered first, or is the only one if `fields` has no `unit`.
    unit: ClassVar[str] = CENT
    # The sums of the cash report that its cash counts towards.
    cash_in: ClassVar[str] = "paid_in"
    cash_out: ClassVar[str] = "paid_out"
    reads_balances: ClassVar[bool] = False
    may_be_zero: ClassVar[bool] = False
    has_receipt: ClassVar[bool] = False
    # This party must be a player. Any other may be the kitty.
    needs_player: ClassVar[str | None] = None

    def book(self) -> list[Debt]:
        """Moves the kitty's money, and says who owes more. Unit and amount have been checked."""
        raise NotImplementedError

    def take_in(self, cents: int) -> None:
        self.voucher.cash = cents
        self.voucher.banked = cents if self.voucher.method == Method.BANK else 0

    def stated_debt(self) -> Debt:
        voucher = self.voucher
        if voucher.debtor_id == voucher.creditor_id:
            raise Invalid("same_party", _("Choose two who differ."), "creditor")
        return Debt(voucher.debtor_id, voucher.creditor_id, voucher.amount, voucher.unit)

    def owed(self) -> int:
        """Return what the voucher's debtor owes its creditor now, in its unit."""
        voucher = self.voucher
        between = {"debtor": voucher.debtor_id, "creditor": voucher.creditor_id}
        balance = Balance.objects.filter(**between, unit=voucher.unit).first()
        return balance.amount if balance else 0

    def chosen_players(self) -> list[Party]:
        if not self.players:
            raise Invalid("required", _("Choose at least one player."), "players")
        return sorted(self.players, key=str)

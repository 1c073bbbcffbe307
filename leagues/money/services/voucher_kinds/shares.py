"""Vouchers by which members carry a cost together, join the kitty or leave it."""

from django.utils.translation import gettext_lazy as _

from clubs.base.refusals import Invalid
from leagues.money.models import CENT, Cause
from leagues.money.services.voucher_kinds.base import Debt, VoucherKind


class Levy(VoucherKind):
    """Each of the `players` owes the kitty `amount` cents more."""

    cause, name, route = Cause.LEVY, "levy", "levies"
    hint = _("Everybody you tick owes the kitty the same amount, say for a trip.")
    fields = ("amount", "note", "players")
    labels = {"amount": _("Amount for each"), "note": _("What for"), "players": _("Who pays")}

    def book(self) -> list[Debt]:
        return [Debt(player, None, self.voucher.amount, CENT) for player in self.chosen_players()]


class Split(VoucherKind):
    """The `players` owe the kitty a bill of `amount` cents, in shares that differ by one at most.

    It was paid from box or bank, or laid out by the `creditor`, whom the kitty then owes it.
    """

    cause, name, route = Cause.SPLIT, "split", "splits"
    hint = _("A bill is shared among those you tick. Whoever laid it out is credited with it.")
    fields = ("amount", "note", "players", "creditor", "method")
    labels = {
        "amount": _("The whole bill"),
        "note": _("What for"),
        "players": _("Who shares it"),
        "creditor": _("Paid by"),
    }
    optional = ("creditor", "method")
    cash_out = "expenses"
    has_receipt = True

    def book(self) -> list[Debt]:
        bill, payer = self.voucher.amount, self.voucher.creditor_id
        # The odd cents fall to whoever paid, and then to the others in a fixed order.
        players = sorted(self.chosen_players(), key=lambda player: player != payer)
        share, odd_cents = divmod(bill, len(players))
        if not share:
            raise Invalid("invalid_amount", _("That is less than a cent for each."), "amount")
        shares = [Debt(one, None, share + (n < odd_cents), CENT) for n, one in enumerate(players)]
        if payer:
            return [*shares, Debt(None, payer, bill, CENT)]
        self.take_in(-bill)
        return shares


class BuyIn(VoucherKind):
    """A new member, the `debtor`, owes the kitty these cents for joining."""

    cause, name, route = Cause.BUY_IN, "buy-in", "buy-ins"
    hint = _("A new member owes the kitty this for joining.")
    fields = ("debtor", "amount")
    labels = {"debtor": _("Who joins")}
    needs_player = "debtor"

    def book(self) -> list[Debt]:
        return [self.stated_debt()]


class LeaversShare(VoucherKind):
    """The kitty owes the `creditor` these cents for leaving. A payment then pays them out."""

    cause, name, route = Cause.LEAVERS_SHARE, "leavers-share", "leavers-shares"
    hint = _("Whoever leaves is credited with this. Pay out what their debts leave of it.")
    fields = ("creditor", "amount")
    labels = {"creditor": _("Who leaves")}
    needs_player = "creditor"

    def book(self) -> list[Debt]:
        return [self.stated_debt()]

"""The kinds of voucher. The API, the admin, the pages and the cash report all read them here."""

from leagues.money.services.voucher_kinds import cash, debts, shares
from leagues.money.services.voucher_kinds.base import VoucherKind

# The pages offer them in this order.
KINDS: dict[str, type[VoucherKind]] = {
    kind.cause: kind
    for kind in (
        *(debts.Payment, cash.Expense, cash.Income, shares.Levy, shares.Split, cash.BoxCount),
        *(cash.Transfer, debts.RoundBought, debts.Conversion, debts.Forgiving),
        *(shares.BuyIn, shares.LeaversShare, debts.OpeningBalance),
    )
}

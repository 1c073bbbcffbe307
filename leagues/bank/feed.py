from clubs.base.feed import FeedKind, Source
from clubs.models import Role
from leagues.bank.models import BankLine
from leagues.money.models import Voucher

KINDS = (
    FeedKind(
        "bank_line",
        "bank-lines/{id}/",
        BankLine,
        reader=Role.TREASURER,
        # Reversing a line's voucher opens the line again.
        sources=[Source(Voucher, "voucher", "reverses", ("INSERT",))],
    ),
)

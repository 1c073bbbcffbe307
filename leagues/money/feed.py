from django.db.models import Q

from clubs.base.feed import Kind, Source, child, parent, settlement
from clubs.models import Club, Player
from games.models import Evening
from leagues.money.models import (
    BankAccount,
    Closing,
    Fine,
    FineType,
    LedgerEntry,
    Price,
    RosterPlace,
    Tariff,
    Unit,
    Voucher,
)
from leagues.money.services import voucher_kinds

# A voucher shows the one that reverses it.
REVERSED = child(Voucher, "reverses", events=("INSERT",), when=Q(reverses__isnull=False))

KINDS = (
    Kind("unit", "units/{id}/", Unit),
    Kind("bank_account", "bank-accounts/{id}/", BankAccount),
    Kind("tariff", "tariffs/{id}/", Tariff, sources=[child(Price, "tariff")]),
    Kind("fine_type", "fine-types/{id}/", FineType),
    Kind("fine", "fines/{id}/", Fine, sources=[parent(Evening, "evening", "date")]),
    Kind("closing", "closings/{id}/", Closing, sources=[child(RosterPlace, "closing")]),
    *(
        Kind(
            kind.name.replace("-", "_"),
            f"{kind.route}/{{id}}/",
            Voucher,
            among=Q(kind=kind.cause.value, reverses=None),
            sources=[REVERSED],
        )
        for kind in voucher_kinds.KINDS.values()
    ),
    Kind("reversal", "reversals/{id}/", Voucher, among=Q(reverses__isnull=False)),
    Kind("ledger_entry", "ledger/{id}/", LedgerEntry, id_field="uuid"),
    Kind(
        "balances",
        "clubs/{id}/balances/",
        Club,
        club_path="id",
        settled=True,
        sources=[
            settlement("pk"),
            Source(LedgerEntry, "pk", "club", ("INSERT",)),
            # Their order follows the names.
            Source(Player, "pk", "club", ("UPDATE",), ("name",)),
        ],
    ),
)

from django.db.models import Q

from clubs.base.feed import FeedKind, Source, child, parent, settlement
from clubs.models import Club, Player, Role
from games.models import Evening
from leagues.money.models import (
    BankAccount,
    Closing,
    Fine,
    FineType,
    LedgerEntry,
    OwnRate,
    PayPalLink,
    Price,
    Receipt,
    Reminder,
    ReportedPayment,
    RosterPlace,
    Tariff,
    Unit,
    Voucher,
)
from leagues.money.services import voucher_kinds

# A voucher shows the one that reverses it.
REVERSED = child(Voucher, "reverses", events=("INSERT",), when=Q(reverses__isnull=False))
WAITS_AGAIN = Source(Voucher, "payment", "reverses", ("INSERT",), when=Q(reverses__isnull=False))

KINDS = (
    FeedKind("unit", "units/{id}/", Unit),
    FeedKind("bank_account", "bank-accounts/{id}/", BankAccount),
    FeedKind("tariff", "tariffs/{id}/", Tariff, sources=[child(Price, "tariff")]),
    FeedKind("fine_type", "fine-types/{id}/", FineType),
    FeedKind("fine", "fines/{id}/", Fine, sources=[parent(Evening, "evening", "date")]),
    FeedKind("closing", "closings/{id}/", Closing, sources=[child(RosterPlace, "closing")]),
    *(
        FeedKind(
            kind.name.replace("-", "_"),
            f"{kind.route}/{{id}}/",
            Voucher,
            among=Q(kind=kind.cause.value, reverses=None),
            sources=[REVERSED],
        )
        for kind in voucher_kinds.KINDS.values()
    ),
    FeedKind("reversal", "reversals/{id}/", Voucher, among=Q(reverses__isnull=False)),
    FeedKind("receipt", "receipts/{id}/", Receipt),
    FeedKind("paypal_link", "paypal-links/{id}/", PayPalLink),
    FeedKind("reported_payment", "reported-payments/{id}/", ReportedPayment, sources=[WAITS_AGAIN]),
    FeedKind("reminder", "reminders/{id}/", Reminder, reader=Role.TREASURER),
    FeedKind("own_rate", "own-rates/{id}/", OwnRate),
    FeedKind("ledger_entry", "ledger/{id}/", LedgerEntry, id_field="uuid"),
    FeedKind(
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

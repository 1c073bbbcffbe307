from collections.abc import Iterable
from uuid import UUID

from django.db import transaction
from more_itertools import batched

from clubs.base.archive import CREATED, ArchivedTable
from leagues.money import ledger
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

WITHDRAWABLE = f"{CREATED} club entered_by withdrawn_at withdrawn_by"
PARTIES = "club debtor creditor unit amount"


def restore_ledger(club_id: UUID, entries: Iterable[LedgerEntry]) -> None:
    for batch in batched(entries, 500):
        with transaction.atomic():
            ledger.insert(club_id, batch)


def restore_receipts(club_id: UUID, receipts: Iterable[Receipt]) -> None:
    """Store them one by one, because each may be megabytes."""
    for receipt in receipts:
        Receipt.objects.bulk_create([receipt])


TABLES = (
    ArchivedTable("units", Unit, f"{CREATED} club code name"),
    ArchivedTable("bank_account", BankAccount, f"{CREATED} club holder iban bic"),
    ArchivedTable(
        "tariffs",
        Tariff,
        f"{WITHDRAWABLE} starts_on monthly_dues guest_fee absence absence_fee excused_fee "
        "excused_percent replaced host_share guest_cap absence_unit due_days pot_won_by",
    ),
    ArchivedTable(
        "prices", Price, "tariff event hand amount unit to filters payers", "tariff__club"
    ),
    ArchivedTable(
        "fine_types", FineType, f"{CREATED} club name kind amount unit per active steps to"
    ),
    ArchivedTable(
        "fines",
        Fine,
        f"{WITHDRAWABLE} player fine_type evening date quantity name unit amount note to",
    ),
    ArchivedTable("closings", Closing, f"{WITHDRAWABLE} evening"),
    ArchivedTable("roster_places", RosterPlace, "closing player mark", "closing__club"),
    ArchivedTable(
        "vouchers",
        Voucher,
        f"{CREATED} {PARTIES} kind date carried_to price cash note reverses entered_by "
        "method banked category",
    ),
    ArchivedTable(
        "receipts",
        Receipt,
        f"{CREATED} club voucher content",
        restore=restore_receipts,
        in_pieces=True,
    ),
    ArchivedTable("paypal_link", PayPalLink, f"{CREATED} club handle"),
    ArchivedTable(
        "reported_payments", ReportedPayment, f"{WITHDRAWABLE} player amount date method payment"
    ),
    ArchivedTable("reminders", Reminder, f"{CREATED} club player entered_by"),
    ArchivedTable("own_rates", OwnRate, f"{WITHDRAWABLE} player amount starts_on ends_on"),
    ArchivedTable(
        "ledger",
        LedgerEntry,
        f"{PARTIES} date carried_to cause source hand reversal booked_at filters uuid",
        restore=restore_ledger,
        in_pieces=True,
    ),
)
DERIVED = {"leagues.Balance", "leagues.DuesMark"}

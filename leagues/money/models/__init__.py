from leagues.money.models.causes import Cause
from leagues.money.models.fines import Closing, Fine, FineTo, FineType, RosterPlace
from leagues.money.models.ledger import (
    CENT,
    DRINK,
    Balance,
    Category,
    DuesMark,
    LedgerEntry,
    Method,
    Voucher,
)
from leagues.money.models.paying import PayPalLink, Reminder, ReportedPayment
from leagues.money.models.receipts import Receipt
from leagues.money.models.tariffs import BankAccount, OwnRate, Price, Tariff, Unit

__all__ = [
    "CENT",
    "DRINK",
    "Balance",
    "BankAccount",
    "Category",
    "Cause",
    "Closing",
    "DuesMark",
    "Fine",
    "FineTo",
    "FineType",
    "LedgerEntry",
    "Method",
    "OwnRate",
    "PayPalLink",
    "Price",
    "Receipt",
    "Reminder",
    "ReportedPayment",
    "RosterPlace",
    "Tariff",
    "Unit",
    "Voucher",
]

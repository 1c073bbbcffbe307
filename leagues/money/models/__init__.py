from leagues.money.models.causes import Cause
from leagues.money.models.fines import Closing, Fine, FineTo, FineType, RosterPlace
from leagues.money.models.ledger import CENT, DRINK, Balance, DuesMark, LedgerEntry, Method, Voucher
from leagues.money.models.tariffs import BankAccount, Price, Tariff, Unit

__all__ = [
    "CENT",
    "DRINK",
    "Balance",
    "BankAccount",
    "Cause",
    "Closing",
    "DuesMark",
    "Fine",
    "FineTo",
    "FineType",
    "LedgerEntry",
    "Method",
    "Price",
    "RosterPlace",
    "Tariff",
    "Unit",
    "Voucher",
]

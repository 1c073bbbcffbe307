from leagues.models.fines import Closing, Fine, FineType, RosterPlace
from leagues.models.ledger import CENT, DRINK, Balance, Cause, DuesMark, LedgerEntry, Voucher
from leagues.models.tariffs import BankAccount, Price, Tariff, Unit

__all__ = [
    "CENT",
    "DRINK",
    "Balance",
    "BankAccount",
    "Cause",
    "Closing",
    "DuesMark",
    "Fine",
    "FineType",
    "LedgerEntry",
    "Price",
    "RosterPlace",
    "Tariff",
    "Unit",
    "Voucher",
]

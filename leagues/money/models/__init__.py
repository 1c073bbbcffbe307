from leagues.money.models.fines import Closing, Fine, FineType, RosterPlace
from leagues.money.models.ledger import CENT, DRINK, Balance, Cause, DuesMark, LedgerEntry, Voucher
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
    "FineType",
    "LedgerEntry",
    "Price",
    "RosterPlace",
    "Tariff",
    "Unit",
    "Voucher",
]

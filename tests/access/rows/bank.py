from tests.access.roles import CLUB, TREASURER
from tests.leagues.bank.banking import file_of

FILE = {"file": lambda: file_of("Datum;Name;Betrag\n12.1.2026;E. Vogt;2,50")}
BANK = "/clubs/{club}/money/bank/"

API = [
    ("POST bank-statements/", TREASURER, {**CLUB, **FILE}),
    ("POST bank-lines/{bank_line}/book/", TREASURER, {"player": "{A}"}),
    ("POST bank-lines/{booked_line}/undo/", TREASURER),
    ("GET clubs/{club}/bank-comparison/", TREASURER),
    ("POST clubs/{club}/book-bank-lines/", TREASURER),
]
RESOURCES = {"bank-lines/{bank_line}/": TREASURER}
PAGES = [
    (f"GET {BANK}", TREASURER),
    (f"GET {BANK}done/", TREASURER),
    (f"GET {BANK}{{bank_line}}/", TREASURER),
    (f"POST {BANK}upload/", TREASURER, FILE),
    (f"POST {BANK}certain/", TREASURER),
    (f"POST {BANK}opening/", TREASURER),
    (f"POST {BANK}{{booked_line}}/undo/", TREASURER),
]

from tests.access.roles import MEMBER

API = [
    ("GET clubs/{club}/changes/", MEMBER),
    ("GET ledger/{ledger_entry}/", MEMBER),
]

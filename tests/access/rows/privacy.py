from tests.access.roles import ANYONE, USER

SETTINGS = {"LEGAL_NOTICE": "Wirtin Walburga"}

API = [("POST auth/data/", USER)]

PAGES = [
    ("GET /legal/", ANYONE),
    ("GET /privacy/", ANYONE),
    ("POST /account/data/", USER),
]

from tests.access.roles import CLUB, MEMBER, NOBODY, OWNER
from tests.whole_club import upload

API = [
    ("GET clubs/{club}/exports/games.csv", MEMBER),
    ("GET clubs/{club}/archive/", OWNER),
    ("GET clubs/{club}/blank-workbooks/games.xlsx", OWNER),
    ("POST imports/", OWNER, {**CLUB, "file": lambda: upload("B")}),
    ("POST imports/{import}/take-back/", OWNER),
]

RESOURCES = {
    "imports/{import}/": OWNER,
}

PAGES = [
    ("GET /clubs/{club}/files/", MEMBER),
    ("GET /clubs/{club}/files/download/?table=games&kind=csv", MEMBER),
    ("GET /clubs/{club}/files/archive/", OWNER),
    ("GET /clubs/{club}/files/blank/games.xlsx", OWNER),
    ("POST /clubs/{club}/files/{import}/take-back/", OWNER),
]

ADMIN_MODELS = {
    "records.import": (OWNER, NOBODY, NOBODY),
}

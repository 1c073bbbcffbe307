from tests.access.roles import CLUB, MEMBER, OWNER, SCOREKEEPER, TREASURER, YEAR

API = [
    ("POST players/", SCOREKEEPER, {**CLUB, "name": "Neu"}),
    ("PATCH players/{B}/", SCOREKEEPER, {"name": "Neu"}),
    ("GET players/{A}/mentions/", OWNER),
    ("POST players/{guest}/make-member/", SCOREKEEPER),
    ("POST players/{guest}/merge/", OWNER, {"into": "{D}"}),
    ("POST players/{guest}/anonymise/", OWNER),
    ("POST players/{B}/leave/", OWNER),
    ("POST periods/", TREASURER, {"player": "{B}", **YEAR}),
    ("PATCH periods/{period}/", TREASURER, {"ends_on": None}),
    ("DELETE periods/{period}/", TREASURER),
]

RESOURCES = {
    "players/{B}/": MEMBER,
    "periods/{period}/": MEMBER,
}

PAGES = [
    ("GET /clubs/{club}/members/", SCOREKEEPER),
    ("POST /clubs/{club}/members/add/", SCOREKEEPER, {"names": "Neu"}),
    ("GET /clubs/{club}/members/{B}/", SCOREKEEPER),
    ("POST /clubs/{club}/members/{B}/", SCOREKEEPER, {"name": "Neu"}),
    ("POST /clubs/{club}/members/{B}/change/", SCOREKEEPER, {"do": "pause"}),
    ("GET /clubs/{club}/members/{guest}/anonymise/", OWNER),
]

ADMIN_MODELS = {
    "clubs.player": (MEMBER, SCOREKEEPER, SCOREKEEPER),
    "clubs.period": (MEMBER, TREASURER, TREASURER),
}

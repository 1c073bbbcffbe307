from tests.access.roles import MEMBER, SCOREKEEPER

GAME = {"id": "5d0f0a52-7c0e-4d0b-9a57-3f6f1c2b8e11", "players": ["{A}", "{B}"], "loser": "{A}"}

API = [
    ("GET clubs/{club}/sheet/?date=2026-01-09", MEMBER),
    ("POST clubs/{club}/sheet/", SCOREKEEPER, {"date": "2026-02-13", "games": [GAME]}),
]

PAGES = [
    ("GET /clubs/{club}/paper/", MEMBER),
    ("GET /clubs/{club}/paper/print/", MEMBER),
    ("GET /clubs/{club}/paper/grid/?date=2026-01-09", SCOREKEEPER),
    ("POST /clubs/{club}/paper/move/?date=2026-01-09", SCOREKEEPER, {"to": "2026-01-09"}),
    ("GET /clubs/{club}/paper/saved/?date=2026-01-09", SCOREKEEPER),
]

from tests.access.roles import ANYONE, MEMBER, SCOREKEEPER, Json

GAME = {"id": "{game}", "evening": "{evening}", "players": ["{A}"], "starter": "{A}"}
FINE = {"id": "{fine}", "evening": "{evening}", "player": "{A}", "fine_type": "{fine_type}"}

PAGES = [
    ("GET /manifest.webmanifest", ANYONE),
    ("GET /service-worker.js", ANYONE),
    ("GET /offline/", ANYONE),
    ("GET /clubs/{club}/table/", MEMBER),
    ("GET /clubs/{club}/table/on/2026-01-09/", SCOREKEEPER),
    ("POST /clubs/{club}/table/evening/", SCOREKEEPER, {"date": "2026-01-09"}),
    ("POST /clubs/{club}/table/game/", SCOREKEEPER, GAME),
    ("POST /clubs/{club}/table/compare/{game}/", MEMBER, Json(version=0, entries=[])),
    ("POST /clubs/{club}/table/withdraw-fine/", SCOREKEEPER, {"id": "{fine}", "fine": "{fine}"}),
    ("POST /clubs/{club}/table/fine/", SCOREKEEPER, FINE),
    ("POST /clubs/{club}/table/host/", SCOREKEEPER, {"evening": "{evening}", "host": "{A}"}),
    ("GET /clubs/{club}/tv/", MEMBER),
]

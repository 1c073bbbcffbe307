from tests.access.roles import ANYONE, MEMBER, SCOREKEEPER

PAGES = [
    ("GET /manifest.webmanifest", ANYONE),
    ("GET /service-worker.js", ANYONE),
    ("GET /offline/", ANYONE),
    ("GET /clubs/{club}/table/", MEMBER),
    ("POST /clubs/{club}/table/withdraw-fine/", SCOREKEEPER, {"fine": "{fine}"}),
    ("GET /clubs/{club}/tv/", MEMBER),
]

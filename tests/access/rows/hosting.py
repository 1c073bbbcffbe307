from tests.access.roles import ANYONE, NOBODY, OWNER, SUPERUSER

SETTINGS = {"HOSTING": True}

PAGES = [
    ("GET /found/", ANYONE),
    ("GET /found/from-archive/", ANYONE),
    ("GET /clubs/{club}/hosting/", OWNER),
    ("POST /clubs/{club}/hosting/", OWNER, {"name": "Geheimbund"}),
    ("GET /clubs/{club}/hosting/archive/", OWNER),
]

ADMIN_MODELS = {"hosting.hostedclub": (SUPERUSER, NOBODY, SUPERUSER)}

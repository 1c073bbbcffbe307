from tests.access.roles import ANYONE, MEMBER, NOBODY, OWNER, SUPERUSER, USER

API = [
    ("GET schema/", ANYONE),
    ("GET docs/", ANYONE),
    ("POST clubs/", SUPERUSER, {"name": "Neu"}),
    ("PATCH clubs/{club}/", OWNER, {"name": "Neu"}),
]

RESOURCES = {
    "clubs/{club}/": MEMBER,
}

PAGES = [
    ("GET /", USER),
    ("GET /health/", ANYONE),
    ("POST /language/", ANYONE, {"language": "de"}),
    ("GET /setup/{code}/", NOBODY),
    ("GET /api/", NOBODY),
    ("GET /clubs/new/", SUPERUSER),
    ("GET /clubs/{club}/", MEMBER),
    ("GET /clubs/{club}/settings/", OWNER),
    ("POST /clubs/{club}/checklist/hide/", OWNER),
]

ADMIN = [
    ("GET /admin/", USER),
    ("GET /admin/jsi18n/", USER),
    ("GET /admin/r/1/{club}/", NOBODY),
    ("GET /admin/no/such/page/", NOBODY),
]

ADMIN_MODELS = {
    "clubs.club": (MEMBER, SUPERUSER, OWNER),
}

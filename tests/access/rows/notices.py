from tests.access.roles import ANYONE, MEMBER, NOBODY, SUPERUSER

# Only stored, and rolled back. The key is the curve's generator.
POINT = "BGsX0fLhLEJH-Lzm5WOkQPJ3A32BLeszoPShOUXYmMKWT-NC4v4af5uO5-tKfA-eFivOM1drMV7Oy7ZAaDe_UfU"
SUBSCRIPTION = {"endpoint": "http://127.0.0.1:1/push", "keys": {"p256dh": POINT, "auth": "A" * 22}}
SETTINGS = {"PUSH_HOSTS": ["http://127.0.0.1:1"]}

API = [
    ("GET clubs/{club}/notice-choices/", MEMBER),
    ("PATCH clubs/{club}/notice-choices/", MEMBER, {"push": ["record_broken"]}),
    ("PUT clubs/{club}/push-subscription/", MEMBER, SUBSCRIPTION),
    ("DELETE clubs/{club}/push-subscription/", MEMBER),
    ("GET clubs/{club}/notices/", MEMBER),
    ("POST clubs/{club}/notices/trial/", MEMBER),
]

PAGES = [
    ("GET /clubs/{club}/notices/", MEMBER),
    ("POST /unsubscribe/{unsubscribe_code}/", ANYONE),
]

ADMIN_MODELS = {
    "notices.notice": (SUPERUSER, NOBODY, NOBODY),
}

from tests.access.roles import CLUB, MEMBER, OWNER, ROLL, SCOREKEEPER, SUPERUSER, USER

API = [
    ("GET presets/", USER),
    ("GET clubs/{club}/hands/", MEMBER),
    ("POST evenings/", SCOREKEEPER, {**CLUB, "date": "2026-02-06"}),
    ("PATCH evenings/{evening}/", SCOREKEEPER, {"venue": "Krone"}),
    ("POST games/", SCOREKEEPER, {"evening": "{evening}", "players": ["{A}", "{B}"]}),
    ("GET games/{game}/rolls/", MEMBER),
    ("POST games/{game}/rolls/", MEMBER, ROLL),
    ("GET games/{game}/entries/", MEMBER),
    ("POST games/{game}/entries/", SCOREKEEPER, {"type": "result", "loser": "{A}"}),
    ("GET games/{game}/text/", MEMBER),
]

RESOURCES = {
    "evenings/{evening}/": MEMBER,
    "games/{game}/": MEMBER,
}

PAGES = [
    ("GET /clubs/{club}/rules/edit/", OWNER),
]

ADMIN = [
    ("GET /admin/autocomplete/?app_label=games&model_name=entry&field_name=author", SUPERUSER),
    ("GET /admin/games/", USER),
    ("GET /admin/games/game/paste/?evening={evening}", SCOREKEEPER),
    ("GET /admin/games/game/{game}/text/", MEMBER),
    ("GET /admin/games/game/{game}/amend/{entry}/", SCOREKEEPER),
]

ADMIN_MODELS = {
    "games.evening": (MEMBER, SCOREKEEPER, SCOREKEEPER),
    "games.game": (MEMBER, SCOREKEEPER, SCOREKEEPER),
}

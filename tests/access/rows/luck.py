from tests.access.roles import MEMBER

API = [
    ("GET games/{game}/odds/", MEMBER),
    ("GET games/{finished_game}/review/", MEMBER),
    ("GET seasons/{season}/luck/", MEMBER),
    ("GET clubs/{club}/luck/", MEMBER),
]

PAGES = [
    ("GET /clubs/{club}/season/luck/", MEMBER),
    ("GET /clubs/{club}/should-i-stand/", MEMBER),
]

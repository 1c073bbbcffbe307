from tests.access.roles import ANYONE, CLUB, MEMBER, OWNER, SCOREKEEPER, USER, YEAR

API = [
    ("GET clubs/{club}/standings/", MEMBER),
    ("GET clubs/{club}/course/", MEMBER),
    ("GET clubs/{club}/statistics/", MEMBER),
    ("GET clubs/{club}/records/", MEMBER),
    ("GET seasons/{season}/records/", MEMBER),
    ("GET evenings/{evening}/highlights/", MEMBER),
    ("GET players/{B}/statistics/", MEMBER),
    ("GET evenings/{evening}/standings/", MEMBER),
    ("GET evenings/{evening}/statistics/", MEMBER),
    ("GET players/{B}/points/", MEMBER),
    ("GET evenings/{evening}/points/?player={B}", MEMBER),
    ("POST seasons/{season}/preview/", OWNER, {"scoring": "loss_rate"}),
    ("POST seasons/", OWNER, {**CLUB, "name": "2027", **YEAR}),
    ("PATCH seasons/{season}/", OWNER, {"name": "Neu"}),
    ("DELETE seasons/{season}/", OWNER),
    ("POST seasons/{idle_season}/close/", OWNER),
    ("POST seasons/{closed_season}/reopen/", OWNER),
    ("GET seasons/{season}/standings/", MEMBER),
    ("GET seasons/{season}/course/", MEMBER),
    ("GET seasons/{season}/statistics/", MEMBER),
    ("GET seasons/{season}/log/", MEMBER),
    ("POST public-links/", OWNER, CLUB),
    ("DELETE public-links/{link}/", OWNER),
]

RESOURCES = {
    "seasons/{season}/": MEMBER,
    "public-links/{link}/": OWNER,
}

PAGES = [
    ("GET /public/{public_code}/", ANYONE),
    ("GET /clubs/{club}/season/", MEMBER),
    ("GET /clubs/{club}/season/records/", MEMBER),
    ("GET /clubs/{club}/players/{B}/", MEMBER),
    ("GET /clubs/{club}/players/{B}/points/", MEMBER),
    ("GET /clubs/{club}/players/{B}/points/{evening}/", MEMBER),
    ("GET /clubs/{club}/seasons/{season}/points/", OWNER),
    ("GET /clubs/{club}/evenings/", MEMBER),
    ("GET /clubs/{club}/evenings/{evening}/", MEMBER),
    ("GET /clubs/{club}/games/{finished_game}/", MEMBER),
    ("GET /clubs/{club}/evenings/{evening}/edit/", SCOREKEEPER),
    ("GET /clubs/{club}/rules/", MEMBER),
    ("GET /clubs/{club}/seasons/new/", OWNER),
    ("GET /clubs/{club}/seasons/{season}/", OWNER),
    ("POST /clubs/{club}/seasons/{idle_season}/close/", OWNER),
    ("POST /clubs/{club}/seasons/{closed_season}/reopen/", OWNER),
    ("POST /clubs/{club}/seasons/{season}/delete/", OWNER),
    ("GET /clubs/{club}/public-links/", OWNER),
    ("POST /clubs/{club}/public-links/{link}/revoke/", OWNER),
]

ADMIN = [
    ("GET /admin/leagues/standings/", USER),
    ("GET /admin/leagues/standings/all-time/{club}/", MEMBER),
    ("GET /admin/leagues/standings/season/{season}/", MEMBER),
    ("GET /admin/leagues/standings/evening/{evening}/", MEMBER),
]

ADMIN_MODELS = {
    "leagues.season": (MEMBER, OWNER, OWNER),
}

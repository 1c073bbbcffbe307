"""Who may use what: every API route, page and admin view, from a file a feature in `rows/`.

A row of `API`, `PAGES` or `ADMIN` is the method and path, the least that the caller must be, and a
body that would succeed. Names in braces are ids from `whole_club`. Each of `RESOURCES` is listed,
and read singly. `ADMIN_MODELS` says who may read, add and change; nobody deletes there.
A feature that is off by default names the `SETTINGS` under which its rows hold.
"""

from importlib import import_module
from pkgutil import iter_modules

from tests.access import rows
from tests.access.roles import *  # noqa: F403
from tests.access.roles import LIST, SCREEN

FEATURES = [import_module(f"{rows.__name__}.{each.name}") for each in iter_modules(rows.__path__)]


def _rows(name):
    return [row for feature in FEATURES for row in getattr(feature, name, [])]


def _entries(name):
    return {key: row for feature in FEATURES for key, row in getattr(feature, name, {}).items()}


API, PAGES, ADMIN = map(_rows, ["API", "PAGES", "ADMIN"])
RESOURCES, ADMIN_MODELS = map(_entries, ["RESOURCES", "ADMIN_MODELS"])
for one, reader in RESOURCES.items():
    API += [(f"GET {one.split('/')[0]}/", LIST), (f"GET {one}", reader)]

# A screen reads these, whatever their rows say, and is refused everything else.
FOR_SCREENS = {
    *("GET /clubs/{club}/tv/", "GET /clubs/{club}/season/"),
    *("GET clubs/{club}/", "GET clubs/{club}/changes/", "GET clubs/{club}/standings/"),
    *("GET players/{B}/", "GET games/{game}/", "GET games/{game}/odds/"),
    "GET games/{table_game}/",
    *("GET seasons/{season}/", "GET seasons/{season}/standings/"),
}
API, PAGES = (
    [(row[0], SCREEN) if row[0] in FOR_SCREENS else row for row in some] for some in (API, PAGES)
)
RESOURCES |= {one: SCREEN for one in RESOURCES if f"GET {one}" in FOR_SCREENS}

SETTINGS = {
    key: feature.SETTINGS
    for feature in FEATURES
    if hasattr(feature, "SETTINGS")
    for key in (
        *(row[0] for row in [*feature.PAGES, *getattr(feature, "API", [])]),
        *getattr(feature, "ADMIN_MODELS", ()),
    )
}

"""All that a screen may read: the table and the standings. Pages, API and feed go by this list."""

import re

from django.http import HttpRequest

from clubs.models import Role

PAGES = {"/clubs/{id}/tv/", "/clubs/{id}/season/"}
ROUTES = {
    *("clubs/", "clubs/{id}/", "clubs/{id}/changes/", "clubs/{id}/standings/"),
    *("players/", "players/{id}/"),
    *("games/", "games/{id}/", "games/{id}/odds/"),
    *("seasons/", "seasons/{id}/", "seasons/{id}/standings/"),
}
_ID = re.compile("(?<=/)[0-9a-fA-F-]{36}(?=/)")


def least_role(request: HttpRequest, otherwise: Role) -> Role:
    """Return the screen's role if the request reads something on the list."""
    route = _ID.sub("{id}", request.path_info).removeprefix("/api/v1/")
    is_listed = route in PAGES or route in ROUTES
    return Role.SCREEN if is_listed and request.method in ("GET", "HEAD") else otherwise

"""How the API's page groups and names operations.

The file's own tags stay the first word of each route, because generated clients name their
modules after them. Only the page gets the headings as tags.
"""

import re
from typing import Any

# In the page's order. A folder that is not listed follows, under its own name.
HEADINGS = {
    "auth": "Signing in and access",
    "privacy": "Signing in and access",
    "games": "Clubs, evenings and games",
    "corrections": "Clubs, evenings and games",
    "people": "Players",
    "paper": "Score sheet",
    "seasons": "Seasons and statistics",
    "home": "Seasons and statistics",
    "luck": "Odds",
    "money": "Money",
    "bank": "Money",
    "planning": "Calendar",
    "notices": "Notices",
    "tournaments": "Tournaments",
    "transfer": "Import and export",
    "feed": "Change feed",
}
VERBS = {
    "list": "List",
    "create": "Add",
    "retrieve": "Read",
    "partial_update": "Edit",
    "destroy": "Remove",
}
SINGULARS = {"ledger": "ledger entry", "series": "series"}


def heading_of(view: object) -> str:
    package, folder = type(view).__module__.split(".")[:2]
    return HEADINGS.get(package) or HEADINGS.get(folder) or folder.replace("_", " ").capitalize()


def summary_of(route: str, action: str | None, description: str) -> str:
    """Name a plain action on `things/` after its route, and any other by its first sentence."""
    plain = re.fullmatch(r"([\w-]+)/(\{id\}/)?", route)
    if not plain or action not in VERBS:
        return re.split(r"\.(?:\s|$)", " ".join(description.split()))[0]
    things = plain[1].replace("-", " ")
    if action == "list":
        return f"List the {things}"
    thing = SINGULARS.get(things) or re.sub(r"s\b", "", things)
    return f"{VERBS[action]} {'an' if thing[0] in 'aeio' else 'a'} {thing}"


def under_headings(schema: dict[str, Any]) -> dict[str, Any]:
    paths = {
        path: {method: each | {"tags": [each["x-heading"]]} for method, each in methods.items()}
        for path, methods in schema["paths"].items()
    }
    used = {each["x-heading"] for methods in paths.values() for each in methods.values()}
    ordered = dict.fromkeys([*HEADINGS.values(), *sorted(used)])
    return schema | {"paths": paths, "tags": [{"name": name} for name in ordered if name in used]}

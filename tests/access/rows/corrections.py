from tests.access.roles import SCOREKEEPER

VOID = {"version": 3, "void": True}

API = [("POST games/{game}/correct/", SCOREKEEPER, VOID)]

PAGES = [("POST /clubs/{club}/games/{game}/correct/", SCOREKEEPER, {**VOID, "part": "void"})]

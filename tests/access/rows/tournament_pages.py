from uuid import uuid4

from tests.access.roles import ANYONE, MEMBER, OWNER, SCOREKEEPER, Json

ALL = "/clubs/{club}/tournaments/"
OPEN, DRAWN, RUNNING = (ALL + f"{{{key}tournament}}/" for key in ("open_", "drawn_", ""))
SERIES = "/clubs/{club}/series/"
CARD = "/card/{card_code}/"
START = Json(id=uuid4, players=["{first_seat}", "{second_seat}"], begun="2026-01-09T20:00:00Z")
UNDO = {"id": "00000000-0000-4000-8000-000000000001", "type": "undo"}
SHEET = Json(version="seen", games=[])

PAGES = [
    (f"GET {ALL}", MEMBER),
    (f"GET {ALL}templates/", OWNER),
    (f"GET {ALL}new/", OWNER),
    (f"GET {OPEN}edit/", OWNER),
    (f"POST {OPEN}delete/", OWNER),
    (f"GET {OPEN}house-rules/", OWNER),
    (f"GET {OPEN}stages/1/points/", OWNER),
    (f"POST {OPEN}links/public/", OWNER),
    (f"GET {OPEN}setup/", SCOREKEEPER),
    (f"GET {OPEN}entrants/", SCOREKEEPER),
    (f"POST {OPEN}entrants/add/", SCOREKEEPER, {"names": "Jule"}),
    (f"POST {OPEN}entrants/check-in/", SCOREKEEPER, {"here": "{entrant}"}),
    (f"GET {OPEN}entrants/{{entrant}}/", SCOREKEEPER),
    (f"POST {OPEN}draw/", SCOREKEEPER),
    (f"GET {OPEN}tie/", SCOREKEEPER),
    (f"GET {DRAWN}sessions/{{drawn_session}}/swap/", SCOREKEEPER),
    (f"POST {DRAWN}sessions/{{drawn_session}}/take-back/", SCOREKEEPER),
    (f"GET {RUNNING}", SCOREKEEPER),
    (f"POST {RUNNING}announce/", SCOREKEEPER, {"text": "Pause"}),
    (f"GET {RUNNING}sessions/{{session}}/seating/", SCOREKEEPER),
    (f"GET {RUNNING}live/", SCOREKEEPER),
    (f"GET {RUNNING}sessions/{{session}}/", SCOREKEEPER),
    (f"GET {RUNNING}sessions/{{session}}/cards/", SCOREKEEPER),
    (f"POST {RUNNING}sessions/{{session}}/clock/", SCOREKEEPER, {"minutes": 5}),
    (f"GET {RUNNING}tables/{{table}}/", SCOREKEEPER),
    (f"POST {RUNNING}tables/{{table}}/manage/", SCOREKEEPER, {"release": ""}),
    (f"GET {RUNNING}tables/{{table}}/sheet/", SCOREKEEPER),
    (f"POST {RUNNING}tables/{{table}}/sheet/save/", SCOREKEEPER, SHEET),
    (f"GET {RUNNING}results/", MEMBER),
    (f"GET {RUNNING}results.csv", MEMBER),
    (f"GET {RUNNING}certificates/", SCOREKEEPER),
    (f"GET {SERIES}{{series}}/", MEMBER),
    (f"GET {SERIES}new/", OWNER),
    (f"GET {SERIES}{{series}}/edit/", OWNER),
    (f"GET {SERIES}{{series}}/people/", OWNER),
    (f"POST {SERIES}{{series}}/delete/", OWNER),
    ("GET /tournament/{tournament_code}/", ANYONE),
    ("GET /tournament/{tournament_code}/screen/", ANYONE),
    ("GET /tournament/{tournament_code}/live/", ANYONE),
    ("GET /enter/{entry_code}/", ANYONE),
    (f"GET {CARD}table/", ANYONE),
    (f"GET {CARD}access/", ANYONE),
    (f"GET {CARD}games/{{table_game}}/", ANYONE),
    (f"POST {CARD}keep-score/", ANYONE),
    # Besides the desk, the one phone that keeps score may do these.
    (f"POST {CARD}hand-over/", SCOREKEEPER),
    (f"POST {CARD}compare/{{table_game}}/", SCOREKEEPER, Json(version=0, entries=[UNDO])),
    (f"POST {CARD}all-sent/", SCOREKEEPER, Json(games=[])),
    (f"POST {CARD}late/", SCOREKEEPER, Json(games=[{"id": "{table_game}", "entries": []}])),
    (f"POST {CARD}games/", SCOREKEEPER, START),
    (f"POST {CARD}games/{{table_game}}/entries/", SCOREKEEPER, Json(type="undo")),
]

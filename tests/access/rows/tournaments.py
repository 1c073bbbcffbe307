from tests.access.roles import CLUB, MEMBER, OWNER, SCOREKEEPER, USER

STAGES = [{"kind": "lives", "table_size": 4, "lives": 2}]

API = [
    ("GET tournament-templates/", USER),
    ("POST tournament-forecast/", USER, {"stages": STAGES, "entrants": 30}),
    ("POST tournaments/", OWNER, {**CLUB, "name": "Cup", "date": "2027-01-01", "stages": STAGES}),
    ("PATCH tournaments/{tournament}/", OWNER, {"name": "Neu", "series": "{series}"}),
    ("DELETE tournaments/{open_tournament}/", OWNER),
    ("POST tournaments/{open_tournament}/entrants/", SCOREKEEPER, {"text": "Jo\nKai"}),
    ("POST tournaments/{open_tournament}/check-in/", SCOREKEEPER),
    ("GET tournaments/{open_tournament}/next-draw/", MEMBER),
    ("POST tournaments/{open_tournament}/draw/", SCOREKEEPER),
    ("GET tournaments/{tournament}/standings/", MEMBER),
    ("GET tournaments/{tournament}/export/", MEMBER),
    ("GET tournaments/{tournament}/links/", SCOREKEEPER),
    ("POST tournaments/{tournament}/links/", OWNER, {"entry": True}),
    ("POST tournaments/{open_tournament}/entrants/preview/", SCOREKEEPER, {"text": "Jo\nKai"}),
    (
        "POST tournaments/{open_tournament}/entrants/take-back/",
        SCOREKEEPER,
        {"entrant": "{entrant}"},
    ),
    ("POST entrants/", SCOREKEEPER, {"tournament": "{open_tournament}", "player": "{B}"}),
    ("PATCH entrants/{entrant}/", SCOREKEEPER, {"checked_in": True}),
    ("DELETE entrants/{entrant}/", SCOREKEEPER),
    ("DELETE sessions/{drawn_session}/", SCOREKEEPER),
    ("POST sessions/{drawn_session}/swap/", SCOREKEEPER, {"players": ["{Gerd}", "{Heike}"]}),
    ("POST sessions/{session}/clock/", SCOREKEEPER),
    ("POST tables/{table}/games/", SCOREKEEPER),
    ("POST tables/{table}/results/", SCOREKEEPER, {"games": [{"loser": "{D}"}]}),
    ("POST tables/{table}/close/", SCOREKEEPER),
    ("POST tables/{table}/reopen/", SCOREKEEPER),
    ("POST tables/{table}/resolve/", SCOREKEEPER, {"replay": True}),
    ("POST tables/{table}/late-games/", SCOREKEEPER, {"take": True}),
    ("POST tournaments/{tournament}/announce/", SCOREKEEPER, {"text": "Pause"}),
    ("GET series/{series}/tournaments/", MEMBER),
    ("POST series/{series}/tournaments/", OWNER, {"tournaments": ["{tournament}"]}),
    ("GET series/{series}/namesakes/", MEMBER),
    ("POST series/{series}/namesakes/", OWNER, {"people": [["{entrant}"]]}),
    ("GET tables/{table}/card/", SCOREKEEPER),
    ("POST tables/{table}/card/", SCOREKEEPER, {"replace": True}),
    ("GET games/{table_game}/", MEMBER),
    ("POST series/", OWNER, {**CLUB, "name": "Cup"}),
    ("PATCH series/{series}/", OWNER, {"best": 3}),
    ("DELETE series/{series}/", OWNER),
    ("GET series/{series}/standings/", MEMBER),
]

RESOURCES = {
    "tournaments/{tournament}/": MEMBER,
    "entrants/{entrant}/": MEMBER,
    "sessions/{session}/": MEMBER,
    "tables/{table}/": MEMBER,
    "series/{series}/": MEMBER,
}

ADMIN_MODELS = {
    "tournaments.tournament": (MEMBER, OWNER, OWNER),
    "tournaments.entrant": (MEMBER, SCOREKEEPER, SCOREKEEPER),
    "tournaments.series": (MEMBER, OWNER, OWNER),
}

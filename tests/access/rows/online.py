"""A cup is its player's, whatever their role. tests/leagues/online holds the routes to that."""

from tests.access.roles import ANYONE, MEMBER, SCOREKEEPER

API = [
    ("POST games/{mixed_game}/throws/", SCOREKEEPER, {"player": "{B}", "throws": 2}),
    ("POST games/{lifting_game}/lifts/", SCOREKEEPER, {"player": "{B}"}),
    ("POST games/{online_game}/play-outs/", SCOREKEEPER, {"player": "{B}"}),
]

PAGES = [
    ("GET /clubs/{club}/online/", MEMBER),
    ("POST /clubs/{club}/online/practice/", MEMBER, {"opponents": 1}),
    ("POST /clubs/{club}/online/games/{online_game}/", MEMBER),
    ("GET /play/{online_code}/", ANYONE),
    ("GET /play/{online_code}/live/", ANYONE),
    ("POST /play/{online_code}/sit/", ANYONE, {"name": "Uli"}),
    ("POST /play/{online_code}/act/", SCOREKEEPER, {"action": "call"}),
]

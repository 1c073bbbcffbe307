"""No figure of a club counts the games of a tournament that is apart.

The routes come from the access table, so those of a new feature are asked too.
"""

import re

from django.test import Client, override_settings

from games.models import Game
from leagues.settlement.services import rebuild
from tests.access import table
from tests.leagues.luck.conftest import nothing_loaded  # noqa: F401
from tests.leagues.luck.playing import set_odds, when_ready
from tests.leagues.tournaments.organiser import POINTS, Cup
from tests.web.reading import text_of
from tests.whole_club import whole_club

# These are about tournaments, or hold all that the club has stored, or the time of their making.
MAY_DIFFER = re.compile(r"tournament|series|entrants|sessions|tables/|changes|archive|xlsx")
ROWS = [
    row[0]
    for row in table.API + table.PAGES
    if row[0].startswith("GET ") and (table.USER <= row[1] <= table.OWNER or "/public/" in row[0])
]


def test_every_route_and_page_answers_as_before(db):
    pub, ids = whole_club("Zum Anker")
    set_odds(pub, "live")
    when_ready(pub.owner, f"games/{ids['game']}/odds/")
    browser = Client()
    browser.force_login(pub.user("owner", "B"))

    def shown(request):
        path = request.format(**ids).removeprefix("GET ")
        with override_settings(**table.SETTINGS.get(request, {})):
            answer = (browser if path.startswith("/") else pub.owner).get(path, follow=True)
        assert answer.status_code == 200, path
        if "html" in answer["Content-Type"]:
            return text_of(answer)
        return answer.getvalue()

    def figures():
        rebuild(pub.club.id)
        assert when_ready(pub.owner, f"clubs/{pub.id}/luck/").json()["results"]
        return {row: shown(row) for row in ROWS if not MAY_DIFFER.search(row)}

    before = figures()
    cup = Cup(pub, [POINTS | {"games": 3}], ["Erna"])
    for name in "AB":
        cup.enter(player=pub.ids[name])
    cup.draw()
    cup.paper("A")
    for text in ("A 664 421, B 111, Erna 221\nA result", "A 111, B 543"):
        pub.play(Game.with_tournaments.get(pk=cup.next_game()["id"]), text)
    after = figures()
    assert len(before) > 100
    for row in before:
        assert after[row] == before[row], row

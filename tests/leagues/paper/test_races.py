"""On PostgreSQL, with the locks and without. See `tests.test_races`."""

import uuid

from games.models import Game
from leagues.paper.services import SheetGame
from leagues.paper.services.saving import save_sheet
from leagues.paper.services.sheets import ScoreSheet
from tests.leagues.paper.typing_in import switch_on
from tests.pub import DAY
from tests.test_races import locked, pub, pytestmark, race  # noqa: F401


def test_an_evening_that_two_type_in_at_once_is_stored_once(pub, locked):  # noqa: F811
    switch_on(pub)

    def type_it_in():
        row = SheetGame(uuid.uuid4(), (pub.ids["A"], pub.ids["B"]), pub.ids["A"])
        return save_sheet(None, pub.club, ScoreSheet(DAY, games=[row]))

    second = race(type_it_in, type_it_in)
    assert (second, Game.objects.count()) == (("stale_version", 1) if locked else (True, 2))

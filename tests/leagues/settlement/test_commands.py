import uuid
from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.models import Game, Half, Roll, Round
from leagues.money.models import Balance
from leagues.seasons.models import CoursePoint, DayCounts, Season, Standings
from leagues.settlement.models import SettlementState
from tests.leagues.seasons.january import FIRST, new_season, table
from tests.pub import committed


def schocken(*arguments):
    """The exit status and the output."""
    output = StringIO()
    try:
        with committed():
            call_command(*arguments, stdout=output)
    except CommandError as error:
        return error.returncode, output.getvalue() + str(error)
    return 0, output.getvalue()


@pytest.fixture
def season(pub):
    pub.game("AB", "A 111, B 221, B half")
    pub.game("ABC", "C result", FIRST.replace(day=20))
    season = new_season(pub)
    pub.owner.post(f"{season}/close/", {})
    return season


def test_a_sound_club_has_no_differences(season):
    assert schocken("verify") == (0, "Zum Anker: games checked: 2\nNo differences.\n")


def test_what_only_waits_to_be_settled_is_no_difference(season):
    """A club is like this straight after an upgrade."""
    Standings.objects.filter(season=None).delete()
    SettlementState.objects.update(version="an earlier one")
    assert schocken("verify") == (0, "Zum Anker: games checked: 2\nNo differences.\n")


DAMAGE = {
    "Roll rows differ": lambda: Roll.objects.update(dice="666"),
    "Half rows differ": lambda: Half.objects.all().delete(),
    "cannot be read": lambda: Round.objects.update(hands=[{}]),
    "durchmarsch differs": lambda: Game.objects.update(durchmarsch=True),
    "2026-01-09: the evening's counts": lambda: DayCounts.objects.filter(date=FIRST).delete(),
    "2026: the standings": lambda: Standings.objects.update(rows=[]),
    "All time: the statistics": lambda: Standings.objects.update(checkpoint=[1]),
    "the course": lambda: CoursePoint.objects.filter(date=FIRST).delete(),
    "All time: the standings": lambda: Standings.objects.all().delete(),
    "balance of": lambda: Balance.objects.update(amount=9),
}


@pytest.mark.parametrize("finding", DAMAGE)
def test_verify_reports_damage_without_writing_and_rebuild_mends_it(pub, season, finding):
    sound = table(pub, f"clubs/{pub.id}", "points", "halves_lost")
    DAMAGE[finding]()
    with CaptureQueriesContext(connection) as queries:
        status, output = schocken("verify")
    assert status == 1
    assert finding in output
    # PostgreSQL declares a cursor for a SELECT that is read in portions.
    assert {query["sql"].lstrip("( ").split()[0] for query in queries} - {"DECLARE"} == {"SELECT"}

    assert schocken("rebuild", "--club", pub.id)[0] == 0
    assert schocken("verify")[0] == 0
    assert table(pub, f"clubs/{pub.id}", "points", "halves_lost") == sound


def test_verify_compares_a_frozen_table_with_its_games(season):
    Season.objects.update(frozen={"rows": [], "course": []})
    assert "the frozen table differs" in schocken("verify")[1]


def test_an_unknown_club_is_answered_with_the_known_ones(pub):
    status, output = schocken("verify", "--club", str(uuid.uuid4()))
    assert status == 2
    assert f"{pub.id}  Zum Anker" in output

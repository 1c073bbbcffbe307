from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.db import connection

from clubs.base.refusals import Refused
from leagues.tournaments.models import Table, Tournament
from leagues.tournaments.services import draws, tables
from tests.leagues.tournaments.organiser import POINTS, Cup
from tests.pub import Pub


def at_once(act, times=3):
    barrier = Barrier(times)

    def outcome(_number):
        barrier.wait()
        try:
            act()
        except Refused as refusal:
            return refusal.code
        finally:
            connection.close()
        return "done"

    with ThreadPoolExecutor(times) as pool:
        return sorted(pool.map(outcome, range(times)))


@pytest.mark.django_db(transaction=True)
def test_of_several_taps_at_once_one_draws_and_one_starts_a_game():
    Cup(Pub("Zum Anker"), [POINTS | {"games": 3, "sessions": 3}], "EFG")
    drawn = at_once(lambda: draws.draw(None, Tournament.objects.get()))
    assert drawn == ["done", "session_running", "session_running"]
    started = at_once(lambda: tables.next_game(None, Table.objects.get()))
    assert started == ["done", "game_running", "game_running"]

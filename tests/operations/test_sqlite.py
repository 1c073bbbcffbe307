"""The SQLite back end overrides Django's private methods. These fail if Django bypasses them."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest
from django.db import DatabaseError, OperationalError, connection, transaction

from clubs.base.snapshot import snapshot
from clubs.models import Attempt, Club, Player
from schocken_site.serving.outages import outage_of
from schocken_site.serving.sqlite.base import Turns, _writers
from tests.servers import wait_for

pytestmark = [
    pytest.mark.skipif(connection.vendor != "sqlite", reason="about SQLite"),
    pytest.mark.django_db(transaction=True),
]


@pytest.mark.parametrize("end", ["commit", "rollback", "close"])
def test_a_transaction_has_the_turn_from_its_start_to_its_end(end):
    with suppress(ZeroDivisionError), transaction.atomic():
        assert len(_writers.queue) == 1
        if end == "close":
            connection.close()
            assert not _writers.queue
        if end == "rollback":
            raise ZeroDivisionError
    assert not _writers.queue


def test_each_write_outside_a_transaction_takes_a_turn_and_no_read_does():
    had_turn = []

    def note(execute, sql, *others):
        had_turn.append((sql.split()[0], bool(_writers.queue)))
        return execute(sql, *others)

    with connection.execute_wrapper(note):
        Attempt.objects.create(key="a")
        Attempt.objects.update(key="b")
        with snapshot():
            Attempt.objects.count()
        Attempt.objects.all().delete()
    turns = dict(had_turn)
    assert [turns[verb] for verb in ("INSERT", "UPDATE", "DELETE")] == [True] * 3
    assert (turns["SELECT"], len(_writers.queue)) == (False, 0)


def test_a_connection_is_set_up_to_outlast_a_power_cut():
    with connection.cursor() as cursor:
        asked = [cursor.execute(f"PRAGMA {n}").fetchone() for n in ("journal_mode", "fullfsync")]
    assert asked == [("wal",), (1,)]


def test_writers_take_turns_in_the_order_of_arrival():
    turns, order = Turns(), []

    def write(name):
        turn = turns.wait(60)
        order.append(name)
        turns.leave(turn)

    mine = turns.wait(0)
    with pytest.raises(OperationalError) as impatient:
        turns.wait(0)
    assert outage_of(impatient.value).code == "database_unavailable"
    with ThreadPoolExecutor(4) as threads:
        for waiting, name in enumerate("ABCD", 2):
            threads.submit(write, name)
            wait_for(lambda waiting=waiting: len(turns.queue) == waiting)
        turns.leave(mine)
        write("me again")
    assert order == [*"ABCD", "me again"]


def test_a_failed_write_holds_up_no_other():
    def write(name):
        try:
            return Club.objects.create(name=name).name
        finally:
            connection.close()

    with ThreadPoolExecutor(1) as other:
        club = Club.objects.create(name="Zum Anker")
        with pytest.raises(DatabaseError):
            Club.objects.create(id=club.id, name="On its own")
        assert other.submit(write, "Zur Krone").result() == "Zur Krone"
        # A foreign key is checked only at the commit.
        with pytest.raises(DatabaseError), transaction.atomic():
            Player.objects.create(club_id=int(club.id) ^ 1, name="Nobody")
        assert other.submit(write, "Zur Post").result() == "Zur Post"

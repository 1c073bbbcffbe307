"""The table and the TV cost the same however long the club has played."""

from collections import Counter
from datetime import timedelta

import pytest
from django.db import connection

from tests.leagues.money.till import Till, price
from tests.web.scoring import game_tonight


def steps_of(client, address):
    """Count the instructions that SQLite runs for each of a page's queries."""
    client.get(address)
    steps, running = Counter(), [""]

    def note(execute, sql, *args):
        running[0] = sql
        return execute(sql, *args)

    connection.connection.set_progress_handler(lambda: steps.update(running), 1)
    try:
        with connection.execute_wrapper(note):
            assert client.get(address).status_code == 200
    finally:
        connection.connection.set_progress_handler(None, 1)
    return steps


@pytest.mark.skipif(connection.vendor != "sqlite", reason="Only SQLite counts its steps.")
def test_the_table_reads_no_more_when_the_history_grows(pub, signed_in):
    till, client = Till(pub), signed_in("scorekeeper")
    till.tariff(price("lost_game", 50))
    till.add("fine-types", name="Late", amount=50)
    till.add("fine-types", name="Rude", amount=50)
    pub.add_player("Guest", guest=True)
    game_tonight(pub, text="A result")

    def play(weeks, games):
        for week in weeks:
            for _game in range(games):
                pub.game("ABCD", "B result", day=pub.club.today() - timedelta(weeks=week))

    play(range(1, 12), games=1)
    usual = steps_of(client, f"/clubs/{pub.id}/table/")
    play(range(12, 22), games=2)
    grown = steps_of(client, f"/clubs/{pub.id}/table/") - usual
    assert {sql: steps for sql, steps in grown.items() if steps > 10} == {}

"""Transactions that commit out of order, on PostgreSQL."""

from concurrent.futures import ThreadPoolExecutor
from uuid import uuid4

import pytest
from django.db import connection, transaction

from clubs.models import Player
from leagues.feed import numbering
from leagues.feed.models import FeedEntry
from tests.leagues.feed.following import Follower
from tests.pub import Pub
from tests.test_races import on_its_own_connection, race

pytestmark = [
    pytest.mark.django_db(transaction=True),
    pytest.mark.skipif(connection.vendor != "postgresql", reason="SQLite has one writer at a time"),
]


def elsewhere(job):
    """It fails, rather than waits for good, if this thread's transaction is in its way."""
    with ThreadPoolExecutor(1) as pool:
        return pool.submit(on_its_own_connection, job).result(10)


def rename(pub, name):
    Player.objects.filter(id=pub.ids[name]).update(name=name * 2)


def players(news):
    return [id for kind, id, _removed in news if kind == "player"]


def test_a_write_that_began_first_and_commits_last_is_not_missed():
    pub = Pub("Zum Anker")
    app = Follower(pub.member, pub.id)
    with transaction.atomic():
        rename(pub, "A")
        # Neither the later writer nor the reader waits for this transaction.
        elsewhere(lambda: rename(pub, "B"))
        assert players(elsewhere(app.news)) == [pub.ids["B"]]
    assert players(app.news()) == [pub.ids["A"]]

    # A cursor by the order of insertion would have passed over the first.
    entries = FeedEntry.objects.filter(kind="player")
    first, second = (entries.filter(object_id=pub.ids[name]).latest("id") for name in "AB")
    assert first.id < second.id
    assert first.position > second.position


@pytest.mark.parametrize("locked", [True, False])
def test_two_readers_number_one_after_the_other(locked, monkeypatch):
    """Without the lock, a late entry lands behind a position that is already given out."""
    pub = Pub("Zum Anker")
    Follower(pub.member, pub.id)
    monkeypatch.setattr(numbering, "_position_at", lambda moment: 0)
    if not locked:
        monkeypatch.setattr(numbering, "lock_feed", lambda club_id: None)

    def commit(id):
        FeedEntry.objects.create(id=id, club=pub.club, kind="player", object_id=uuid4())

    def number_slowly():
        numbering.number_waiting(pub.club.id)
        elsewhere(lambda: commit(-2))

    commit(-3)
    commit(-1)
    race(number_slowly, lambda: numbering.number_waiting(pub.club.id))
    late, early = (FeedEntry.objects.get(id=id).position for id in (-2, -1))
    assert (late > early) == locked

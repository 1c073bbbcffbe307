"""Clubs with unsettled work, and threads that meet."""

from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from threading import Barrier

from django.db import connections

from clubs.models import Change
from games import services
from games.rules.entries import Result
from leagues.settlement.verifying import differences
from tests.leagues.seasons.january import FIRST


def history(pub, evenings, since=FIRST):
    """A loses one game to B on each of so many days."""
    seats, lost = [pub.ids["A"], pub.ids["B"]], [Result(pub.ids["A"])]
    days = [since + timedelta(days) for days in range(evenings)]
    plans = [services.Plan(pub.evening(day), seats, entries=lost) for day in days]
    services.start_games(None, pub.club, plans)


def at_once(*jobs):
    start = Barrier(len(jobs))

    def run(job):
        try:
            start.wait()
            return job()
        finally:
            connections.close_all()

    with ThreadPoolExecutor(len(jobs)) as pool:
        return list(pool.map(run, jobs))


def assert_settled(pub):
    assert not Change.objects.filter(club=pub.club).exists()
    assert list(differences(pub.club.id)) == []

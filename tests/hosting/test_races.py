"""Founding and deleting while others write."""

import threading
from concurrent.futures import ThreadPoolExecutor
from unittest import mock

import pytest
from django.contrib.auth.hashers import make_password
from django.db import connection, connections
from django.db.transaction import Atomic
from django.test import Client

from clubs.models import Club, Invitation, User
from games.models import Evening
from schocken_site.hosting.deleting import delete_club
from tests.hosting.test_founding import ANNA, CLUB
from tests.pub import Api
from tests.servers import wait_for

pytestmark = pytest.mark.django_db(transaction=True)


def at_once(*jobs):
    ready = threading.Barrier(len(jobs))

    def run(job):
        try:
            ready.wait()
            return job()
        finally:
            connections.close_all()

    with ThreadPoolExecutor(len(jobs)) as pool:
        return list(pool.map(run, jobs))


def test_of_seven_clubs_founded_at_once_five_are_made(admin_user):
    def found(name):
        return lambda: Client().post("/found/", CLUB | ANNA | {"username": name}).status_code

    assert sorted(at_once(*map(found, "abcdefg"))) == [302] * 5 + [400] * 2
    assert Club.objects.count() == 5


def test_a_write_whose_club_is_deleted_after_it_was_let_in_is_not_found(pub):
    """The club goes just before the request's own transaction begins."""
    owner, real_atomic = pub.owner, Atomic.__enter__
    deleted = []

    def delete_first(atomic):
        if not deleted:
            deleted.append(True)
            at_once(lambda: delete_club(None, pub.club, pub.club.name))
        return real_atomic(atomic)

    with mock.patch.object(Atomic, "__enter__", delete_first):
        answer = owner.post("evenings/", {"club": pub.id, "date": "2026-02-06"})
    assert (answer.status_code, Club.objects.count()) == (404, 0)


def test_a_club_is_deleted_while_invitations_and_evenings_are_made(pub):
    User.objects.filter(id=pub.owner.user.id).update(password=make_password("geheim"))

    def keep_making(route, **body):
        statuses = [201]
        while statuses[-1] == 201 and len(statuses) < 200:
            statuses.append(phones[route].post(route, {"club": pub.id, **body}).status_code)
        return statuses[-1]

    def delete():
        wait_for(lambda: Invitation.objects.exists() and Evening.objects.exists())
        delete_club(None, pub.club, pub.club.name)

    phones = {route: Api(pub.owner.user) for route in ("invitations/", "evenings/")}
    assert at_once(
        lambda: keep_making("invitations/", role="member"),
        lambda: keep_making("evenings/", date="2026-02-06"),
        delete,
    ) == [404, 404, None]
    connection.check_constraints()
    assert not Club.objects.exists()

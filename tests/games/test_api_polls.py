"""Whoever may no longer read a game is not told that it is unchanged."""

import pytest
from django.contrib.sessions.models import Session
from django.test import Client
from django.utils import timezone
from knox.models import AuthToken

from clubs.models import Membership, User

ANY = {"If-None-Match": "*"}
ENDINGS = {
    "session expired": (lambda: Session.objects.update(expire_date=timezone.now()), 304, 401),
    "session deleted": (lambda: Session.objects.all().delete(), 304, 401),
    "password changed": (lambda: User.objects.update(password="another"), 304, 401),
    "token revoked": (lambda: AuthToken.objects.all().delete(), 401, 304),
    "user switched off": (lambda: User.objects.update(is_active=False), 401, 401),
    "access revoked": (lambda: Membership.objects.all().delete(), 404, 404),
}


@pytest.fixture
def game(pub):
    return f"/api/v1/games/{pub.game().id}/"


@pytest.fixture
def browser(pub):
    client = Client()
    client.force_login(pub.member.user)
    return client


@pytest.mark.parametrize("ending", ENDINGS)
def test_polling_ends_with_the_sign_in(pub, game, browser, ending):
    def statuses():
        return [phone.get(game, headers=ANY).status_code for phone in (pub.member, browser)]

    end, *expected = ENDINGS[ending]
    assert statuses() == [304, 304]
    end()
    assert statuses() == expected


def test_a_server_that_cannot_wait_answers_at_once_and_does_not_claim_to_have_waited(pub, game):
    answer = pub.member.get(game, headers=ANY | {"Prefer": "wait=60"})
    assert (answer.status_code, answer.get("Preference-Applied")) == (304, None)


def test_others_do_not_learn_that_the_game_exists(other_pub, game):
    assert other_pub.owner.get(game, headers=ANY).status_code == 404
    assert Client().get(game, headers=ANY).status_code == 401


def test_a_wrong_token_is_refused_beside_a_good_session(game, browser):
    assert browser.get(game, headers=ANY | {"Authorization": "Bearer x"}).status_code == 401

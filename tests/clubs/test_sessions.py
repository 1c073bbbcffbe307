"""The prepared look-ups refuse whom Django's own refuse."""

import pytest
from django.contrib.sessions.models import Session
from django.test import Client
from django.utils import timezone

from clubs.models import User
from tests.pub import Api

ENDINGS = {
    "expired": lambda: Session.objects.update(expire_date=timezone.now()),
    "deleted": lambda: Session.objects.all().delete(),
    "user switched off": lambda: User.objects.update(is_active=False),
    "password changed": lambda: User.objects.update(password="another"),
}


@pytest.mark.parametrize("ending", ENDINGS)
def test_a_session_ends(pub, ending):
    browser = Client()
    browser.force_login(pub.user("member"))
    assert browser.get("/api/v1/clubs/").status_code == 200
    ENDINGS[ending]()
    assert browser.get("/api/v1/clubs/").status_code == 401


def test_the_token_of_a_user_who_is_switched_off_is_refused(pub):
    phone = Api(pub.user("member"))
    assert phone.get("clubs/").status_code == 200
    User.objects.update(is_active=False)
    assert phone.get("clubs/").status_code == 401

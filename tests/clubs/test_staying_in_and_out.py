"""Whoever is put out stays out, and whoever is active stays in."""

from datetime import timedelta
from importlib import import_module

import pytest
from django.apps import apps
from django.contrib.auth.hashers import make_password
from django.test import Client
from django.utils import timezone
from knox.models import AuthToken

from clubs.models import Invitation, Membership, User
from tests.clubs.test_auth import PASSWORD, join, with_token
from tests.pub import Api

UPGRADE = import_module("clubs.migrations.0004_links_and_token_expiry")


def link(pub, role="member", by=None, **more):
    return (by or pub.owner).create("invitations/", club=pub.id, role=role, **more)


def browser_by(*links):
    browser = Client()
    for each in links:
        assert browser.post(each["url"]).status_code == 302
    return browser


def access_of(browser):
    (membership,) = browser.get("/api/v1/auth/me/").json()["memberships"]
    return membership


def are_open(*links):
    return [Client().get(each["url"]).status_code == 200 for each in links]


@pytest.fixture
def days_pass(monkeypatch):
    def let_pass(days):
        then = timezone.now() + timedelta(days)
        monkeypatch.setattr(timezone, "now", lambda: then)

    return let_pass


def test_a_revoked_phone_is_told_and_no_link_that_it_used_lets_it_back(pub):
    table, better, unused = link(pub), link(pub, "scorekeeper"), link(pub)
    phone, neighbour = browser_by(table, better), browser_by(table)
    pub.owner.delete(f"memberships/{access_of(phone)['id']}/")

    assert "access was revoked" in phone.get(f"/clubs/{pub.id}/table/", follow=True).text
    assert "access was revoked" not in Client().get("/sign-in/").text
    assert [phone.post(each["url"]).status_code for each in (table, better)] == [404, 404]
    assert join(table["code"]).status_code == 404
    assert access_of(neighbour)["role"] == "member"
    assert phone.post(unused["url"], follow=True).request["PATH_INFO"] == f"/clubs/{pub.id}/"


def test_an_owner_who_is_put_out_cannot_return_by_a_link_of_their_own(pub, other_pub):
    leaver = Api(pub.user("owner"))
    other_pub.club.memberships.create(user=leaver.user, role="owner")
    links = link(pub, "owner", leaver), link(other_pub, by=leaver), link(pub)
    pub.owner.delete(f"memberships/{leaver.user.memberships.get(club=pub.club).id}/")
    assert are_open(*links) == [False, True, True]


def test_a_role_that_was_taken_away_does_not_come_back_by_the_link(pub):
    low, high = link(pub), link(pub, "scorekeeper")
    device = f"memberships/{access_of(browser_by(low, high))['id']}/"
    pub.owner.patch(device, {"player": pub.ids["A"]})
    assert are_open(low, high) == [True, True]
    pub.owner.patch(device, {"role": "member"})
    assert are_open(low, high) == [True, False]


@pytest.mark.parametrize(
    ("held", "offered", "afterwards"),
    [
        (("owner", None), ("member", "B"), ("owner", None)),
        (("owner", "A"), ("member", "B"), ("owner", "A")),
        (("member", "A"), ("treasurer", "B"), ("member", "A")),
        (("member", "A"), ("treasurer", None), ("treasurer", "A")),
        (("treasurer", None), ("member", "B"), ("treasurer", "B")),
    ],
)
def test_a_link_never_makes_somebody_another_person(client, pub, held, offered, afterwards):
    client.force_login(pub.user(*held))
    url = link(pub, offered[0], player=pub.ids.get(offered[1]))["url"]
    assert ("stay who you are" in client.get(url).text) == (held == afterwards)
    client.post(url)
    access = access_of(client)
    assert (access["role"], access["player"]) == (afterwards[0], pub.ids.get(afterwards[1]))


def test_a_superuser_who_tries_a_link_becomes_nobody(admin_client, admin_user, pub):
    assert admin_client.post(link(pub, player=pub.ids["B"])["url"]).url == f"/clubs/{pub.id}/"
    assert not admin_user.memberships.exists()


def test_a_new_password_ends_all_tokens_and_the_other_sessions(pub):
    user = pub.user("owner")
    user.set_password(PASSWORD)
    user.save()
    here, elsewhere, app, somebody_else = Client(), Client(), Api(user), pub.member
    here.force_login(user)
    elsewhere.force_login(user)
    new = {
        "old_password": PASSWORD,
        "new_password1": "sechs Einsen",
        "new_password2": "sechs Einsen",
    }
    assert here.post("/admin/password_change/", new).status_code == 302
    asked = [each.get("/api/v1/auth/me/") for each in (here, elsewhere, app, somebody_else)]
    assert [answer.status_code for answer in asked] == [200, 401, 401, 200]


def test_taking_the_password_away_ends_tokens_and_rehashing_it_does_not(admin_client):
    weak = make_password(PASSWORD, salt="short")
    app = Api(User.objects.create(username="anna", password=weak))
    assert Api().post("auth/login/", {"username": "anna", "password": PASSWORD}).status_code == 200
    assert User.objects.get(username="anna").password != weak
    assert app.get("auth/me/").status_code == 200
    none = {"usable_password": "false", "unset-password": "1"}
    admin_client.post(f"/admin/clubs/user/{app.user.id}/password/", none)
    assert app.get("auth/me/").status_code == 401


def test_use_keeps_a_session_and_a_token_alive_and_disuse_ends_them(pub, days_pass):
    invitation = link(pub)
    browser, idle_browser = browser_by(invitation), browser_by(invitation)
    app = with_token(join(invitation["code"]).json()["token"])
    idle_app = Api(Membership.objects.last().user)
    # Even a phone that does nothing but poll.
    game = f"/api/v1/games/{pub.game().id}/"
    seen = {"If-None-Match": app.get(game)["ETag"]}
    for days in (0.01, 399, 399, 1):
        days_pass(days)
        answers = [each.get(game, headers=seen) for each in (browser, app)]
        assert [answer.status_code for answer in answers] == [304, 304]
        assert ("sessionid" in answers[0].cookies) == (days >= 1)
    assert answers[0].cookies["sessionid"]["max-age"] == 400 * 24 * 3600
    assert [each.get(game).status_code for each in (idle_browser, idle_app)] == [401, 401]


def test_the_upgrade_gives_old_tokens_a_full_term_and_ties_devices_to_their_links(pub, days_pass):
    invitation = link(pub)
    joined = join(invitation["code"]).json()
    idle = Api(pub.user("member"))
    AuthToken.objects.update(expiry=None)
    Invitation.known_to.through.objects.all().delete()

    UPGRADE.note_who_joined(apps, None)
    UPGRADE.let_tokens_expire(apps, None)
    pub.owner.delete(f"memberships/{joined['user']['memberships'][0]['id']}/")
    assert are_open(invitation) == [False]
    days_pass(399)
    assert pub.owner.get("auth/me/").status_code == 200
    days_pass(2)
    assert [each.get("auth/me/").status_code for each in (pub.owner, idle)] == [200, 401]

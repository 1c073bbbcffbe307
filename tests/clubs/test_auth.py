"""Passwords, invitations, devices and their rate limits."""

import logging
from datetime import timedelta

import pytest
from django.core import serializers
from django.test import Client
from django.utils import timezone
from knox.models import AuthToken

from clubs.auth import sign_in
from clubs.base.refusals import NotFound
from clubs.models import Attempt, Invitation, Membership, User
from tests.pub import Api, refusal

PASSWORD = "drei Einsen im Becher"


@pytest.fixture
def anna(pub):
    user = User.objects.create_user("anna", password=PASSWORD)
    Membership.objects.create(club=pub.club, user=user, role="owner")


def with_token(token):
    phone = Api()
    phone.credentials(HTTP_AUTHORIZATION=f"Bearer {token}")
    return phone


def join(code, **headers):
    return Api().post("auth/join/", {"code": code}, **headers)


def test_a_password_gives_a_token_until_signing_out(anna):
    answer = Api().post("auth/login/", {"username": "anna", "password": PASSWORD})
    phone = with_token(answer.json()["token"])
    assert phone.read("auth/me/")["memberships"][0]["role"] == "owner"
    assert phone.post("auth/logout/").status_code == 204
    assert refusal(phone.get("clubs/"))[0] == 401


@pytest.mark.parametrize("token", ["", "x", "a b", "f" * 64, "ä"])
def test_a_bad_token_is_a_401(db, token):
    assert refusal(with_token(token).get("clubs/"))[0] == 401


def test_an_invitation_lets_a_phone_in_with_its_role_and_player(pub):
    invitation = pub.owner.create("invitations/", club=pub.id, role="member", player=pub.ids["B"])
    assert invitation["url"] == f"http://testserver/join/{invitation['code']}/"
    me = with_token(join(invitation["code"]).json()["token"]).read("auth/me/")
    assert [(m["role"], m["player"]) for m in me["memberships"]] == [("member", pub.ids["B"])]


def test_confirming_the_link_signs_a_browser_in_for_the_admin_too(pub):
    url = pub.owner.create("invitations/", club=pub.id, role="scorekeeper")["url"]
    browser = Client()
    assert browser.get(url).status_code == 200
    assert browser.get("/admin/").status_code == 302
    browser.post(url)
    assert browser.get("/admin/games/evening/add/").status_code == 200


def test_secrets_are_long_and_stored_hashed(pub):
    code = pub.owner.create("invitations/", club=pub.id, role="member")["code"]
    token = join(code).json()["token"]
    stored = serializers.serialize("json", [*Invitation.objects.all(), *AuthToken.objects.all()])
    assert min(len(code), len(token)) >= 43
    assert code not in stored + str(pub.owner.read("invitations/"))
    assert token not in stored


def test_a_refused_link_is_logged_without_its_code(pub, caplog, settings):
    invitation = pub.owner.create("invitations/", club=pub.id, role="member")
    Client(enforce_csrf_checks=True).post(invitation["url"])
    console = next(h for h in logging.getLogger().handlers if h.name == "console")
    written = "".join(map(console.format, caplog.records))
    assert "/join/" in written
    assert invitation["code"] not in written


def test_links_expire_and_links_and_devices_can_be_revoked(pub):
    first, second = (pub.owner.create("invitations/", club=pub.id, role="member") for _ in "12")
    joined = join(first["code"], HTTP_USER_AGENT="Phone").json()
    phone = with_token(joined["token"])

    pub.owner.delete(f"invitations/{first['id']}/")
    Invitation.objects.filter(id=second["id"]).update(expires_at=timezone.now())
    assert [join(one["code"]).status_code for one in (first, second)] == [404, 404]
    assert phone.get("clubs/").status_code == 200

    (device,) = joined["user"]["memberships"]
    assert device["device"] == "Phone"
    assert pub.owner.delete(f"memberships/{device['id']}/").status_code == 204
    assert phone.get("clubs/").status_code == 401


def test_the_last_owner_cannot_step_down(pub):
    (mine,) = pub.owner.read("auth/me/")["memberships"]
    route = f"memberships/{mine['id']}/"
    assert refusal(pub.owner.patch(route, {"role": "member"}))[1] == "last_owner"
    assert refusal(pub.owner.delete(route))[1] == "last_owner"
    pub.user("owner")
    assert pub.owner.delete(route).status_code == 204


DOORS = {
    "api": lambda body, **meta: Api().post("auth/login/", body, **meta),
    "admin": lambda body, **meta: Client().post("/admin/login/", body, **meta),
    "pages": lambda body, **meta: Client().post("/sign-in/", body, **meta),
}


@pytest.mark.parametrize("door", DOORS)
def test_guessing_a_password_is_limited_across_all_doors(anna, door):
    right = {"username": "anna", "password": PASSWORD}
    for knock in [*DOORS.values()] * 3 + [DOORS[door]]:
        assert knock(right | {"password": "guess"}).status_code in (200, 400, 401)

    barred = DOORS[door](right, HTTP_X_FORWARDED_FOR="127.0.0.9")
    assert barred.status_code == 429
    assert 0 < int(barred["Retry-After"]) <= 901
    assert DOORS[door](right, REMOTE_ADDR="127.0.0.2").status_code in (200, 302)
    Attempt.objects.update(at=timezone.now() - timedelta(minutes=16))
    assert DOORS[door](right).status_code in (200, 302)


def test_behind_a_proxy_the_limit_follows_the_address_that_it_wrote(anna, settings):
    settings.PROXIES = 1

    def guess(forwarded):
        body = {"username": "anna", "password": "guess"}
        return DOORS["api"](body, HTTP_X_FORWARDED_FOR=forwarded).status_code

    assert [guess(f"127.0.1.{n}, 127.0.0.2") for n in range(11)][-2:] == [401, 429]
    assert guess("127.0.0.3") == 401


def test_a_pub_behind_one_address_gets_in_past_a_guesser(pub, anna):
    code = pub.owner.create("invitations/", club=pub.id, role="member")["code"]
    for _ in range(20):
        join("guess")
        DOORS["api"]({"username": "nobody", "password": "guess"})
    assert (join("guess").status_code, Client().get("/join/guess/").status_code) == (429, 429)
    assert {join(code).status_code for _ in range(40)} == {200}
    assert DOORS["api"]({"username": "anna", "password": PASSWORD}).status_code == 200


def test_the_setup_code_makes_one_first_owner(db):
    code = sign_in.setup_code()
    with pytest.raises(NotFound):
        sign_in.create_first_owner("0" * 64, "anna", PASSWORD)
    assert sign_in.create_first_owner(code, "anna", PASSWORD).is_superuser
    with pytest.raises(NotFound):
        sign_in.create_first_owner(code, "cem", PASSWORD)

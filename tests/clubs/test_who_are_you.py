"""One link for the group chat: a phone says who it is, and an owner confirms that."""

import pytest
from django.test import Client

from clubs.auth import join_requests
from clubs.models import JoinRequest, Membership, User
from tests.pub import Api, refusal


@pytest.fixture
def link(pub):
    return pub.owner.create("invitations/", club=pub.id, role="member", asks_who=True)["code"]


def ask(code, **who):
    """Return the phone's client, and the address of its request."""
    joined = Api().post("auth/join/", {"code": code, **who}).json()
    phone = Api()
    phone.credentials(HTTP_AUTHORIZATION=f"Bearer {joined['token']}")
    return phone, f"join-requests/{joined['user']['join_requests'][0]['id']}/"


def test_a_phone_sees_only_the_members_names_until_it_is_confirmed(pub, link):
    pub.add_player("Gast", guest=True)
    pub.add_player("Früher", active=False)
    opened = Api().post("auth/invitation/", {"code": link}).json()
    assert [each["name"] for each in opened["players"]] == list("ABCD")
    phone, request = ask(link, player=pub.ids["B"])
    assert phone.read("players/")["results"] == []
    assert phone.get(f"clubs/{pub.id}/").status_code == 404
    assert phone.post(f"{request}confirm/").status_code == 404
    assert pub.owner.post(f"{request}confirm/").status_code == 200
    me = phone.read("auth/me/")
    assert [(each["role"], each["player"]) for each in me["memberships"]] == [
        ("member", pub.ids["B"])
    ]
    assert me["join_requests"] == []


def test_another_link_tells_no_names_and_takes_no_player(pub):
    code = pub.owner.create("invitations/", club=pub.id, role="member")["code"]
    assert Api().post("auth/invitation/", {"code": code}).json()["players"] == []
    claimed = Api().post("auth/join/", {"code": code, "player": pub.ids["B"]})
    assert refusal(claimed) == (400, "invalid", "player")
    asking = pub.owner.post("invitations/", {"club": pub.id, "role": "owner", "asks_who": True})
    assert refusal(asking) == (400, "invalid", "asks_who")


def test_an_answer_needs_one_of_the_offered_names_or_a_typed_one(pub, other_pub, link):
    users = User.objects.count()
    for who in ({}, {"player": other_pub.ids["A"]}, {"name": " "}):
        assert refusal(Api().post("auth/join/", {"code": link, **who}))[1] == "required"
    assert User.objects.count() == users


def test_a_typed_name_is_a_known_player_or_becomes_a_member(pub, link):
    pub.add_player("Gast", guest=True)
    for typed in ("gast", "Neu"):
        pub.owner.post(f"{ask(link, name=typed)[1]}confirm/")
    joined = Membership.objects.exclude(player=None)
    assert [(one.player.name, one.player.guest) for one in joined] == [
        ("Gast", True),
        ("Neu", False),
    ]


def test_a_phone_that_is_turned_away_is_forgotten_and_the_link_goes_on(pub, link):
    phone, request = ask(link, name="Fremd")
    assert pub.owner.delete(request).status_code == 204
    assert phone.get("auth/me/").status_code == 401
    ask(link, player=pub.ids["A"])


def test_a_double_tap_asks_once_and_another_name_replaces_the_request(pub, link):
    path, tap = f"/join/{link}/", {"player": pub.ids["A"], "sending": "s" * 20}
    Client().post(path, tap)
    phone = Client()
    assert "Nearly in, A" in phone.post(path, tap, follow=True).text
    first = JoinRequest.objects.get()
    assert phone.get("/").url == "/waiting/"
    phone.post(path, tap | {"player": pub.ids["B"]})
    assert pub.owner.post(f"join-requests/{first.pk}/confirm/").status_code == 404
    pub.owner.post(f"join-requests/{JoinRequest.objects.get().pk}/confirm/")
    assert Membership.objects.last().player.name == "B"
    assert phone.get(path).url == f"/clubs/{pub.id}/"


def test_the_owner_is_warned_of_a_name_that_is_claimed_twice(pub, link):
    pub.user("member", "B")
    for name in "AAB":
        ask(link, player=pub.ids[name])
    owner = Client()
    owner.force_login(pub.owner.user)
    page = owner.get(f"/clubs/{pub.id}/members/").text
    assert (page.count("Several phones say so"), page.count("phone here already")) == (2, 1)


def test_only_so_many_phones_wait(pub, link, monkeypatch):
    monkeypatch.setattr(join_requests, "MOST_WAITING", 1)
    ask(link, name="Eins")
    second = Api().post("auth/join/", {"code": link, "name": "Zwei"})
    assert refusal(second)[1] == "too_many_waiting"

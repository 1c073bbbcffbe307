"""A TV sees the table and the standings. The access table holds every route to that."""

from importlib import import_module

from django.apps import apps
from django.test import Client

from clubs.models import Membership, User
from tests.clubs.test_auth import with_token
from tests.pub import Api


def tv_code(phone, pub):
    return phone.post("auth/codes/", {"tv_of": pub.id}).json()["code"]


def tv_of(phone, pub):
    return with_token(Api().post("auth/redeem/", {"code": tv_code(phone, pub)}).json()["token"])


def browser_of(user):
    browser = Client()
    browser.force_login(user)
    return browser


def test_a_members_tv_shows_the_table_and_leads_nowhere_else(pub):
    pub.game("AB", "A result")
    tv, page = Client(), f"/clubs/{pub.id}/tv/"
    assert tv.post("/code/", {"code": tv_code(pub.member, pub)}).url == page
    assert tv.get("/").url == page
    (held,) = tv.get("/api/v1/auth/me/").json()["memberships"]
    assert (held["name"], held["role"], held["player"]) == ("TV", "screen", None)
    standings = tv.get(f"/clubs/{pub.id}/season/").text
    assert "1 of 1" in standings
    assert f"/clubs/{pub.id}/money/" not in standings


def test_the_feed_tells_a_screen_nothing_of_the_books(pub):
    tv, feed = tv_of(pub.owner, pub), f"clubs/{pub.id}/changes/"
    cursor = tv.read(feed)["cursor"]
    pub.game("AB", "A result")
    pub.owner.create("incomes/", club=pub.id, amount=500, note="Spende")

    def kinds(phone):
        return {change["kind"] for change in phone.read(feed, after=cursor)["results"]}

    assert kinds(tv) == {"game", "standings"}
    assert {"income", "balances", "ledger_entry"} < kinds(pub.treasurer)


def test_a_tv_is_listed_and_ended_where_its_code_was_made(pub):
    tv = tv_of(pub.member, pub)

    def screens(phone):
        return [each for each in phone.read("auth/devices/")["results"] if each["kind"] == "screen"]

    (listed,) = screens(pub.member)
    assert listed["name"] == "TV at Zum Anker"
    assert screens(pub.owner) == [listed]
    assert "set up by A" in browser_of(pub.owner.user).get(f"/clubs/{pub.id}/members/").text
    pub.treasurer.delete(f"auth/devices/{listed['id']}/")
    assert tv.get(f"clubs/{pub.id}/").status_code == 200
    pub.member.delete(f"auth/devices/{listed['id']}/")
    assert tv.get(f"clubs/{pub.id}/").status_code == 401


def test_whoever_is_put_out_keeps_no_tv(pub):
    tv = tv_of(pub.member, pub)
    pub.owner.delete(f"memberships/{pub.member.user.memberships.get().id}/")
    assert tv.get(f"clubs/{pub.id}/").status_code == 401


def test_an_owner_turns_a_device_into_a_screen(pub):
    held = pub.member.user.memberships.get().id
    assert pub.owner.patch(f"memberships/{held}/", {"role": "screen"}).json()["player"] is None
    assert pub.member.get(f"clubs/{pub.id}/balances/").status_code == 404


def test_a_signed_in_phone_is_asked_before_it_becomes_the_tv(pub, other_pub):
    user = pub.member.user
    Membership.objects.create(club=other_pub.club, user=user, role="member")
    phone, form = browser_of(user), {"code": tv_code(pub.owner, pub)}
    asked = phone.post("/code/", form).text
    assert "This code is for a TV at Zum Anker" in asked
    assert "sign-in to Zum Anker, Zur Krone ends" in asked
    assert phone.get(f"/clubs/{other_pub.id}/").status_code == 200
    assert phone.post("/code/", form | {"switch": "yes"}).url == f"/clubs/{pub.id}/tv/"


def test_a_phone_cannot_bring_its_clubs_to_a_tv(pub, other_pub):
    phone = Client()
    link = other_pub.owner.create("invitations/", club=other_pub.id, role="treasurer")
    phone.post(f"/join/{link['code']}/")
    phone.post("/code/", {"code": tv_code(pub.owner, pub), "bring": "on", "switch": "yes"})
    (held,) = phone.get("/api/v1/auth/me/").json()["memberships"]
    assert held["role"] == "screen"


def test_the_upgrade_makes_screens_of_the_tvs_that_came_by_a_code(pub):
    def device(role="member", **held):
        user = User.objects.create_user(User.new_device_name(), first_name="TV")
        return Membership.objects.create(club=pub.club, user=user, role=role, **held)

    link = pub.owner.create("invitations/", club=pub.id, role="member")
    tv = device()
    device("scorekeeper"), device(player=pub.players["A"]), device(invitation_id=link["id"])
    import_module("clubs.migrations.0009_screens_and_used_links").make_screens(apps, None)
    assert list(Membership.objects.filter(role="screen")) == [tv]

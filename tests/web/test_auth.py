import pytest
from django.test import Client
from django.views.defaults import bad_request, server_error

from clubs.auth.invitations import invite
from clubs.models import Invitation, Membership, User


@pytest.fixture
def invitation(pub):
    return invite(None, Invitation(club=pub.club, role="scorekeeper", player=pub.players["B"]))


def test_looking_at_an_invitation_joins_nobody_and_confirming_signs_in(client, pub, invitation):
    link = f"/join/{invitation.code}/"
    assert "Zum Anker" in client.get(link).text
    assert not User.objects.exists()
    assert "Cheers, B!" in client.post(link, follow=True).text
    assert client.get("/admin/").status_code == 200
    client.post(link)
    assert Membership.objects.get().role == "scorekeeper"


def test_a_signed_in_user_joins_a_second_club_as_the_same_user(client, other_pub, invitation):
    client.force_login(other_pub.user("member"))
    client.post(f"/join/{invitation.code}/")
    assert User.objects.get().memberships.count() == 2
    assert {"Zum Anker", "Zur Krone"} == {c.name for c in client.get("/account/").context["clubs"]}


def test_a_revoked_link_says_what_to_do(client, pub, signed_in, invitation):
    signed_in("owner").post(f"/clubs/{pub.id}/invite/{invitation.pk}/revoke/")
    response = client.post(f"/join/{invitation.code}/")
    assert response.status_code == 404
    assert "for a new one" in response.text


def test_the_owner_gives_a_device_a_role_and_a_player_of_this_club(pub, other_pub, signed_in):
    device = pub.user("member").memberships.get()
    url, owner = f"/clubs/{pub.id}/devices/{device.pk}/", signed_in("owner")
    owner.post(url, {"role": "treasurer", "player": pub.ids["C"]})
    refused = owner.post(url, {"role": "owner", "player": other_pub.ids["C"]}, follow=True)
    assert "Choose a role" in refused.text
    device.refresh_from_db()
    assert (device.role, device.player) == ("treasurer", pub.players["C"])


def test_the_last_owner_is_told_why_not(pub, signed_in):
    owner = signed_in("owner")
    url = f"/clubs/{pub.id}/devices/{owner.user.memberships.get().pk}/revoke/"
    assert "Make somebody else an owner first." in owner.post(url, follow=True).text


def test_signing_in_leads_on_only_within_the_site(client, db):
    User.objects.create_user("anna", password="three ones")
    anna = {"username": "anna", "password": "three ones"}
    assert client.post("/sign-in/", {**anna, "next": "/account/"}).url == "/account/"
    assert client.post("/sign-in/", {**anna, "next": "https://example.org/"}).url == "/"


def test_guessing_passwords_is_slowed_down(client, db):
    guesses = [client.post("/sign-in/", {"username": "anna", "password": "x"}) for _ in range(11)]
    assert "password is wrong" in guesses[0].text
    assert (guesses[-1].status_code, "Retry-After" in guesses[-1]) == (429, True)


def test_another_clubs_pages_do_not_exist(other_pub, signed_in):
    response = signed_in("owner").get(f"/clubs/{other_pub.id}/table/")
    assert response.status_code == 404
    assert "Zur Krone" not in response.text


def test_a_stale_form_gets_a_page_that_says_what_to_do(db):
    response = Client(enforce_csrf_checks=True).post("/sign-in/")
    assert (response.status_code, "reload it" in response.text) == (403, True)


@pytest.mark.parametrize("path", ["/sign-in/", "/admin/login/", "/nowhere/"])
def test_pages_allow_nothing_inline_or_foreign(client, db, path):
    directives = client.get(path)["Content-Security-Policy"].split("; ")
    sources = {source for directive in directives for source in directive.split()[1:]}
    assert "default-src 'none'" in directives
    assert sources == {"'none'", "'self'", "data:"}


def test_the_manifests_icons_are_served(client):
    icons = client.get("/manifest.webmanifest").json()["icons"]
    assert [client.get(icon["src"])["Content-Type"] for icon in icons] == ["image/png"] * 2


def test_the_last_resort_pages_need_neither_database_nor_session(rf):
    assert b"A die fell off the table" in server_error(rf.get("/")).content
    assert b"made no sense" in bad_request(rf.get("/"), None).content

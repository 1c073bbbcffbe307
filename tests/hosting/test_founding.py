"""A visitor founds a club or brings one in, and an owner takes it away."""

import gzip
import io
import uuid

import pytest
from django.apps import apps
from django.contrib.admin.models import LogEntry
from django.contrib.auth.hashers import make_password
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test import Client

from clubs.models import Club, Player, User
from leagues.settlement.verifying import differences
from leagues.transfer.archive.envelope import read_lines, write_lines
from schocken_site.hosting import founding
from schocken_site.hosting.deleting import delete_club
from tests.clubs.test_auth import PASSWORD
from tests.clubs.test_staying_in_and_out import access_of, browser_by, link
from tests.web.reading import send, text_of
from tests.whole_club import whole_club

CLUB = {
    "name": "Die Würfler",
    "names": "Anna, Bert",
    "first_is_mine": "on",
    "preset": "classic",
    "depth": "losers",
    "hand_names": "standard",
    "timezone": "Europe/Berlin",
}
ANNA = {"username": "anna", "password": PASSWORD}


def browser_of(user):
    browser = Client()
    browser.force_login(user)
    return browser


def test_with_hosting_off_none_of_it_shows(pub, admin_client, settings):
    settings.HOSTING, settings.QUOTA = False, 1
    own = f"/clubs/{pub.id}/hosting/"
    for path in ("/found/", "/found/from-archive/", own, f"{own}archive/"):
        assert admin_client.get(path).status_code == 404
    for path in ("/sign-in/", "/account/", f"/clubs/{pub.id}/settings/", "/admin/"):
        page = admin_client.get(path).content
        assert b"/found/" not in page
        assert b"/hosting/" not in page
    assert pub.game("AB", "A result").status == "finished"


def test_nobody_founds_a_club_before_the_operator_has_an_account(client, db):
    assert client.post("/found/", CLUB | ANNA).status_code == 404


def test_one_form_makes_account_and_club(client, admin_user, other_pub):
    assert client.post("/found/", CLUB | ANNA).url.endswith("/table/")
    assert (access_of(client)["role"], access_of(client)["name"]) == ("owner", "Anna")
    assert [club["name"] for club in client.get("/api/v1/clubs/").json()["results"]] == [
        CLUB["name"]
    ]
    assert not User.objects.get(username="anna").is_superuser


def test_a_phone_that_joined_elsewhere_founds_as_the_same_user(pub):
    phone = browser_by(link(pub))
    phone.post("/found/", CLUB | ANNA)
    assert len(phone.get("/api/v1/auth/me/").json()["memberships"]) == 2


@pytest.mark.parametrize(
    ("field", "value"), [("username", "ADMIN"), ("password", "kurz"), ("names", "Anna, anna")]
)
def test_a_mistake_is_shown_at_its_field_and_nothing_is_stored(client, admin_user, field, value):
    page = client.post("/found/", CLUB | ANNA | {field: value})
    assert [*page.context["form"].errors, *page.context["account"].errors] == [field]
    assert (User.objects.count(), Club.objects.count()) == (1, 0)


def test_five_clubs_a_day_from_one_address_and_five_an_owner(client, admin_user):
    for number in range(5):
        assert client.post("/found/", CLUB | ANNA | {"name": number}).status_code == 302
    assert "You own 5 clubs" in text_of(client.post("/found/", CLUB, REMOTE_ADDR="192.0.2.1"), 400)
    bert = CLUB | ANNA | {"username": "bert"}
    assert "Too many tries" in text_of(Client().post("/found/", bert), 400)
    assert Client().post("/found/", bert, REMOTE_ADDR="192.0.2.1").status_code == 302


def everything():
    """Of all clubs. Accounts and limits are nobody's."""
    ours = [m for m in apps.get_models(True) if m._meta.app_label not in ("auth", "contenttypes")]
    others = ("User", "Attempt", "AuthToken", "Session", "Browser")
    return {m: set(m._base_manager.values_list("pk")) for m in ours if m.__name__ not in others}


def upload(data):
    return SimpleUploadedFile("club.jsonl.gz", data)


def test_a_club_is_deleted_without_a_trace_and_comes_back_from_its_archive(other_pub):
    other_pub.game("AB", "A result")
    before = everything()
    pub, ids = whole_club("Zum Anker")
    User.objects.filter(id=pub.owner.user.id).update(password=make_password(PASSWORD))
    pub.owner.user.refresh_from_db()
    owner, page = browser_of(pub.owner.user), f"/clubs/{pub.id}/hosting/"
    LogEntry.objects.log_actions(pub.owner.user.id, Player.objects.filter(club=pub.id), 2)
    books = pub.owner.read(f"clubs/{pub.id}/balances/")
    archive = owner.get(f"{page}archive/").getvalue()

    assert "not the club's name" in send(owner, page, 400, name="Zur Krone")
    assert "in this install already" in send(
        owner, "/found/from-archive/", 400, file=upload(archive)
    )
    assert "The club is deleted" in send(owner, page, name="zum anker")
    connection.check_constraints()
    assert everything() == before
    assert pub.member.get("auth/me/").status_code == 401

    newcomer = Client()
    assert "Invite its" in send(newcomer, "/found/from-archive/", file=upload(archive), **ANNA)
    assert newcomer.get(f"/api/v1/clubs/{pub.id}/balances/").json() == books
    assert access_of(newcomer)["role"] == "owner"
    assert not list(differences(uuid.UUID(ids["club"])))


@pytest.fixture
def lines(pub):
    """The archive of a club that is no longer here."""
    pub.game("AB", "A result")
    archive = pub.owner.get(f"clubs/{pub.id}/archive/").getvalue()
    delete_club(None, pub.club, pub.club.name)
    return list(read_lines(io.BytesIO(archive)))


def refusal_of(lines=None, data=None):
    file, before = io.BytesIO(), everything()
    write_lines(lines or [], file)
    said = send(Client(), "/found/from-archive/", 400, file=upload(data or file.getvalue()), **ANNA)
    assert everything() == before
    assert not User.objects.filter(username="anna")
    return said


def test_an_archive_cannot_put_rows_into_another_club(lines, other_pub):
    head = {"table": "players", "fields": ["id", "club", "name", "key"]}
    planted = [[str(uuid.uuid4()), other_pub.id, name, name] for name in "wxyz"]
    assert "a table twice" in refusal_of([*lines, head, *planted])


def test_an_archive_cannot_name_another_clubs_player(lines, other_pub):
    author = [str(uuid.uuid4()), "", other_pub.ids["A"]]
    assert "player of another club" in refusal_of([*lines, author])


def test_an_archive_that_is_too_large_or_none(lines, settings, monkeypatch):
    settings.QUOTA = 5
    assert "at most 5 records" in refusal_of(lines)
    assert "archive is damaged" in refusal_of(data=b"date,loser\n")
    assert "archive is damaged" in refusal_of(data=gzip.compress(b"{}" * 999)[:20])
    monkeypatch.setattr(founding, "MOST_UNPACKED", 1000)
    assert "unpacks to over" in refusal_of(data=gzip.compress(b" " * 1001))

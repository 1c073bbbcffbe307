"""A visitor founds a club or brings one in, and an owner takes it away."""

import copy
import gzip
import io
import sys
import uuid

import pytest
from django.apps import apps
from django.contrib.admin.models import LogEntry
from django.contrib.auth.hashers import make_password
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test import Client

from clubs.base.refusals import Refused
from clubs.models import Club, Player, User
from games.models import Entry
from leagues.settlement.verifying import differences
from leagues.transfer.archive.envelope import read_lines, write_lines
from schocken_site.hosting import archive_limits, arriving, deleting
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
    for path in ("/found/", "/found/from-archive/", own):
        assert admin_client.get(path).status_code == 404
    for path in ("/sign-in/", "/account/", f"/clubs/{pub.id}/settings/", "/admin/"):
        page = admin_client.get(path).content
        assert b"/found/" not in page
        assert f'{own}"'.encode() not in page
    assert pub.game("AB", "A result").status == "finished"


def test_nobody_founds_a_club_before_the_operator_has_an_account(client, db):
    assert client.post("/found/", CLUB | ANNA).status_code == 404


def test_one_form_makes_account_and_club(client, admin_user, other_pub):
    assert client.post("/found/", CLUB | ANNA).url.startswith("/clubs/")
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
    game = pub.game("AB")
    pub.scorekeeper.create(f"games/{game.id}/entries/", type="result", loser=pub.ids["A"])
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


def edited(lines, table, field, value):
    """The lines with another value in the table's first row."""
    lines = copy.deepcopy(lines)
    at = next(
        i for i, head in enumerate(lines) if isinstance(head, dict) and head["table"] == table
    )
    lines[at + 1][lines[at]["fields"].index(field)] = value
    return lines


def test_every_id_in_an_archive_is_its_own(lines, other_pub):
    stranger = other_pub.ids["A"]
    for table, field, value in [
        ("players", "club", other_pub.id),
        ("evenings", "host", stranger),
        ("evenings", "host", uuid.UUID(stranger).int),
        ("games", "seating", [stranger]),
        ("players", "nicknames", {uuid.UUID(stranger).hex.upper(): 1}),
        ("authors", "player", stranger),
    ]:
        assert "of another club" in refusal_of(edited(lines, table, field, value))
    assert "a table twice" in refusal_of([*lines, {"table": "players", "fields": []}])


def test_an_archives_authors_are_those_of_its_rows(lines, other_pub):
    assert "entered nothing" in refusal_of([*lines, [str(uuid.uuid4()), "Niemand", None]])
    assert "does not list" in refusal_of(lines[:-1])


def test_authors_borrow_no_account_and_end_with_their_club(lines):
    users, file = set(User.objects.all()), io.BytesIO()
    write_lines(lines, file)
    send(Client(), "/found/from-archive/", file=upload(file.getvalue()), **ANNA)
    assert Entry.objects.get().author not in users
    delete_club(None, Club.objects.get(), "Zum Anker")
    assert [user.username for user in set(User.objects.all()) - users] == ["anna"]


@pytest.mark.django_db(transaction=True)
def test_a_club_arrives_in_pieces_and_none_stays_if_it_does_not_get_whole(monkeypatch):
    pub, _ids = whole_club("Zum Anker")
    archive = pub.owner.get(f"clubs/{pub.id}/archive/").getvalue()
    delete_club(None, pub.club, pub.club.name)
    users, lines = set(User.objects.all()), list(read_lines(io.BytesIO(archive)))
    assert "do not fit" in refusal_of(edited(lines, "ledger", "debtor", str(uuid.uuid4())))
    assert set(User.objects.all()) == users

    def killed():
        raise SystemExit

    with pytest.raises(SystemExit):
        arriving.bring_in(io.BytesIO(archive), killed)
    assert Club.objects.get().suspended
    assert "Invite its" in send(Client(), "/found/from-archive/", file=upload(archive), **ANNA)
    assert not Club.objects.get().suspended
    assert not list(differences(pub.club.id))


@pytest.mark.django_db(transaction=True)
def test_a_deletion_that_is_cut_short_shows_nobody_half_a_club_and_is_finished(pub, monkeypatch):
    pub.game("AB", "A 111, B 221, B half")
    owner = pub.owner
    with monkeypatch.context() as patch:
        patch.setattr(deleting, "_erase_the_rest", lambda *_: sys.exit())
        with pytest.raises(SystemExit):
            delete_club(None, pub.club, pub.club.name)
    assert (Club.objects.count(), Entry.objects.count()) == (1, 0)
    assert owner.get(f"clubs/{pub.id}/archive/").status_code == 401
    arriving.erase_abandoned()
    assert not Club.objects.exists()


@pytest.mark.django_db(transaction=True)
def test_the_operators_restore_lets_others_write_and_leaves_nothing_if_it_fails(lines):
    def file_of(lines):
        write_lines(lines, file := io.BytesIO())
        return io.BytesIO(file.getvalue())

    before, is_writing = everything(), set()
    with pytest.raises(Refused):
        arriving.restore(file_of(edited(lines, "games", "evening", str(uuid.uuid4()))))
    assert everything() == before
    arriving.restore(file_of(lines), lambda rows: is_writing.add(connection.in_atomic_block))
    assert False in is_writing
    assert not Club.objects.get().suspended


@pytest.mark.parametrize(
    "line", [b"[]," * 201_000, b"0," * 6_000_000, b"\n" * 1001], ids=["lists", "bytes", "rows"]
)
def test_what_would_swell_is_refused_before_it_is_decoded(admin_user, monkeypatch, line):
    """The lines are no JSON, so decoding them would give another refusal."""
    monkeypatch.setattr(archive_limits, "MOST_ROWS", 1000)
    assert "holds more than" in refusal_of(data=gzip.compress(line, 1))


def test_an_archive_that_is_too_large_or_none(lines, settings, monkeypatch):
    settings.QUOTA = 5
    assert "at most 5 records" in refusal_of(lines)
    assert "archive is damaged" in refusal_of(data=b"date,loser\n")
    assert "archive is damaged" in refusal_of(data=gzip.compress(b"{}" * 999)[:20])
    monkeypatch.setattr(archive_limits, "MOST_UNPACKED", 1000)
    assert "100 MB when unpacked" in refusal_of(data=gzip.compress(b" " * 1001))

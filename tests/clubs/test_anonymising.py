"""After anonymising, nothing of the club shows the name, and no other club is touched."""

import gzip
import io
import zipfile

import pytest
from django.apps import apps
from django.contrib.admin.models import LogEntry
from django.db import DatabaseError, connection, models, transaction
from django.test import Client

from clubs.base.club_rows import paths_to_club, rows_of
from clubs.models import Club, Membership, Merge, Player, User
from clubs.people import notes
from games.models import Entry
from leagues.money.models.ledger import Voucher
from leagues.settlement.verifying import differences
from leagues.tournaments.recounts import note_recount
from tests.access import table
from tests.pub import Api, committed
from tests.whole_club import whole_club

# Text that the program writes, or that is checked for its form. All other text is typed freely.
NOT_FREE = {
    *("fingerprint", "digest", "kind", "language", "endpoint", "p256dh", "auth", "cause", "host"),
    *("failure", "card_salt", "keeper", "version", "terms", "hand", "unit", "absence_unit"),
    *("code", "iban", "bic", "state", "dice", "kept", "timezone", "device"),
}


def anonymise(pub, name):
    assert pub.owner.post(f"players/{pub.ids[name]}/anonymise/").status_code == 200


def browser_of(user):
    browser = Client()
    browser.force_login(user)
    return browser


def write_everywhere(club, text):
    """A new free-text field is filled by itself, and fails the test until it is blanked."""
    for model in paths_to_club().keys() - {Player, Merge}:
        for field in model._meta.fields:
            is_text = isinstance(field, models.CharField | models.TextField) and not field.choices
            if is_text and field.name not in NOT_FREE:
                for number, row in enumerate(rows_of(model, club.id)):
                    stored = models.QuerySet(model).filter(pk=row.pk)
                    stored.update(**{field.name: f"{text} {number}"})


def unpacked(answer):
    content = answer.getvalue()
    if content.startswith(b"PK"):
        with zipfile.ZipFile(io.BytesIO(content)) as workbook:
            content = b"".join(map(workbook.read, workbook.namelist()))
    elif content.startswith(b"\x1f\x8b"):
        content = gzip.decompress(content)
    return content.decode(errors="replace").lower()


def test_no_page_answer_export_or_archive_shows_the_name(db):
    pub, ids = whole_club("Zum Anker")
    admin = browser_of(pub.owner.user)
    form = {"name": "Annegret", "nicknames": "Gretel", "active": "on"}
    admin.post(f"/admin/clubs/player/{ids['A']}/change/", form, follow=True)
    admin.post(
        "/admin/clubs/period/add/", {"player": ids["A"], "starts_on": "2020-01-01"}, follow=True
    )
    # Her account lives on in another club, and a phone of hers joined by the table's link.
    account = User.objects.create_user("annegret.k", password="a password")
    Membership.objects.create(club=pub.club, user=account, role="owner", player_id=ids["A"])
    Membership.objects.create(club=Club.objects.create(name="X"), user=account, role="member")
    Api().post("auth/join/", {"code": ids["code"], "name": "Gretel"})
    penalty = {"type": "penalty", "player": ids["B"], "note": "Annegrets Würfel"}
    ids["game"] = str(pub.game("AB").id)
    entries = f"games/{ids['game']}/entries/"
    Api(account).create(entries, **penalty, id=ids["club"])
    Api(account).create(entries, type="amend", entry=ids["club"], **{"with": penalty})
    Api(account).create(entries, type="result", loser=ids["B"])
    write_everywhere(pub.club, "für ANNEGRET und Gretel")
    with committed():
        for tournament in pub.club.tournaments.all():
            note_recount(pub.club.id, tournament.id)

    def showing():
        asked = [row[0] for row in table.API + table.PAGES + table.ADMIN if row[0][:4] == "GET "]
        asked += [f"GET /admin/{label.replace('.', '/')}/" for label in table.ADMIN_MODELS]
        asked += ["GET /admin/games/game/{game}/change/"]
        paths = [each[4:].format(**ids) for each in asked]
        answers = {p: unpacked((admin if p[0] == "/" else pub.owner).get(p)) for p in paths}
        stored = {m: str(list(m._base_manager.values())).lower() for m in apps.get_models()}
        stored[User] = stored[User].replace("annegret.k", "")
        everything = answers | stored
        return {key for key, text in everything.items() if "annegret" in text or "gretel" in text}

    assert "annegret" in unpacked(pub.owner.get(f"clubs/{pub.id}/archive/"))
    anonymise(pub, "A")
    assert " ".join(sorted(map(str, showing()))) == ""
    assert list(differences(pub.club.id)) == []


def test_only_this_players_names_go_and_the_owner_is_shown_where(pub):
    player = pub.add_player("Jörg", nicknames=["Der Lange"])
    pub.add_player("Jörg Berg")
    notes = {
        "JÖRGS Glas, nicht Jörgensens": "… Glas, nicht Jörgensens",
        "Jo\u0308rg <b>kam</b>": "… <b>kam</b>",
        "der_lange und Jörg Berg": "… und Jörg Berg",
    }
    for note in notes:
        pub.owner.create("incomes/", club=pub.id, amount=1, note=note)
    found = pub.owner.read(f"players/{player.id}/mentions/")["results"]
    assert [one["text"] for one in found if one["stays"]] == ["Jörg Berg"]
    assert len(found) == 4
    chosen = {"action": "anonymise", "_selected_action": player.id}
    assert "&lt;b&gt;kam" in browser_of(pub.owner.user).post("/admin/clubs/player/", chosen).text
    cursor = pub.owner.read(f"clubs/{pub.id}/changes/")["cursor"]
    anonymise(pub, "Jörg")
    assert {row["note"] for row in pub.owner.read("incomes/")["results"]} == set(notes.values())
    listed = pub.owner.read(f"clubs/{pub.id}/changes/", after=cursor)["results"]
    assert [change["kind"] for change in listed].count("income") == 3


def test_another_clubs_admin_history_stays(pub, other_pub, admin_client):
    pub.add_player("Jo")
    for name in ("Johanna", "Jo"):
        player = other_pub.add_player(name)
        admin_client.post(
            f"/admin/clubs/player/{player.id}/change/", {"name": name, "active": "on"}
        )
    anonymise(pub, "Jo")
    assert sorted(LogEntry.objects.values_list("object_repr", flat=True)) == ["Jo", "Johanna"]


def test_the_database_lets_only_a_note_change(pub):
    pub.game("AB", "A result")
    pub.owner.create("incomes/", club=pub.id, amount=1, note="Spende")
    other_loser = Entry.objects.get().data | {"loser": pub.ids["B"]}
    for model, change in [(Entry, {"data": other_loser}), (Voucher, {"note": "", "amount": 2})]:
        with pytest.raises(DatabaseError, match="only grow"), transaction.atomic():
            models.QuerySet(model).update(**change)


def test_a_members_own_data_has_the_notes_that_name_them(pub):
    pub.add_player("Jörg")
    pub.owner.create("incomes/", club=pub.id, amount=1, note="Spende von Jörg")
    assert "spende von jörg" in unpacked(Api(pub.user("member", "Jörg")).post("auth/data/"))


def test_the_search_of_notes_reads_the_log_by_its_index(pub):
    pub.game("AB", "A 654, B 221")
    noted = Entry.objects.filter(notes.HOLDS_A_NOTE, game__club=pub.club)
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            # It would rather scan a table this small.
            cursor.execute("SET LOCAL enable_seqscan = off")
        assert "noted_entries" in noted.explain()


@pytest.mark.parametrize("way", ["page", "api"])
def test_a_name_that_an_earlier_release_left_in_a_note_is_taken_out(pub, way):
    route = f"players/{pub.ids['A']}/anonymise/"
    assert pub.owner.post(route, {"former_name": "Jörg"}).status_code == 400
    anonymise(pub, "A")
    penalty = {"type": "penalty", "player": pub.ids["B"], "note": "Jörgs Glas"}
    pub.owner.create(f"games/{pub.game('BC').id}/entries/", **penalty)
    if way == "page":
        owner, path = browser_of(pub.owner.user), f"/clubs/{pub.id}/members/"
        link = f"{path}{pub.ids['A']}/anonymise/"
        assert link in owner.get(path).text
        assert "Jörgs Glas" in owner.post(link, {"former_name": "Jörg", "shown": "Jo"}).text
        owner.post(link, {"former_name": "Jörg", "shown": "Jörg"})
    else:
        assert pub.treasurer.post(route, {"former_name": "Jörg"}).status_code == 403
        assert pub.owner.post(route, {"former_name": "Jörg"}).json()["name"] == "Anonymous 1"
    assert Entry.objects.get().data["note"] == "… Glas"

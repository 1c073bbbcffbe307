"""The operator's notices, the list of what is stored, and a member's own data."""

import json

from django.apps import apps
from django.conf import settings as configured

from clubs.models import Player
from schocken_site.privacy.stored import STORED
from tests.web.reading import text_of
from tests.whole_club import whole_club


def test_without_notices_no_page_links_to_any(client, db):
    assert b"<footer" not in client.get("/sign-in/").content
    assert client.get("/legal/").status_code == 404


def test_the_notices_are_text_and_one_tap_from_every_page(client, pub, settings):
    settings.LEGAL_NOTICE = "Müller & <Söhne>\nAm Markt 1\n\nwirt@example.org"
    settings.PRIVACY_NOTICE = "Verantwortlich ist der Wirt."
    public = pub.owner.create("public-links/", club=pub.id)["url"]
    for path in ("/sign-in/", public, "/no/such/page/"):
        page = client.get(path).content.decode()
        assert 'href="/legal/"' in page
        assert 'href="/privacy/"' in page
    page = client.get("/legal/").content.decode()
    assert "Müller &amp; &lt;Söhne&gt;<br>Am Markt 1" in page
    assert 'href="mailto:wirt@example.org"' in page
    assert "Verantwortlich ist der Wirt. What is stored" in text_of(client.get("/privacy/"))


def test_the_list_covers_every_table_and_names_every_cookie(client, db):
    covered = {name for kind in STORED for name in kind.covers.split()}
    # Django's lists of models and permissions hold nothing about anybody.
    ours = [m for m in apps.get_models() if m._meta.app_label not in ("auth", "contenttypes")]
    names = {
        m: {m._meta.label, m.__module__.split(".models")[0]} for m in ours if not m._meta.proxy
    }
    assert [model for model in names if not names[model] & covered] == []
    assert covered <= set().union(*names.values())
    said = text_of(client.get("/privacy/"))
    for kind in ("SESSION", "CSRF", "LANGUAGE"):
        assert f"({getattr(configured, f'{kind}_COOKIE_NAME')})" in said


def test_a_members_own_data_is_all_of_theirs_and_nobody_elses(other_pub):
    pub, ids = whole_club("Zum Anker")
    anna = pub.member
    Player.objects.filter(id=ids["guest"]).update(merged_into=ids["A"])
    answer = anna.post("auth/data/")
    assert "attachment" in answer["Content-Disposition"]
    text = answer.getvalue().decode()
    data = json.loads(text)
    (club,) = data["clubs"]
    assert data["account"]["username"] == anna.user.username
    assert {row["name"] for row in club["player"]} == {"A", "Gast"}
    assert [row["id"] for row in club["fine"]] == [ids["fine"]]
    assert ids["payment"] in [row["id"] for row in club["voucher"]]
    assert {row["player"] for row in club["roll"]} == {ids["A"]}
    assert {row["data"]["player"] for row in club["entry"]} == {ids["A"]}
    assert all(ids["A"] in (row["debtor"], row["creditor"]) for row in club["ledgerentry"])
    assert club["ledgerentry"]
    assert club["period"] == []
    for secret in (anna.user.password, other_pub.id, pub.owner.user.username, ids["expense"]):
        assert secret not in text

    booked = json.loads(pub.owner.post("auth/data/").getvalue())["clubs"][0]
    assert ids["expense"] in [row["id"] for row in booked["voucher"]]
    assert (booked["player"], booked["roll"]) == ([], [])
    assert "digest" not in booked["invitation"][0]
    assert [anna.post("auth/data/").status_code for _ in range(5)] == [200] * 4 + [429]

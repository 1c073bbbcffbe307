from django.urls import reverse
from playwright.sync_api import expect

from tests.leagues.tournaments.test_entry_lists import entered, tournament_of
from tests.web.browsing import check_page


def test_a_list_from_a_chat_is_mended_entered_and_taken_back(pub, phone):
    _path, tournament = tournament_of(pub)
    url = reverse("web:tournament_add_entrants", args=[pub.id, tournament])
    page = phone(pub.user("owner"), locale="de-DE")
    page.goto(url)
    page.locator("[name=names]").fill("Teilnehmer:\n3 Carla; Rot\n✅ Drik\nAnna, Bert, Cem\nUwe")
    page.locator("#look").click()
    page.get_by_role("button", name="Mehrere Personen").click()
    expect(page.locator("[name=store]")).to_contain_text("6 Personen")
    page.get_by_label("Name in Zeile 3").fill("Dirk")
    page.keyboard.press("Tab")
    page.locator(".pasted-line select").last.select_option("ignore")
    expect(page.locator("[name=store]")).to_contain_text("5 Personen")
    check_page(page, "entry-list")
    page.locator("[name=store]").click()
    expect(page.locator(".notice.success")).to_be_visible()
    assert entered(pub, tournament) == ["Anna", "Bert", "Carla", "Cem", "Dirk"]

    page.goto(url)
    page.once("dialog", lambda dialog: dialog.accept())
    page.locator("[name=take_back]").click()
    expect(page.get_by_text("Die Liste wurde zurückgenommen.")).to_be_visible()
    assert entered(pub, tournament) == []

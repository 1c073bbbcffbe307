"""Online play on phones: practice from the front page, and one game in three browsers."""

import pytest
from playwright.sync_api import TimeoutError, expect

from games.models import Game
from tests.leagues.luck.conftest import nothing_loaded  # noqa: F401
from tests.leagues.online.afar import Afar, load_dice, switch_on
from tests.pub import Pub
from tests.web.browsing import check_page

GERMAN = {"locale": "de-DE"}


@pytest.fixture
def pub(transactional_db):
    pub = switch_on(Pub("Zum Anker", ["Anna", "Hans-Joachim von Ribbeck-Havelland"]))
    pub.club.house_rules = {"format": "single", "mats": 5}
    pub.club.save()
    return pub


def tap(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def test_a_newcomer_practises_with_one_tap_from_the_front_page(pub, phone, monkeypatch, settings):
    settings.PREPARES_ODDS = False
    faces = load_dice(monkeypatch)
    page = phone(pub.phones["Anna"].user, **GERMAN)
    page.goto(f"/clubs/{pub.id}/online/")
    check_page(page, "online-lobby")
    page.goto(f"/clubs/{pub.id}/")
    tap(page, "Üben")
    faces += [6, 6, 1, 2, *[1, 1, 4] * 2]
    tap(page, "Würfeln")
    tap(page, "Sechsen drehen")
    tap(page, "6")
    expect(page.locator("#throw")).to_be_enabled()
    page.locator('[data-fell="1"]').click()
    expect(page.locator("#throw")).to_be_disabled()
    tap(page, "6")
    check_page(page, "online-keeping")
    tap(page, "Weiterwürfeln")
    expect(page.locator("#own-turn")).to_contain_text("Schock 2")
    expect(page.locator("#advice")).to_have_text("Das war die beste Wahl.")
    # The computers may throw again, and then get the same.
    faces += [4] * 20
    tap(page, "Stehen lassen")
    expect(page.locator("#why")).to_contain_text("Anna hatte den niedrigsten Wurf: Schock 2.")
    check_page(page, "online-why")
    faces[:] = [2, 2, 1, 1, 1, 1, 6, 5, 4]
    tap(page, "Würfeln")
    tap(page, "Stehen lassen")
    expect(page.locator("#tray")).to_contain_text("Anna hat das Spiel verloren.")


def test_no_button_shows_before_the_script_that_it_needs(pub, phone, monkeypatch, settings):
    settings.PREPARES_ODDS = False
    load_dice(monkeypatch).extend([6, 6, 1])
    page, late = phone(pub.phones["Anna"].user, **GERMAN), []
    page.goto(f"/clubs/{pub.id}/")
    page.route("**/keeping.js", lambda route: late.append(route))
    tap(page, "Üben")
    with pytest.raises(TimeoutError):
        page.get_by_role("button", name="Würfeln").click(timeout=1000)
    late.pop().continue_()
    tap(page, "Würfeln")
    expect(page.locator("#turn-sixes")).to_be_visible()


def test_three_browsers_play_a_game_that_counts_to_its_end(pub, phone, monkeypatch):
    faces = load_dice(monkeypatch)
    anna = phone(pub.user("scorekeeper", "Anna"), **GERMAN)
    anna.goto(f"/clubs/{pub.id}/online/")
    anna.get_by_label("Die Spiele zählen").check()
    tap(anna, "Tisch aufmachen")
    link = anna.locator("#table-link").input_value()
    hans, guest = phone(list(pub.phones.values())[1].user, **GERMAN), phone(**GERMAN)
    hans.goto(link)
    tap(hans, "Platz nehmen")
    guest.goto(link)
    check_page(guest, "online-link")
    guest.get_by_label("Dein Name").fill("Uli")
    tap(guest, "Platz nehmen")
    expect(anna.locator("#people .presence.on")).to_have_count(3)
    check_page(anna, "online-people")
    tap(guest, "Spiel starten")

    faces += [4, 2, 1, 5, 1, 6, 5, 4, 3, 2, 2, 4, 3, 3]
    anna.get_by_role("button", name="Würfeln").dblclick()
    tap(anna, "1")
    tap(anna, "Weiterwürfeln")
    expect(anna.locator("#own-turn")).to_contain_text("Schock 5")
    anna.reload()
    tap(anna, "Stehen lassen")
    tap(hans, "Würfeln")
    tap(hans, "Stehen lassen")
    tap(guest, "Würfeln")
    tap(guest, "Weiterwürfeln")
    expect(guest.locator(".cup")).to_have_count(3)
    expect(hans.get_by_role("button", name="Aufdecken")).to_be_enabled()
    check_page(hans, "online-lifting")
    for page in (anna, hans, guest):
        tap(page, "Aufdecken")
    for page in (anna, hans, guest):
        expect(page.locator("#tray")).to_contain_text("Uli hat das Spiel verloren.")
    check_page(guest, "online-end")
    assert Game.objects.get().loser.name == "Uli"


def test_the_clubs_table_offers_undo_only_for_real_dice(pub, phone, monkeypatch):
    real, virtual = pub.players
    game = Afar(pub, load_dice(monkeypatch), [real, virtual], [virtual], "open")
    pub.club.evenings.update(date=pub.club.today())
    game.do("entries", real, type="hand", dice=[6, 5, 4], throws=1)
    page = phone(pub.scorekeeper.user)
    page.goto(f"/clubs/{pub.id}/table/")
    expect(page.locator("#undo")).to_be_visible()
    game.throw(virtual, "221")
    expect(page.locator("#undo")).to_be_hidden()

"""Browsers that follow a really running site, where requests wait."""

import shutil
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.operations.phones import OWNER, Club, Phone
from tests.operations.processes import Install, Site
from tests.servers import wait_for
from tests.web.conftest import PHONE, chromium_builds

pytestmark = [pytest.mark.processes, pytest.mark.browser]
# Less than a wait lasts, so only a wake-up can bring the news in time.
WOKEN = {"timeout": 20_000}
HIDE = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


@pytest.fixture
def chromium():
    """It ends with the test, because a thread can run only one Playwright."""
    with chromium_builds() as started:
        yield started


def is_waiting(request):
    return "prefer" in request.headers


@pytest.fixture
def site(sqlite_original):
    with Install() as install:
        shutil.copytree(sqlite_original, install.data)
        yield Site(install).start()


@pytest.fixture
def page(site, chromium):
    with chromium("chromium-headless-shell").new_context(**PHONE, base_url=site.url) as context:
        page = context.new_page()
        page.goto("/sign-in/")
        page.fill("[name=username]", OWNER["username"])
        page.fill("[name=password]", OWNER["password"])
        with page.expect_navigation():
            page.press("[name=password]", "Enter")
        yield page


def test_the_tv_is_woken_stops_while_hidden_and_outlasts_a_restart(site, page):
    club = Club(Phone(site).sign_in())
    game, rolls = club.start_game(), club.rolls()

    def shows(version):
        facts = page.locator("#table-facts")
        wait_for(lambda: f'"version":{version},' in facts.text_content(), "the move", seconds=20)

    with page.expect_request(is_waiting):
        page.goto(f"/clubs/{club.id}/tv/?game={game.split('/')[1]}&follow=1")
    club.phone.create(f"{game}rolls/", rolls[0])
    shows(1)
    # No service announces this one. The gateway finds it.
    club.phone.ask("PATCH", f"players/{club.ids['A']}/", b'{"name": "Annegret"}')
    with page.expect_request(is_waiting):
        expect(page.locator("#board")).to_contain_text("Annegret", **WOKEN)
        page.evaluate(HIDE, False)

    with page.expect_event("requestfailed", is_waiting, **WOKEN):
        page.evaluate(HIDE, True)
    club.phone.create(f"{game}rolls/", rolls[1])
    page.evaluate(HIDE, False)
    shows(2)

    site.stop()
    expect(page.locator("#no-signal")).to_be_visible()
    site.start()
    club.phone.create(f"{game}rolls/", rolls[2])
    shows(3)
    expect(page.locator("#no-signal")).to_be_hidden()


def test_the_desk_the_hall_and_a_card_are_woken(site, page):
    club = Club(Phone(site).sign_in())
    stage = {"kind": "points", "table_size": 3, "sessions": 1, "games": 1}
    new = {"club": club.id, "name": "Cup", "date": "2020-01-01", "stages": [stage]}
    cup = f"tournaments/{club.phone.create('tournaments/', new)['id']}/"
    club.phone.create(f"{cup}entrants/", {"text": "Xaver\nYvonne\nZeno"})
    table = f"tables/{club.phone.create(f'{cup}draw/', {'seed': 1})['tables'][0]['id']}/"
    game = club.phone.create(f"{table}games/", {})
    addresses = {
        f"/clubs/{club.id}/{cup}": "[data-live]",
        club.phone.post(f"{cup}links/", {"public": True}).json()["public"]: "[data-live]",
        club.phone.read(f"{table}card/")["url"]: "#summary",
    }
    shown = {}
    for address, parts in addresses.items():
        tab = page.context.new_page()
        with tab.expect_request(is_waiting):
            tab.goto(urlsplit(address).path)
        live = tab.locator(parts)
        shown[live] = live.all_text_contents()
        expect(live).to_have_text(shown[live])

    result = {"type": "result", "loser": game["players"][0]}
    club.phone.create(f"games/{game['id']}/entries/", result)
    for parts, before in shown.items():
        expect(parts).not_to_have_text(before, **WOKEN)

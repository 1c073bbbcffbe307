"""Debian's WebKit and Firefox, which Playwright cannot drive: it needs builds of its own."""

import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By

from clubs.auth.invitations import invite
from clubs.models import Invitation
from games.models import Game
from tests.servers import need, wait_for
from tests.web.reception import Reception
from tests.web.scoring import NO_PAUSES, QUEUE, SAVED

THUMB = Path(__file__).with_name("thumb.js").read_text()

pytestmark = pytest.mark.browser


@contextmanager
def firefox(monkeypatch):
    options = webdriver.FirefoxOptions()
    options.binary_location = need("firefox-esr")
    options.add_argument("-headless")
    # Without names it reaches nothing but the test's own address.
    options.set_preference("network.dns.disabled", True)
    options.set_preference("intl.accept_languages", "en-GB")
    with webdriver.Firefox(options, webdriver.FirefoxService(need("geckodriver"))) as browser:
        yield browser


@contextmanager
def webkit(monkeypatch):
    service = need("WebKitWebDriver")
    screen = subprocess.Popen([need("Xvfb"), "-displayfd", "1"], stdout=subprocess.PIPE, text=True)
    with screen:
        try:
            monkeypatch.setenv("DISPLAY", f":{screen.stdout.readline().strip()}")
            monkeypatch.setenv("LANGUAGE", "en_GB")
            monkeypatch.setenv("WEBKIT_DISABLE_COMPOSITING_MODE", "1")
            with webdriver.WebKitGTK(service=webdriver.WebKitGTKService(service)) as browser:
                yield browser
        finally:
            screen.terminate()


@pytest.mark.parametrize("engine", [webkit, firefox])
def test_a_phone_joins_plays_a_game_and_goes_on_through_a_reload_without_signal(
    engine, machine_clock, live_server, transactional_db, pub, monkeypatch, settings
):
    """These browsers cannot be given the suite's clock, so the server takes the machine's."""
    settings.ALLOWED_HOSTS = ["127.0.0.1"]
    code = invite(None, Invitation(club=pub.club, role="scorekeeper")).code

    def value_of(expression):
        return browser.execute_script(f"return {expression}")

    def thumb(*actions):
        for action, *details in actions:
            browser.execute_script(
                f"return thumb.{action}(...arguments).then(() => {{}})", *details
            )

    def open_table():
        browser.get(f"{site}/clubs/{pub.id}/table/")
        # WebKit's driver may return before the page's scripts have run.
        wait_for(lambda: browser.find_elements(By.CSS_SELECTOR, "#seat-list button"), "the scripts")
        browser.execute_script(NO_PAUSES + THUMB)

    with Reception(live_server.url) as reception, engine(monkeypatch) as browser:
        # Longer than the thumb waits, so that it can say what it missed.
        browser.set_script_timeout(120)
        site = reception.url.replace("localhost", "127.0.0.1")
        browser.get(f"{site}/join/{code}/")
        browser.find_element(By.CSS_SELECTOR, ".hero button").click()
        wait_for(lambda: "/clubs/" in browser.current_url, "the club's page")
        open_table()
        thumb(("seats", None, ["A", "B"]), ("hand", "A", "221"), ("hand", "B", "111"))
        thumb(("round", "B", "A", "all"), ("half", "A"))
        wait_for(lambda: value_of(QUEUE) == [], "the first game to arrive")
        wait_for(lambda: value_of(f"({SAVED})()"), "the page to be saved")

        reception.state = "none"
        thumb(("next", "A"), ("half", "B"))
        open_table()
        thumb(("half", "B"))
        assert (len(value_of(QUEUE)), Game.objects.count()) == (3, 1)
        reception.state = "good"
        wait_for(lambda: value_of(QUEUE) == [], "the second game to arrive")
        assert "B loses" in browser.find_element(By.ID, "summary").text

    games = Game.objects.order_by("number").values_list("loser__name", "version")
    assert list(games) == [("A", 4), ("B", 2)]

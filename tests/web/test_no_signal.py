from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.utils import timezone
from playwright.sync_api import expect

from games.models import Game
from leagues.money.models import Fine, FineType
from tests.servers import wait_for
from tests.web.browsing import check_page
from tests.web.scoring import (
    all_is_sent,
    at_saved_table,
    at_table,
    button,
    game_tonight,
    logged,
    lose_signal,
    offered,
    shows,
    tap,
    waiting,
)


@pytest.fixture
def open_table(phone, pub, reception):
    return lambda: at_saved_table(phone, pub, reception)


def test_an_evening_goes_on_through_a_reload_and_arrives_once(open_table, reception, pub):
    FineType.objects.create(club=pub.club, name="Late", amount=50)
    first = game_tonight(pub)
    page = open_table()
    lose_signal(page, reception)
    tap(
        page,
        "A: Lost the half",
        "C: Lost the half",
        "Undo",
        "A: Lost the half",
        "Next game",
        "Fine",
        "Late 0.50 €",
        "B",
    )

    pub.add_player("Unheard of")
    assert "Unheard of" not in page.reload().text()
    tap(page, "C: Lost the game", "Seats")
    page.get_by_role("textbox").fill("Gast")
    tap(page, "Add", "Play", "Gast: Lost the half")
    page.goto("/")
    expect(waiting(page)).to_have_text(
        [
            "Game 1: A lost the half",
            "Game 1: C lost the half",
            "Game 1: Undo “C lost the half”",
            "Game 1: A lost the half",
            "Game 2 begins, A leads",
            "B: Late",
            "Game 2: C lost the game",
            "Gast is a guest",
            "Game 3 begins, C leads",
            "Game 3: Gast lost the half",
        ]
    )
    check_page(page, "table-offline")
    assert (Game.objects.count(), logged(first)) == (1, [])

    reception.state = "good"
    shows(page, "Gast lost half 1.")
    expect(waiting(page)).to_have_count(0)
    games = Game.objects.order_by("number").values_list("starter__name", "loser__name", "version")
    assert list(games) == [("A", "A", 4), ("A", "C", 1), ("C", None, 1)]
    assert Fine.objects.get().player.name == "B"


def test_the_browser_is_asked_to_keep_what_has_to_wait(phone, pub, reception):
    game_tonight(pub)
    page = at_table(phone, pub, base_url=reception.url)
    page.evaluate("""() => {
      const persist = navigator.storage.persist.bind(navigator.storage);
      window.asked = 0;
      navigator.storage.persist = () => (window.asked++, persist());
    }""")
    tap(page, "A: Lost the half")
    all_is_sent(page)
    assert page.evaluate("asked") == 0
    lose_signal(page, reception)
    tap(page, "B: Lost the half", "A: Lost the final")
    expect(page.get_by_text("Only this phone has it.")).to_be_visible()
    wait_for(lambda: page.evaluate("asked") == 1)


def test_the_phone_knows_a_final_and_the_end_of_a_game(open_table, reception, pub):
    first = game_tonight(pub, text="C half")
    pub.owner.patch(f"clubs/{pub.id}/", {"house_rules": {"format": "single"}})
    page = open_table()
    lose_signal(page, reception)
    tap(page, "A: Lost the half")
    expect(offered(page)).to_have_text(["A", "C"])
    tap(page, "C: Lost the final")
    expect(page.locator("#ahead")).to_contain_text("C loses")
    expect(offered(page)).to_have_count(0)
    tap(page, "Undo")
    expect(offered(page)).to_have_text(["A", "C"])

    tap(page, "A: Lost the final", "B: Lost the game")
    expect(page.locator("#ahead")).to_contain_text("B loses")
    expect(page.locator("#unsure")).to_be_hidden()
    reception.state = "good"
    shows(page, "B loses")
    first.refresh_from_db()
    assert first.loser.name == "A"


def test_the_phone_says_when_it_cannot_know_the_end(open_table, reception, pub):
    game = game_tonight(pub, "AB", "A half")
    page = open_table()
    lose_signal(page, reception)
    tap(page, "Hands", *"221", *"111")
    expect(page.locator("#unsure")).to_be_visible()
    expect(button(page, "Next game")).to_have_count(0)
    said = []
    page.once("dialog", lambda notice: (said.append(notice.message), notice.accept()))
    tap(page, "Seats", "Play", "Close")
    assert "cannot tell whether game 1 is over" in said[0]

    tap(page, "Losers", "A: Lost the game", "Next game", "Hands", *"654", *"221", *"653")
    check_page(page, "table-who-threw")
    tap(page, "B")
    all_is_sent(page, reception)
    assert logged(game, "type") == [("half",), ("hand",), ("hand",)]
    throwers = logged(Game.objects.get(number=2), "player")
    assert throwers == [(pub.ids[name],) for name in "ABB"]


def test_a_page_saved_last_week_begins_a_new_evening(open_table, reception, pub, today_is):
    game_tonight(pub, text="B result")
    page = open_table()
    lose_signal(page, reception)
    today_is(pub.club.today() + timedelta(days=7))
    page.clock.set_system_time(timezone.now())
    tap(page, "Next game")
    reception.state = "good"
    shows(page, "B has up to 3 throws")
    dates = [evening.date for evening in pub.club.evenings.all()]
    assert dates == [pub.club.today(), pub.club.today() - timedelta(days=7)]


def test_a_saved_page_takes_nothing_for_last_weeks_game_unasked(
    open_table, reception, pub, today_is
):
    old = game_tonight(pub)
    page = open_table()
    lose_signal(page, reception)
    today_is(pub.club.today() + timedelta(days=7))
    page.clock.set_system_time(timezone.now())
    page.reload()
    expect(page.locator("#left-over")).to_contain_text("11 December 2026")
    expect(offered(page)).to_have_count(0)
    check_page(page, "table-left-over")
    tap(page, "Go on with that game")
    expect(offered(page)).to_have_count(3)
    page.reload()
    tap(page, "Start a game", "Play", "B: Lost the game")
    all_is_sent(page, reception)
    assert (logged(old), Game.objects.get(loser__name="B").evening.date) == ([], pub.club.today())


def test_a_signal_that_carries_nothing_counts_as_none(open_table, reception, pub):
    game = game_tonight(pub)
    page = open_table()
    reception.state = "stuck"
    tap(page, "A: Lost the half")
    page.reload()
    tap(page, "A: Lost the half")
    expect(waiting(page)).to_have_count(2)
    reception.state = "good"
    shows(page, "A loses")
    assert logged(game, "type") == [("half",), ("half",)]


def answer_is_lost(route):
    route.fetch()
    route.abort()


def hotspot_answers(route):
    route.fulfill(content_type="text/html", body="<h1>Welcome to our Wi-Fi</h1>")


def answers(status, **body):
    return lambda route: route.fulfill(status=status, headers={"x-staged": "1"}, **body)


MISHAPS = [
    answer_is_lost,
    hotspot_answers,
    answers(500, content_type="text/html", body="Oops"),
    answers(511, content_type="text/html", body="Sign in to the Wi-Fi"),
    answers(403, content_type="text/html", body="Accept our terms"),
    answers(200, json={"captive": True}),
    answers(503, json={"errors": [{"code": "busy", "detail": "Busy.", "attr": None}]}),
]


def test_an_entry_without_a_real_answer_is_sent_again_and_stored_once(phone, pub):
    game = game_tonight(pub)
    page = at_table(phone, pub)
    ahead = [*MISHAPS, lambda route: route.continue_()]
    page.route("**/entries/", lambda route: ahead.pop(0)(route))
    tap(page, "B: Lost the half")
    wait_for(lambda: page.evaluate("dispatchEvent(new Event('online'))") and not ahead)
    all_is_sent(page)
    shows(page, "B lost half 1.")
    expect(page.locator("#refused")).to_be_hidden()
    assert logged(game, "type") == [("half",)]


def test_an_entry_that_the_server_always_fails_on_can_be_set_aside(phone, pub):
    game_tonight(pub)
    page = at_table(phone, pub)
    page.route("**/entries/", answers(500, body="Oops"))
    tap(page, "B: Lost the half", "Set aside")
    expect(page.locator("#refused")).to_contain_text("HTTP 500")
    shows(page, "A has up to 3 throws")


def test_nothing_is_dropped_when_the_sign_in_has_expired(phone, pub):
    game = game_tonight(pub)
    user = pub.user("scorekeeper")
    user.set_password("three ones")
    user.save()
    page = phone(user)
    page.goto(f"/clubs/{pub.id}/table/")
    page.route("**/*", lambda route: route.abort())
    tap(page, "C: Lost the game")
    Session.objects.all().delete()
    page.unroute("**/*")
    expect(page.get_by_text("no longer signed in")).to_be_visible()
    expect(page.get_by_role("button")).to_have_count(0)
    page.get_by_role("link", name="Sign in").click()
    expect(page.locator("#outbox")).to_contain_text("as soon as you are signed in again")
    expect(waiting(page)).to_have_text(["Game 1: C lost the game"])

    page.locator("[name=username]").fill(user.username)
    page.get_by_label("Password").fill("three ones")
    tap(page, "Sign in")
    shows(page, "C loses")
    expect(button(page, "Next game")).to_be_enabled()
    assert logged(game, "type") == [("result",)]


def test_signing_out_takes_the_saved_table_off_the_phone(open_table, reception, pub):
    game_tonight(pub)
    page = open_table()
    page.goto("/account/")
    page.once("dialog", lambda question: question.accept())
    tap(page, "Sign out")
    page.wait_for_url("**/sign-in/")
    reception.state = "none"
    page.goto(f"/clubs/{pub.id}/table/")
    expect(page.get_by_role("heading", level=1)).to_have_text("No signal")

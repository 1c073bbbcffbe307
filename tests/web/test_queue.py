"""Taps that the server has yet to answer."""

import json
import uuid
from datetime import datetime, time, timedelta

from playwright.sync_api import expect

from clubs.models import Membership
from games.models import Game
from tests.web.browsing import check_page
from tests.web.scoring import (
    all_is_sent,
    at_saved_table,
    at_table,
    button,
    game_tonight,
    has_mats,
    logged,
    lose_signal,
    offered,
    seat,
    shows,
    tap,
    under_more,
    waiting,
)


def test_every_hand_counts_on_a_slow_link_also_past_the_rounds_end(phone, pub):
    game = game_tonight(pub)
    page = at_table(phone, pub)
    tap(page, "Hands")
    page.evaluate("""() => {
      const [sending, gate] = [fetch, new Promise((open) => (window.letThrough = open))];
      window.fetch = async (url, how) => (how.method && await gate, sending(url, how));
    }""")
    page.keyboard.type("654")
    expect(page.locator("#ahead .turn")).to_have_text("B")
    page.keyboard.type("221" + "665" + "643" + "542")
    page.evaluate("letThrough()")
    shows(page, "A has 1 throw")
    has_mats(page, B=2)
    assert logged(game, "player") == [(pub.ids[name],) for name in "ABCBC"]


def test_a_thumb_that_waits_for_nothing_loses_no_tap_while_late_answers_arrive(
    phone, pub, reception
):
    game = game_tonight(pub)
    page = phone(pub.user("scorekeeper"), base_url=reception.url)
    page.goto(f"/clubs/{pub.id}/table/")
    tap(page, "Hands")
    expect(button(page, "6")).to_be_enabled()
    reception.state = "slow"
    hands = ["654", "221", "665", "643", "542", "532", "431", "652", "421"]
    for face in "".join(hands):
        page.locator(f"[data-action=face][value='{face}']").dispatch_event("click", {"detail": 1})
        page.wait_for_timeout(100)
    all_is_sent(page)
    told = [
        (pub.ids[name], list(map(int, dice))) for name, dice in zip("ABCBCAABC", hands, strict=True)
    ]
    assert logged(game, "player", "dice") == told


def test_joining_and_leaving_without_signal_change_the_losers_and_the_next_seats(
    phone, pub, reception
):
    game_tonight(pub)
    page = at_table(phone, pub, base_url=reception.url)
    lose_signal(page, reception)
    under_more(page, "Somebody joins", "D")
    under_more(page, "Somebody leaves", "B")
    expect(offered(page)).to_have_text(["A", "C", "D"])
    tap(page, "D: Lost the game", "Next game")
    all_is_sent(page, reception)
    second = Game.objects.get(number=2)
    assert (second.seating, second.starter.name) == ([pub.ids[name] for name in "ACD"], "D")


def test_a_game_without_signal_is_never_taken_for_another(phone, pub, reception):
    first, second = game_tonight(pub, text="A result"), game_tonight(pub, text="B half")
    page = at_saved_table(phone, pub, reception)
    page.get_by_role("link", name="Game 1 A lost").click()
    shows(page, "A loses")
    page.wait_for_function("() => document.querySelector('#announcer').textContent")
    lose_signal(page, reception)
    page.reload()
    shows(page, "B lost half 1.")
    expect(page.locator("#toast")).to_contain_text("Other games need signal")
    expect(page.locator("#no-signal")).to_be_visible()
    page.get_by_role("link", name="Game 1").click()
    tap(page, "Undo")
    all_is_sent(page, reception)
    assert (logged(first, "type"), logged(second, "type")[-1]) == ([("result",)], ("undo",))


def test_a_member_corrects_a_roll_that_is_stuck_on_the_phone(phone, pub, reception):
    game = game_tonight(pub)
    page = at_table(phone, pub, "member", "A", base_url=reception.url)
    lose_signal(page, reception)
    tap(page, "Rolls", *"642", "Undo", *"643")
    all_is_sent(page, reception)
    assert logged(game, "dice") == [([6, 4, 3],)]
    expect(page.locator("#undo")).to_be_hidden()


def test_a_result_that_the_dice_gave_already_is_left_out_with_its_undo(phone, pub, reception):
    game = game_tonight(pub, "AB", "A 221", format="single")
    page = at_table(phone, pub, base_url=reception.url)
    lose_signal(page, reception)
    tap(page, "Hands", *"111", "Losers", "A: Lost the game", "Undo", "Undo", "B: Lost the game")
    all_is_sent(page, reception)
    assert logged(game, "type")[-3:] == [("hand",), ("undo",), ("half",)]
    shows(page, "B loses")


def test_two_phones_begin_one_evening_by_the_clubs_clock(phone, pub, reception, today_is):
    zones = {"AB": "Pacific/Kiritimati", "CD": "Pacific/Pago_Pago"}
    pages = [at_table(phone, pub, base_url=reception.url, timezone_id=z) for z in zones.values()]
    day = pub.club.today() + timedelta(days=7)
    for page, players in zip(pages, zones, strict=True):
        lose_signal(page, reception)
        page.clock.set_system_time(datetime.combine(day, time(20), pub.club.zone))
        seat(page, players)
        page.clock.set_system_time(datetime.combine(day + timedelta(1), time(5), pub.club.zone))
        tap(page, f"{players[0]}: Lost the game", "Next game")
    today_is(day + timedelta(1))
    for page in pages:
        all_is_sent(page, reception)
    assert pub.club.evenings.get().date == day
    assert sorted(Game.objects.values_list("number", flat=True)) == [1, 2, 3, 4]


def test_a_phone_whose_clock_is_wrong_goes_by_the_servers(phone, pub):
    page = phone(pub.user("scorekeeper"))
    page.clock.set_system_time(datetime.combine(pub.club.today() - timedelta(3), time(20)))
    page.goto(f"/clubs/{pub.id}/table/")
    expect(page.locator("#announcer")).to_contain_text("The cups")
    seat(page, "AB")
    all_is_sent(page)
    assert pub.club.evenings.get().date == pub.club.today()


def test_a_queue_from_the_first_release_is_shown_and_sent(phone, pub, reception):
    evening, guest, game, entry = (str(uuid.uuid4()) for _ in range(4))
    players = [pub.ids["A"], guest]
    posts = [
        ("evenings/", {"id": evening, "club": pub.id, "date": str(pub.club.today())}),
        ("players/", {"id": guest, "club": pub.id, "name": "Uwe", "guest": True}),
        ("games/", {"id": game, "evening": evening, "players": players, "starter": guest}),
        (f"games/{game}/entries/", {"id": entry, "type": "half", "loser": guest, "version": 0}),
    ]
    storage = {f"table:{pub.id}": {"game": None, "evening": None, "names": {}, "etag": '"old"'}}
    for at, (path, body) in enumerate(posts):
        subject = game if "type" in body else body["id"]
        item = {"url": f"/api/v1/{path}", "body": body, "label": path, "at": at, "subject": subject}
        storage[f"outbox:{body['id']}"] = item
    page = at_saved_table(phone, pub, reception)
    lose_signal(page, reception)
    as_text = {key: json.dumps(value) for key, value in storage.items()}
    page.evaluate("stored => Object.assign(localStorage, stored) && null", as_text)
    page.reload()
    expect(waiting(page)).to_have_count(4)
    tap(page, "Uwe: Lost the half")
    all_is_sent(page, reception)
    shows(page, "Uwe loses")
    assert str(Game.objects.get().pk) == game


def test_a_revoked_phone_is_told_loses_its_pad_and_sends_nothing_more(phone, pub, reception):
    game = game_tonight(pub)
    page = at_saved_table(phone, pub, reception)
    lose_signal(page, reception)
    tap(page, "A: Lost the half", "B: Lost the half")
    revoked = Membership.objects.get()
    user = revoked.user
    revoked.delete()
    reception.state = "good"
    expect(page.locator("[data-shut-out=revoked]")).to_be_visible()
    expect(page.locator("#refused article li")).to_have_count(2)
    expect(page.locator("#table")).to_be_hidden()
    check_page(page, "table-revoked")

    Membership.objects.create(club=pub.club, user=user, role="scorekeeper")
    page.reload()
    shows(page, "A has up to 3 throws")
    expect(page.locator("#refused article li")).to_have_count(2)
    assert logged(game) == []


def test_what_waits_is_not_sent_under_another_sign_in(phone, pub):
    game = game_tonight(pub)
    page = at_table(phone, pub)
    page.route("**/entries/", lambda route: route.abort())
    tap(page, "A: Lost the game")
    page.context.add_cookies(phone(pub.user("scorekeeper")).context.cookies())
    page.reload()
    expect(page.locator("#refused")).to_contain_text("under another sign-in")
    page.unroute("**/entries/")
    assert logged(game) == []
    tap(page, "Send again")
    shows(page, "A loses")

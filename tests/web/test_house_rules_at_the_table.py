"""Roll-offs, breaks, sudden death and bonus rolls on the phone."""

from playwright.sync_api import expect

from tests.web.browsing import check_page
from tests.web.scoring import (
    all_is_sent,
    at_table,
    button,
    game_tonight,
    has_mats,
    logged,
    lose_signal,
    offered,
    shows,
    tap,
    under_more,
)


def choose(page, question, name):
    page.get_by_role("group", name=question).get_by_role("radio", name=name).check()


def test_a_round_waits_for_its_roll_off_and_asks_only_the_tied(phone, pub, reception):
    game = game_tonight(pub, "ABC", "A 653, B 653", tie_break="roll_off", mats=4)
    page = at_table(phone, pub, base_url=reception.url)
    tap(page, "Hands", *"432")
    shows(page, "Roll-off For the worst hand: A, B")
    expect(page.locator("#roll-off label:visible")).to_have_text(["A", "B"])
    expect(page.locator(".seat.worst .name")).to_have_text(["A", "B"])
    expect(button(page, "6")).to_have_count(0)
    check_page(page, "table-roll-off")
    choose(page, "Who lost", "B")
    tap(page, "Enter")
    has_mats(page, B=2)
    expect(page.locator("#roll-off")).to_be_hidden()

    lose_signal(page, reception)
    tap(page, *"221", *"221", *"432")
    page.get_by_text("There was a roll-off").click()
    choose(page, "Who lost", "C")
    tap(page, "Enter")
    all_is_sent(page, reception)
    has_mats(page, B=2, C=2)

    pub.play(game, "C 653, B 653")
    shows(page, "For the best hand: C, B")
    choose(page, "Who lost", "B")
    choose(page, "Who won", "C")
    tap(page, "Enter")
    has_mats(page, B=3, C=1)


def test_who_takes_a_break_keeps_the_mats_and_comes_back(phone, pub, reception):
    game = game_tonight(pub, text="A round 3")
    page = at_table(phone, pub, base_url=reception.url)
    under_more(page, "Somebody takes a break", "A")
    shows(page, "B has up to 3 throws")
    expect(page.locator("#board-top .seat").first).to_have_text("A 3 break")
    tap(page, "Rounds")
    expect(page.locator("[data-pad] button[name=loser]")).to_have_text(["B", "C"])
    tap(page, "More")
    expect(page.get_by_text("Somebody takes a break")).to_be_hidden()

    lose_signal(page, reception)
    tap(page, "Close", "B", "A is back", "A")
    all_is_sent(page, reception)
    has_mats(page, A=4, B=1)
    assert logged(game, "type")[1:] == [("pause",), ("round",), ("resume",), ("round",)]


def test_a_break_that_has_ended_by_itself_holds_nothing_up(phone, pub, reception):
    game = game_tonight(pub, text="A round 1, B round 1, C round 1, A pause", mats=3)
    page = at_table(phone, pub, base_url=reception.url)
    lose_signal(page, reception)
    tap(page, "Rounds")
    choose(page, "Who won", "C")
    tap(page, "B", "A is back", "Losers", "A: Lost the half")
    all_is_sent(page, reception)
    assert logged(game, "type")[-2:] == [("round",), ("half",)]


def test_sudden_death_is_shown_and_ends_the_game_without_signal_too(phone, pub, reception):
    game = game_tonight(pub)
    page = at_table(phone, pub, base_url=reception.url)
    under_more(page, "Time is up", "Each round's loser takes every mat")
    expect(page.locator("#board-top .sudden-death")).to_contain_text("takes every mat")
    lose_signal(page, reception)
    under_more(page, "Time is up", "This half decides the game")
    expect(page.locator(".sudden-death:visible")).to_have_count(2)
    tap(page, "Rounds", "B", "Losers", "B: Lost the half")
    expect(offered(page)).to_have_count(0)
    all_is_sent(page, reception)
    shows(page, "B loses")
    assert logged(game, "type") == [("sudden_death",), ("sudden_death",), ("round",)]


def test_sixes_in_the_third_roll_earn_a_fourth(phone, pub, reception):
    game = game_tonight(pub, text="A 532 542 ...", sixes_when="bonus_roll")
    page = at_table(phone, pub, base_url=reception.url)
    lose_signal(page, reception)
    tap(page, "Rolls", "nothing", *"663")
    expect(page.locator("#ahead .turn b")).to_have_text("A")
    all_is_sent(page, reception)
    tap(page, "1 turn a six", *"41", "Hands")
    page.get_by_role("radio", name="4th built").check()
    check_page(page, "table-bonus-roll")
    tap(page, *"511")
    shows(page, "C has up to 3 throws")
    assert logged(game, "dice", "throws")[-2:] == [([4, 1], None), ([5, 1, 1], 4)]

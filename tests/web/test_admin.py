from playwright.sync_api import expect

from tests.leagues.money.till import Till


def test_a_scorekeeper_logs_a_game_in_the_admin(phone, pub):
    page = phone(pub.user("scorekeeper"), viewport={"width": 1200, "height": 900})
    page.goto("/admin/games/evening/add/")
    page.locator("[name=date]").fill("2026-03-06")
    page.locator("[name=_save]").click()
    page.get_by_label("Seat 1").select_option(label="B")
    page.get_by_label("Seat 2").select_option(label="A")
    page.get_by_role("button", name="Start a game").click()
    expect(page.locator(".verdict")).to_have_text("It is B's turn.")

    def enter(text):
        page.locator("#play textarea").fill(text)
        page.get_by_role("button", name="Enter", exact=True).click()

    enter("B 653\nA 541 1+11")
    expect(page.get_by_role("alert")).to_contain_text("Line 2")
    enter("B 653\nA 111\nB 221\nA 111")
    expect(page.locator(".verdict")).to_contain_text("B lost the game.")
    assert Till(pub).owed() == {"B>A drink": 1}

import random
import re

import pytest
from playwright.sync_api import expect

from games import services
from games.rules.house_rules import HouseRules
from games.simulation import play_out
from tests.leagues.money.till import KITTY, LATER, Till, price
from tests.leagues.seasons.january import new_season
from tests.pub import DAY, committed
from tests.web.browsing import check_page
from tests.web.reading import url

MARKUP, LONG = "<b>O'Neil</b>", "Wolfeschlegelsteinhausenbergerdorff" + "W" * 20


@pytest.fixture
def till(transactional_db, pub):
    """Two evenings of rolls and some books, with names that could break a page."""
    till, dice = Till(pub), random.Random(3)
    for name in (MARKUP, LONG):
        pub.add_player(name)
    till.tariff(
        price("lost_game", 1, "drink", "players"),
        price("hand", 20, hand="221"),
        absence="flat",
        absence_fee=500,
        excused_fee=200,
        due_days=14,
    )
    seats = [pub.ids[name] for name in ("A", MARKUP, LONG)]
    for day in (DAY, LATER):
        rolls = play_out(HouseRules(mats=3), seats, dice)
        with committed():
            plan = services.Plan(pub.evening(day), seats, None, {"mats": 3}, rolls)
            till.game = services.start_game(None, plan)
    till.add("bank-accounts", holder=MARKUP, iban="DE02120300000000202051")
    till.opening(MARKUP, KITTY, 1250)
    till.opening(LONG, MARKUP, 3, "drink")
    till.add("transfers", amount=500, method="bank")
    steps = [{"up_to": 30, "per": 5, "amount": 50}, {"amount": 800}]
    till.late = till.add("fine-types", name=MARKUP, kind="stepped", steps=steps, per="minutes")
    till.add("fines", player=LONG, fine_type=till.late["id"], quantity=3)
    return till


def test_every_page_fits_a_phone_in_german_and_keeps_names_as_text(phone, pub, till):
    own = {"scoring": "weights", "weights": {"games_lost": -1.5}, "best_evenings": 5}
    season = new_season(pub, name=MARKUP, **own).removeprefix("seasons/")
    public = pub.owner.create("public-links/", club=pub.id, note=MARKUP)["url"].split("/")[-2]
    plain = ["leaderboard", "club_records", "evenings", "rules", "public_links", "money"]
    plain += ["cash_report", "vouchers", "conversion", "round", "tariffs", "fines", "dues"]
    pages = {name: url(pub, name) for name in plain} | {
        "player": url(pub, "player", pub.ids[MARKUP]),
        "evening": url(pub, "evening", till.evening()),
        "game": url(pub, "game", till.game.id),
        "season": url(pub, "edit_season", season),
        "public": f"/public/{public}/",
        "statement": url(pub, "statement", pub.ids[LONG]),
        "debt": f"{url(pub, 'statement', pub.ids[LONG])}?other={pub.ids[MARKUP]}&unit=drink"
        f"&first={DAY}&last={LATER}",
        "pot": f"{url(pub, 'new_tariff')}?template=pot",
        "steps": url(pub, "fine_type", till.late["id"]),
        "closing": url(pub, "closing", till.evening()),
        "drinkers": f"{url(pub, 'round')}?buyer={pub.ids[LONG]}",
    }
    page = phone(pub.user("owner", MARKUP), locale="de-DE", service_workers="block")
    for name, path in pages.items():
        assert "<b>O" not in page.goto(path).text(), name
        page.evaluate("document.querySelectorAll('details').forEach(e => e.open = 1)")
        check_page(page, name)

    page.goto(pages["leaderboard"])
    expect(page.locator(".course g text").get_by_text("<b>O'Neil</…")).to_be_visible()
    for line in page.locator(".course polyline").all():
        assert line.evaluate("line => line.points.length") == 2
    page.goto(pages["rules"])
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format="A4"))) == 1


def test_a_game_is_stepped_through_by_keyboard(phone, pub):
    game = pub.game("AB", "A 541 1+61\nB 665")
    page = phone(pub.user("member"))
    page.goto(url(pub, "game", game.id))
    rolls = page.locator("#replay .dice:visible")
    page.get_by_role("button", name="Replay roll by roll").click()
    expect(rolls).to_have_count(1)
    expect(page.get_by_text("Schock 6")).to_be_hidden()
    page.keyboard.press("Enter")
    expect(page.locator("#told")).to_have_text("A: kept 1, rolled 6 1")
    expect(page.get_by_text("Schock 6")).to_be_visible()
    check_page(page, "stepping")
    page.get_by_role("button", name="Show all").click()
    expect(rolls).to_have_count(3)


def test_the_treasurer_sets_prices_closes_the_evening_and_takes_a_payment(phone, pub):
    pub.game("ABC", "A half, A half")
    page = phone(pub.user("treasurer", "A"), locale="de-DE")
    page.goto(url(pub, "new_tariff"))
    page.get_by_label("Gültig ab").fill("2026-01-01")
    expect(page.locator(".pot")).to_be_hidden()
    page.locator("details", has=page.locator("[name=absence]")).locator("summary").click()
    expect(page.locator("[name=absence_fee]")).to_be_hidden()
    page.locator("[name=absence]").select_option("flat")
    page.locator("[name=absence_fee]").fill("2,50")
    page.locator("[data-add-line]").click()
    page.locator("[name=prices-1-event]").select_option("halves_lost")
    page.locator("[name=prices-1-amount]").fill("0,75")
    page.get_by_role("button", name="Änderungen ausprobieren").click()
    expect(page.locator("#preview")).to_contain_text("Wer eine Hälfte verliert, zahlt 0,75 €")
    page.get_by_role("button", name="Speichern").click()

    page.get_by_role("link", name="Geld").click()
    page.get_by_role("link", name="Abend abschließen").click()
    page.get_by_role("button", name="Abend abschließen").click()
    expect(page.locator("h1 .badge")).to_be_visible()

    page.get_by_role("link", name="Geld").click()
    page.get_by_role("link", name="Wer hat bezahlt?").click()
    page.get_by_role("checkbox", name="A", exact=True).check()
    page.get_by_role("button", name="Speichern").click()
    page.get_by_role("link", name="Runde ausgegeben").click()
    page.get_by_role("link", name="A 2 Getränke").click()
    page.get_by_role("button", name="Speichern").click()
    expect(page.get_by_text("Du schuldest nichts.")).to_be_visible()
    assert Till(pub).owed() == {"D>kitty cent": 250}

"""The treasurer's jobs and paying one's tab, tap by tap, in a German club of twelve."""

from datetime import date

import pytest
from playwright.sync_api import expect

from leagues.money.models import Reminder
from tests.leagues.money.till import KITTY, Till, price, result
from tests.web.browsing import check_page
from tests.web.reading import url

NAMES = [
    *("Hans-Joachim Müller-Lüdenscheidt", "Hans-Jürgen", "Annegret Kramer", "Jörg"),
    *("Friedrich-Wilhelm", "Uwe", "<b>O'Neil</b>", "Gabi"),
]
ME = NAMES[0]
SHARE_SHEET = "navigator.share = async ({ text }) => localStorage.setItem('shared', text)"


@pytest.fixture
def till(transactional_db, pub):
    till = Till(pub)
    for name in NAMES:
        pub.add_player(name)
    prices = price("lost_game", 150), price("lost_game", 1, "drink", "players")
    till.tariff(*prices, starts_on="2026-11-01", monthly_dues=500, due_days=14)
    till.add("bank-accounts", holder="Schockclub Zum Anker", iban="DE02120300000000202051")
    till.add("paypal-links", handle="Anker")
    till.opening(KITTY, KITTY, 123450, method="bank", date="2026-01-01")
    for month, name in enumerate(NAMES[:3], 8):
        till.opening(name, KITTY, 4000, date=str(date(2026, month, 1)))
    for loser in (ME, "Jörg"):
        till.play([ME, "Jörg", "Uwe"], result(loser), day=date(2026, 11, 27))
    return till


def tap(page, *steps):
    for role, name in steps:
        page.get_by_role(role, name=name, exact=True).click()


def test_the_treasurers_jobs_take_a_few_taps(phone, pub, till):
    page = phone(pub.user("owner", "Jörg"), locale="de-DE")
    page.add_init_script(SHARE_SHEET)
    page.goto(url(pub, "money"))
    for label in ("Barkasse", "Bank", "Noch offen", "Überfällig"):
        expect(page.locator(".glance").get_by_text(label)).to_be_in_viewport()

    page.get_by_role("link", name="Erinnern").first.click()
    check_page(page, "remind")
    tap(page, ("button", "Teilen"))
    expect(page.get_by_text("erinnert am 11.12.2026")).to_be_visible()
    assert f"Hallo {ME}, auf deinem Deckel stehen noch 46,50" in page.evaluate(
        "localStorage.shared"
    )
    tap(page, ("link", "Alle nacheinander erinnern"), ("button", "Teilen"))
    expect(page.get_by_role("heading", name="Hans-Jürgen erinnern")).to_be_visible()
    assert Reminder.objects.count() == 2

    tap(page, ("link", "Geld"), ("link", "Wer hat bezahlt?"))
    tap(page, *(("checkbox", name) for name in NAMES[1:7]))
    check_page(page, "who-has-paid")
    tap(page, ("button", "Speichern"))
    expect(page.get_by_text("6 Zahlungen sind gebucht, zusammen 111,50 €.")).to_be_visible()

    page.get_by_text("Etwas eintragen").click()
    page.get_by_role("link", name="Umlage").click()
    page.get_by_label("Betrag pro Kopf").fill("50")
    page.get_by_label("Wofür").fill("Moseltour")
    tap(page, ("button", "Alle oder niemand"), ("checkbox", "Gabi"))
    check_page(page, "levy")
    tap(page, ("button", "Speichern"))
    expect(page.get_by_text("Gespeichert.", exact=True)).to_be_visible()
    assert [till.owed()[f"{name}>kitty cent"] for name in ("Uwe", "Gabi")] == [5000, 500]

    split = till.add("splits", amount=8350, players=NAMES[:3], note="Essen im Anker")
    till.add("expenses", amount=1999, category="gear", creditor=ME, note="Neue Becher")
    till.add("reported-payments", player=ME, amount=2000)
    pages = {name: url(pub, name) for name in ("money", "vouchers", "cash_report", "starter_fines")}
    pages["voucher"] = url(pub, "voucher", split["id"])
    pages["member-dues"] = url(pub, "member_dues", pub.ids[ME])
    for name, path in pages.items():
        assert "<b>O" not in page.goto(path).text()
        check_page(page, f"treasurer-{name}")


def test_a_member_pays_in_two_taps_and_the_treasurer_confirms_in_one(phone, pub, till):
    page = phone(pub.user("member", ME), locale="de-DE", permissions=["clipboard-read"])
    page.goto(url(pub, "money"))
    check_page(page, "member-money")
    tap(page, ("link", "Bezahlen"))
    paypal = page.get_by_role("link", name="Mit PayPal bezahlen")
    expect(paypal).to_be_in_viewport()
    expect(paypal).to_have_attribute("href", "https://paypal.me/Anker/46.50EUR")
    check_page(page, "pay")
    page.get_by_role("button", name="Kopieren : IBAN").click()
    assert page.evaluate("navigator.clipboard.readText()") == "DE02 1203 0000 0000 2020 51"
    with page.expect_download() as saved:
        page.get_by_role("link", name="Code für die Banking-App").click()
    assert saved.value.path().read_bytes().startswith(b"\x89PNG")

    tap(page, ("button", "Ich habe bezahlt"))
    expect(page.get_by_text("sobald der Kassenwart es gesehen hat")).to_be_visible()
    assert till.owed()[f"{ME}>kitty cent"] == 4650
    treasurer = phone(pub.user("treasurer"), locale="de-DE")
    treasurer.goto(url(pub, "money"))
    treasurer.get_by_role("button", name=f"Ja : {ME}").click()
    expect(treasurer.get_by_text("Die Zahlung ist gebucht.")).to_be_visible()
    assert f"{ME}>kitty cent" not in till.owed()

    tap(page, ("link", "Meine Abrechnung"))
    page.locator(".running-tab summary").first.click()
    check_page(page, "member-statement")

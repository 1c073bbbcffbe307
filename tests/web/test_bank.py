"""A statement on the treasurer's phone."""

from datetime import date

import pytest
from playwright.sync_api import expect

from leagues.money.models import PayPalLink, Voucher
from tests.leagues.bank.banking import MEMBERS, SAMPLES, Bank, Move, camt, file_of
from tests.pub import Pub
from tests.web.browsing import check_page
from tests.web.scoring import tap


@pytest.fixture
def pub(db):
    return Pub("Zum Anker", MEMBERS)


def test_the_upload_and_one_tap_book_what_is_certain(phone, pub):
    Bank(pub)
    page = phone(pub.treasurer.user, locale="de-DE")
    page.goto(f"/clubs/{pub.id}/money/")
    page.get_by_role("link", name="Kontoauszüge").click()
    page.get_by_label("Ein neuer Auszug").set_input_files(SAMPLES / "atruvia.csv")
    tap(page, "Einlesen")
    expect(page.get_by_text("Neue Umsätze: 12.")).to_be_visible()
    check_page(page, "bank-lines")
    tap(page, "8 sichere Umsätze buchen")
    expect(page.get_by_text("8 Umsätze sind gebucht.")).to_be_visible()
    page.get_by_role("link", name="Etwas anderes").first.click()
    check_page(page, "bank-line")
    page.get_by_label("Kategorie").select_option("food")
    tap(page, "Speichern")
    for _line in range(2):
        with page.expect_navigation():
            page.get_by_role("button", name="Eine Ausgabe").first.click()
    tap(page, "1 sicheren Umsatz buchen")
    page.get_by_role("button", name="Anfangsstand").click()
    expect(page.locator("#comparison")).to_contain_text("stimmen überein")
    assert Voucher.objects.filter(category="food").count() == 1
    page.get_by_role("link", name="Erledigte Umsätze").click()
    check_page(page, "bank-done")


def test_the_columns_of_an_unknown_file_are_picked(phone, pub):
    bank, page = Bank(pub), phone(pub.treasurer.user)
    page.goto(f"/clubs/{pub.id}/money/bank/")
    rows = b"Wann;Wer;Wieviel\n02.11.2026;Anna Berg;25,00"
    page.get_by_label("A new statement").set_input_files(
        {"name": "alt.csv", "mimeType": "text/csv", "buffer": rows}
    )
    tap(page, "Read it")
    for heading, meaning in {"Wann": "date", "Wer": "name", "Wieviel": "amount"}.items():
        with page.expect_response("**/upload/"):
            page.get_by_role("combobox", name=heading).select_option(meaning)
        expect(page.locator("#status")).to_be_hidden()
    expect(page.locator(".bank-line")).to_contain_text("25.00")
    check_page(page, "bank-columns")
    assert bank.lines() == []
    tap(page, "Take these lines in")
    expect(page.get_by_text("New lines: 1.")).to_be_visible()


def test_only_a_treasurer_with_an_account_sees_statements_and_a_purpose_stays_text(pub, signed_in):
    treasurer, money = signed_in("treasurer"), f"/clubs/{pub.id}/money/"
    assert "Bank statements" not in treasurer.get(money).text
    Bank(pub)
    assert "Bank statements" not in signed_in("member").get(money).text
    file = file_of(camt([Move(date(2026, 11, 2), 2500, purpose="<b>Beitrag</b>")]))
    page = treasurer.post(f"{money}bank/upload/", {"file": file}, follow=True)
    assert "&lt;b&gt;Beitrag" in page.text
    assert "still at PayPal" not in page.text
    PayPalLink.objects.create(club=pub.club)
    assert "still at PayPal" in treasurer.get(f"{money}bank/").text
    # A line that came after the page was shown is not booked unseen.
    treasurer.post(f"{money}bank/certain/")
    assert not Voucher.objects.exists()

import re
import uuid
from collections import Counter
from datetime import date
from functools import partial

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.utils.html import escape

from clubs.models import Club
from leagues.money.models import BankAccount, Fine, FineType, Receipt, Tariff, Voucher
from tests.furnishings.money import PDF
from tests.leagues.money.till import KITTY, LATER, Till, price
from tests.pub import DAY
from tests.web.reading import send, text_of, url

IBAN = "DE02 1203 0000 0000 2020 51"
LATE = {
    "steps-up_to": ["30", "", ""],
    "steps-per": ["5", "", ""],
    "steps-amount": ["0,50", "8", ""],
}
NEW_TARIFF = {"starts_on": "2026-01-01", "absence": "nothing", "excused_percent": 0}


@pytest.fixture
def till(pub):
    return Till(pub)


@pytest.fixture
def treasurer(signed_in):
    return signed_in("treasurer")


def price_rows(*rows):
    names = ("event", "hand", "amount", "unit", "to", "DELETE")
    typed = {
        f"prices-{n}-{k}": v for n, row in enumerate(rows) for k, v in zip(names, row, strict=False)
    }
    return {"prices-TOTAL_FORMS": len(rows), "prices-INITIAL_FORMS": 0, **typed}


def test_a_member_sees_what_they_owe_and_who_owes_them(pub, till, signed_in, treasurer):
    pub.game("ABC", "A result")
    pub.game("AD", "D result")
    till.opening("A", KITTY, 1250)
    member = signed_in("member", "A")
    text = text_of(member.get(url(pub, "money")))
    assert "On your tab, A 12.50 € + 2 drinks" in text
    assert "What I owe Kitty 12.50 € B 1 drink C 1 drink Who owes me D 1 drink" in text
    assert "Payment " not in text
    assert "belongs to no player" in text_of(treasurer.get(url(pub, "pay")))

    account = url(pub, "bank_account")
    assert "no valid IBAN" in send(treasurer, account, 400, holder="Anker", iban="DE03")
    send(treasurer, account, holder="Anker", iban=IBAN)
    send(treasurer, account, holder="Anker e. V.", iban=IBAN)
    response = member.get(url(pub, "pay"))
    for line in ("Recipient Anker e. V.", IBAN, "euros 12.50", "Reference A, Zum Anker"):
        assert line in text_of(response)
    assert 'alt="QR code for a banking app"' in response.content.decode()
    send(treasurer, url(pub, "remove_bank_account"))
    assert not BankAccount.objects.exists()


def test_a_payment_sent_twice_is_booked_once(pub, till, treasurer):
    till.opening("A", KITTY, 1250)
    payment = {"sending": uuid.uuid4(), "debtor": pub.ids["A"], "unit": "cent", "amount": "2,50"}
    assert "Saved." in send(treasurer, url(pub, "payment"), **payment)
    assert "counts once" in send(treasurer, url(pub, "payment"), **payment)
    assert till.owed() == {"A>kitty cent": 1000}
    send(treasurer, url(pub, "payment"), **payment | {"amount": "1"})
    assert till.owed() == {"A>kitty cent": 900}


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"amount": "0"}, "Give an amount"),
        ({"amount": "-1"}, "Write the euros"),
        ({"amount": "9" * 5000}, "Write the euros"),
        ({"amount": "1,5", "unit": "drink"}, "whole number"),
        ({"unit": "crate"}, "valid choice"),
        ({"debtor": ""}, "two who differ"),
        ({"debtor": uuid.uuid4()}, "valid choice"),
        ({"date": "9999-12-31"}, "1900 to 2199"),
        ({"note": "\0"}, "Null characters"),
    ],
)
def test_a_bad_payment_is_refused_with_its_reason(pub, treasurer, fields, reason):
    payment = {"debtor": pub.ids["A"], "unit": "cent", "amount": "1"} | fields
    assert reason in send(treasurer, url(pub, "payment"), 400, **payment)
    assert not Voucher.objects.exists()


def test_a_round_offers_the_company_that_the_buyer_owes(pub, till, treasurer):
    pub.game("AD", "A result")
    pub.game("ABC", "A result", LATER)
    assert "A 3 drinks B" in text_of(treasurer.get(url(pub, "round")))
    page = f"{url(pub, 'round')}?buyer={pub.ids['A']}"
    ticked = sorted(map(str, treasurer.get(page).context["form"]["players"].value()))
    assert ticked == sorted([pub.ids["B"], pub.ids["C"]])
    assert "Who got a drink B C D All or none Date" in text_of(treasurer.get(page))
    assert "Choose who got a drink" in send(treasurer, page, 400)
    send(treasurer, page, players=ticked)
    assert till.owed() == {"A>D drink": 1}


def test_the_cash_report_and_a_statement_follow_the_vouchers(pub, till, treasurer):
    pub.game("AB", "A result")
    a, b, day = pub.ids["A"], pub.ids["B"], {"date": str(DAY)}
    send(treasurer, url(pub, "opening_balance"), unit="cent", amount="100", date="2025-06-01")
    drink = {"debtor": a, "creditor": b, "unit": "drink", "amount": "1"}
    send(treasurer, url(pub, "conversion"), **drink, price="3,20", **day)
    send(treasurer, url(pub, "payment"), debtor=a, unit="cent", amount="5", **day)
    send(treasurer, url(pub, "expense"), amount="12", note="Dice", **day)
    send(treasurer, url(pub, "expense"), amount="99", note="Typo", overdraw="on", **day)
    reverse = url(pub, "reverse_voucher", Voucher.objects.get(note="Typo").pk)
    assert "Expense reversed" in send(treasurer, reverse)
    assert "reversed already" in send(treasurer, reverse)

    span = {"first": "2026-01-01", "last": "2026-12-31"}
    assert (
        "Opening cash 100.00 € + Came in 5.00 € Paid in by players 5.00 € "
        "− Went out 12.00 € Other expenses 12.00 € Closing cash 93.00 €"
    ) in text_of(treasurer.get(url(pub, "cash_report"), span))
    text = text_of(treasurer.get(url(pub, "statement", a), span))
    assert "Money with the kitty Payment 01/09/2026 −5.00 € 5.00 € in credit" in text
    assert "Evening 01/09/2026 1 drink 1 drink open Lost game (game 1) · B 1 drink" in text


@pytest.mark.parametrize("first", ["2027-01-01", "0001-01-01", "soon"])
def test_bad_dates_are_shown_on_the_report(pub, treasurer, first):
    for page in (url(pub, "cash_report"), url(pub, "statement", pub.ids["A"])):
        response = treasurer.get(page, {"first": first, "last": "2026-12-31"})
        assert (response.status_code, len(response.context["form"].errors)) == (400, 1)


def test_closing_an_evening_charges_the_absent_and_offers_sharing(pub, till, treasurer, signed_in):
    till.tariff(price("lost_game", 100), absence="flat", absence_fee=500, excused_fee=200)
    pub.game("AB", "A result")
    page, member = url(pub, "closing", till.evening()), signed_in("member")
    marks = {pub.ids["C"]: "excused", pub.ids["D"]: "expected"}
    assert set(treasurer.get(page).context["form"].fields) == set(marks)
    assert member.post(page, marks).status_code == 403

    send(treasurer, page, **marks)
    assert till.owed() == {"A>kitty cent": 100, "C>kitty cent": 200, "D>kitty cent": 500}
    assert "Share" in text_of(member.get(page))
    assert treasurer.get(page).context["form"][pub.ids["C"]].value() == "excused"
    send(treasurer, page, **marks | {pub.ids["D"]: "present"})
    assert till.owed() == {"A>kitty cent": 100, "C>kitty cent": 200}
    send(treasurer, url(pub, "reopen_evening", till.evening()))
    assert till.owed() == {"A>kitty cent": 100}


def test_a_tariff_is_entered_with_its_prices_and_withdrawn(pub, till, treasurer):
    pub.game("AB", "A half, A half")
    send(treasurer, url(pub, "units"), name="Crate", code="crate")
    rows = price_rows(
        ("games_lost", "", "1", "drink", "players", "on"),
        ("halves_lost", "", "0,50", "cent", "kitty"),
        ("durchmarsch", "", "1", "crate", "kitty"),
    )
    text = send(treasurer, url(pub, "new_tariff"), **NEW_TARIFF, **rows)
    assert "Whoever loses a half pays 0.50 € to the kitty. Whoever loses by Durchmarsch" in text
    assert till.owed() == {"A>kitty cent": 100, "A>kitty crate": 1}
    send(treasurer, url(pub, "withdraw_tariff", Tariff.objects.get().pk))
    assert till.owed() == {"A>B drink": 1}


@pytest.mark.parametrize(
    ("rows", "reason"),
    [
        (price_rows(("hands", "227", "1", "cent", "kitty")), "Give three faces"),
        (price_rows(("mats", "", "lots", "cent", "kitty")), "Write the euros"),
        (price_rows(*[("mats", "", "1", "cent", "kitty")] * 2), "stands twice"),
        (price_rows(("mats", "221", "1", "cent", "kitty")), "means nothing for"),
        ({}, "Nothing was saved"),
    ],
)
def test_a_bad_price_is_shown_and_stores_no_tariff(pub, treasurer, rows, reason):
    assert reason in send(treasurer, url(pub, "new_tariff"), 400, **NEW_TARIFF, **rows)
    assert not Tariff.objects.exists()


@pytest.mark.parametrize(
    ("listed", "given", "owed"),
    [
        ({"kind": "flat", "amount": "2"}, {}, {"B>kitty cent": 200}),
        ({"kind": "per_unit", "amount": "0,10"}, {"quantity": 7}, {"B>kitty cent": 70}),
        ({"kind": "stepped", **LATE}, {"quantity": 12}, {"B>kitty cent": 150}),
        ({"kind": "free"}, {"amount": "1,50"}, {"B>kitty cent": 150}),
        ({"kind": "free", "unit": "drink"}, {"amount": "2"}, {"B>kitty drink": 2}),
    ],
)
def test_a_fine_is_listed_given_and_withdrawn(pub, till, treasurer, listed, given, owed):
    listed = {"name": "Late", "unit": "cent", "active": "on"} | listed
    send(treasurer, url(pub, "new_fine_type"), **listed)
    kind, evening = FineType.objects.get().pk, pub.evening()
    send(treasurer, url(pub, "give_fine", kind), player=pub.ids["B"], date=DAY, **given)
    assert till.owed() == owed
    assert Fine.objects.get().evening == evening
    assert "Tardy" in send(treasurer, url(pub, "fine_type", kind), **listed | {"name": "Tardy"})
    send(treasurer, url(pub, "withdraw_fine", Fine.objects.get().pk))
    assert till.owed() == {}


def test_what_was_typed_into_a_hidden_field_is_not_dropped(pub, till, treasurer):
    page, fine = url(pub, "new_fine_type"), {"name": "Late", "unit": "cent", "amount": "1"}
    for typed in ({"kind": "free"}, {"kind": "flat", "per": "minute"}, {"kind": "flat", **LATE}):
        assert "does not go with your choice" in send(treasurer, page, 400, **fine, **typed)
    page, flat_sum = url(pub, "new_tariff"), {**NEW_TARIFF, **price_rows(), "absence_fee": "3.00"}
    assert "does not go with your choice" in send(treasurer, page, 400, **flat_sum)
    # What was only copied from today's tariff goes without a word.
    till.tariff(absence="flat", absence_fee=300)
    assert "Absence" not in send(treasurer, page, **flat_sum)


def test_a_guest_who_played_lately_under_another_spelling_keeps_their_row(pub, till, treasurer):
    for guest in ("Earl", "Erl"):
        pub.add_player(guest, guest=True)
    till.tariff()
    pub.game(["A", "Earl"], "A result")
    pub.game(["A", "Erl"], "A result", day=pub.club.today())
    till.merge("Erl", "Earl")
    assert "Earl" in text_of(treasurer.get(url(pub, "money")))


def test_everybody_has_a_row_but_an_earlier_guest_is_out_of_the_way(pub, till, treasurer):
    for guest in ("Earl", "Newt"):
        pub.add_player(guest, guest=True)
    till.tariff()
    pub.game(["A", "Earl"], "A result")
    till.pay("B", KITTY, 500)
    text = text_of(treasurer.get(url(pub, "money")))
    assert "A square B in credit C square" in text
    assert ("Newt" in text, "Earl" in text) == (True, False)
    form = treasurer.get(url(pub, "payment")).context["form"]
    *_others, (heading, earlier) = form.fields["debtor"].widget.choices
    assert (heading, [name for _id, name in earlier]) == ("Earlier guests", ["Earl"])
    assert "Earl" not in text_of(treasurer.get(url(pub, "round"), {"buyer": pub.ids["A"]}))
    send(treasurer, url(pub, "payment"), debtor=pub.ids["Earl"], unit="cent", amount="1.200,00")
    assert till.owed()["kitty>Earl cent"] == 120_000


def test_the_report_lists_what_a_member_laid_out_and_a_tariff_its_first_dues(pub, till, treasurer):
    till.add("expenses", amount=200, date=str(DAY))
    till.add("expenses", amount=900, creditor="C", note="Cups", date=str(DAY))
    text = text_of(treasurer.get(url(pub, "cash_report"), {"first": DAY, "last": DAY}))
    assert "Expenses in all: 11.00 € Paid by the kitty 2.00 € Laid out by players 9.00 €" in text
    assert "Expense, C, Cups 9.00 €" in text
    till.tariff(starts_on="2026-01-15", monthly_dues=500)
    assert "membership from February 2026" in text_of(treasurer.get(url(pub, "tariffs")))


def test_a_template_is_tried_on_the_last_evening_before_it_is_saved(pub, till, treasurer):
    Club.objects.update(depth="losers")
    pub.game("AB", "A result")
    till.tariff(guest_cap=0, absence="flat", absence_fee=2, absence_unit="drink")
    page = f"{url(pub, 'new_tariff')}?template=pot"
    response = treasurer.get(page)
    text = text_of(response)
    assert "Whoever throws Schock aus in 1 throw wins the pot Your table enters" in text
    assert "A – 0.50 € + 1 drink B – 0.50 € − 1 drink" in text

    editor = response.context["editor"]
    forms = [editor.form, editor.pot, editor.prices.management_form, *editor.prices]
    shown = {field.html_name: field.value() for form in forms for field in form}
    typed = {name: value for name, value in shown.items() if value is not None}
    typed |= {"starts_on": DAY, "prices-1-amount": "2"}
    assert "A – 2.00 € + 1 drink" in send(treasurer, page, preview="", **typed)
    assert till.owed() == {}
    assert "stays empty" in send(treasurer, page, 400, **typed | {"prices-TOTAL_FORMS": 1})
    for _double_tap in range(2):
        text = send(treasurer, page, **typed)
    assert "at most 0.00 € an evening to the kitty Absence 2 drinks" in text
    assert till.owed() == {"A>B drink": 1, "A>kitty cent": 200, "B>kitty cent": 200}
    assert Tariff.objects.count() == 2


def test_a_member_taps_a_debt_and_sees_its_lines_and_games(pub, till, signed_in, today_is):
    today_is(LATER)
    till.tariff(price("lost_game", 1, "drink", "players"), price("lost_half", 50), due_days=14)
    game, member = pub.game("AB", "A half, A half"), signed_in("member", "A")
    debt = f"{url(pub, 'statement', pub.ids['A'])}?other=kitty&unit=cent"
    assert f'href="{escape(debt)}"' in member.get(url(pub, "money")).text
    response = member.get(debt)
    text = text_of(response)
    assert "A → Kitty: 1.00 € Overdue: 1.00 €" in text
    assert "Lost half Whoever loses a half pays 0.50 € to the kitty. 1.00 €" in text
    assert "drink" not in text
    assert f'href="{url(pub, "game", game.id)}">Lost half (game 1)' in response.text

    today_is(date(2026, 12, 1))
    response = signed_in("member", "A").get(debt)
    assert "From before Sept. 2, 2026 1.00 €" in text_of(response)
    assert "first=2025-09-02&amp;last=2026-12-01" in response.text


def test_the_bank_is_offered_only_to_a_club_that_has_one(pub, till, treasurer):
    def pages():
        names = ("money", "payment", "income", "vouchers", "cash_report", "tariffs")
        return " ".join(text_of(treasurer.get(url(pub, name))) for name in names)

    till.opening("A", KITTY, 100, date=str(DAY))
    assert not re.search("(?i)bank(?! account)|overdue|pot|host", pages())
    till.add("bank-accounts", holder="Anker", iban=IBAN)
    send(treasurer, url(pub, "income"), amount="20", method="cash")
    send(treasurer, url(pub, "transfer"), amount="15", method="bank")
    text = pages()
    assert "Box or bank" in text
    assert "Closing cash 20.00 € Cash box 5.00 € Bank 15.00 €" in text


def test_who_has_paid_books_all_or_nothing_and_only_once(pub, till, treasurer):
    for name in "ABC":
        till.opening(name, KITTY, 1000)
    a, b, c = (pub.ids[name] for name in "ABC")
    page, typed = url(pub, "who_has_paid"), {"sending": uuid.uuid4(), "date": DAY}
    assert "Tick at least one" in send(treasurer, page, 400, **typed)
    typed |= {a: "on", f"{a}-amount": "10", b: "on", f"{b}-amount": "x", f"{c}-amount": "10"}
    assert "Write the euros" in send(treasurer, page, 400, **typed)
    typed[f"{b}-amount"] = "2,50"
    assert "future" in send(treasurer, page, 400, **typed | {"date": "2100-01-01"})
    assert "2 payments are booked: 12.50 € in all." in send(treasurer, page, **typed)
    assert "counts once" in send(treasurer, page, **typed)
    assert till.owed() == {"B>kitty cent": 750, "C>kitty cent": 1000}


def test_an_expense_is_booked_with_its_receipt_or_not_at_all(pub, treasurer, signed_in):
    page, typed = url(pub, "expense"), {"amount": "9", "category": "gear", "creditor": pub.ids["A"]}
    wrong = SimpleUploadedFile("a.pdf", b"<html>")
    assert "Choose a photo" in send(treasurer, page, 400, file=wrong, **typed)
    assert not Voucher.objects.exists()
    send(treasurer, page, file=SimpleUploadedFile("a.pdf", PDF), **typed)
    member = signed_in("member")
    assert "Laid out by A · with receipt" in text_of(member.get(url(pub, "vouchers")))
    assert member.get(url(pub, "receipt", Receipt.objects.get().pk)).content == PDF


def test_the_other_customs_have_their_pages(pub, till, treasurer):
    till.tariff(starts_on="2026-12-01", monthly_dues=1000)
    pub.game("AB", "A result")
    a, b = pub.ids["A"], pub.ids["B"]
    ticked = treasurer.get(url(pub, "split")).context["form"]["players"].value()
    assert sorted(map(str, ticked)) == sorted([a, b])
    assert "right to the cent" in send(treasurer, url(pub, "box_count"), amount="0")
    assert "4.00 € more than" in send(treasurer, url(pub, "box_count"), amount="4")
    assert "has 44.00 €, or 11.00 € for each of 4" in text_of(
        treasurer.get(url(pub, "leavers_share"))
    )
    assert "required" in send(treasurer, url(pub, "buy_in"), 400, amount="5")
    send(treasurer, url(pub, "buy_in"), amount="5", debtor=a)
    assert "No dues" in send(treasurer, url(pub, "new_rate", b), amount="0", starts_on="2026-12-01")
    assert "From Jan. 1, 2027" in send(
        treasurer, url(pub, "new_period", pub.ids["C"]), starts_on="2027-01-01"
    )
    assert till.owed() == {"A>B drink": 1, "A>kitty cent": 1500, "D>kitty cent": 1000}


def test_a_new_club_ticks_its_fines(pub, treasurer):
    page = url(pub, "starter_fines")
    typed = {"late": "on", "late-amount": "0,20", "spilt_glass": "on", "spilt_glass-amount": "1"}
    text = send(treasurer, page, **typed, **{"phone-amount": "1"})
    assert "0.20 € / minute" in text
    assert "1 drink to each fellow player" in text
    assert FineType.objects.count() == 2
    assert "Coming late" not in text_of(treasurer.get(page))


@pytest.mark.skipif(connection.vendor != "sqlite", reason="It counts the steps of SQLite's engine.")
def test_money_and_its_forms_do_not_read_the_years_before(pub, till, treasurer):
    pub.add_player("G", guest=True)
    till.tariff(price("lost_game", 100), starts_on="2020-01-01", due_days=14)
    pages = [url(pub, name) for name in ("money", "payment", "split", "who_has_paid")]
    pages.append(f"{url(pub, 'round')}?buyer={pub.ids['A']}")

    def steps_after_playing(days):
        for day in days:
            pub.game("ABG", "A result", day)
        till.owed()
        steps = Counter()
        for page in pages:
            connection.connection.set_progress_handler(partial(steps.update, [page]), 1)
            assert treasurer.get(page).status_code == 200
        connection.connection.set_progress_handler(None, 1)
        return steps

    before = steps_after_playing([date(2021, 1, 1), date(2021, 2, 1), LATER])
    after = steps_after_playing(date(2022, 1, day) for day in range(1, 28))
    assert {page: (before[page], n) for page, n in after.items() if n > 1.1 * before[page]} == {}

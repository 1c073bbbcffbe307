"""What the money pages tell a treasurer before, while and after something is booked."""

import uuid
from datetime import UTC, date, datetime

import pytest

from clubs.models import Player
from leagues.money.models import Fine, Tariff, Voucher
from tests.leagues.money.till import KITTY, LATER, Till, result
from tests.pub import DAY
from tests.web.reading import send, text_of, url
from tests.web.test_money_pages import NEW_TARIFF, price_rows


@pytest.fixture
def till(pub):
    return Till(pub)


@pytest.fixture
def treasurer(signed_in):
    return signed_in("treasurer")


def test_a_tariff_sent_again_is_saved_once_or_anew_after_its_withdrawal(pub, till, treasurer):
    page, form = url(pub, "new_tariff"), {"sending": uuid.uuid4(), **NEW_TARIFF, **price_rows()}
    in_force = Tariff.objects.filter(withdrawn_at=None)
    for _time in range(3):
        assert "Saved." in send(treasurer, page, **form)
        assert "counts once" in send(treasurer, page, **form)
        till.withdraw("tariffs", {"id": in_force.get().pk})


def test_a_payment_and_a_fine_that_were_taken_back_can_be_sent_again(pub, till, treasurer):
    payment = {"sending": uuid.uuid4(), "debtor": pub.ids["A"], "unit": "cent", "amount": "2"}
    fine = {"sending": uuid.uuid4(), "player": pub.ids["B"]}
    give = url(pub, "give_fine", till.add("fine-types", name="Late", amount=70)["id"])
    forms = [(url(pub, "payment"), payment), (give, fine)]
    for page, form in forms:
        send(treasurer, page, **form)
    till.add("reversals", voucher=str(Voucher.objects.get().pk))
    till.withdraw("fines", {"id": Fine.objects.get().pk})
    for page, form in forms:
        assert "Saved." in send(treasurer, page, **form)
        assert "counts once" in send(treasurer, page, **form)
    assert till.owed() == {"kitty>A cent": 200, "B>kitty cent": 70}


@pytest.mark.parametrize(
    ("page", "more", "asked"),
    [
        ("expense", {}, "-400.00 € in the cash box"),
        ("expense", {"method": "bank"}, "-490.00 € in the bank"),
        ("transfer", {"method": "bank"}, "-400.00 € in the cash box"),
    ],
)
def test_spending_more_than_there_is_needs_a_yes(pub, till, treasurer, page, more, asked):
    till.opening(KITTY, KITTY, 10_000)
    till.opening(KITTY, KITTY, 1000, method="bank")
    form = {"sending": uuid.uuid4(), "amount": "500", **more}
    assert asked in send(treasurer, url(pub, page), 400, **form)
    assert Voucher.objects.count() == 2
    assert "Saved." in send(treasurer, url(pub, page), **form, overdraw="on")


def test_an_expense_that_is_sent_twice_is_not_taken_for_an_overdraft(pub, till, treasurer):
    till.opening(KITTY, KITTY, 10_000)
    form = {"sending": uuid.uuid4(), "amount": "100"}
    assert "Saved." in send(treasurer, url(pub, "expense"), **form)
    assert "counts once" in send(treasurer, url(pub, "expense"), **form)


def test_the_admin_asks_about_an_overdraft_too(pub, treasurer):
    page = "/admin/leagues/voucher/add/"
    form = {"kind": "expense", "club": pub.id, "amount": "5", "sending": uuid.uuid4()}
    assert 'type="checkbox" name="overdraw"' in treasurer.post(page, form).content.decode()
    assert not Voucher.objects.exists()
    treasurer.post(page, form | {"overdraw": "on"})
    assert Voucher.objects.get().cash == -500


def test_dues_from_before_the_members_were_added_are_asked_about(
    pub, till, treasurer, signed_in, today_is
):
    today_is(date(2026, 1, 20))
    Player.objects.update(created_at=datetime(2026, 1, 15, tzinfo=UTC))
    form = NEW_TARIFF | price_rows() | {"starts_on": "2025-11-01", "monthly_dues": "5"}
    shown = "Dues up to January 2026 A 1 month, from January 2026 5.00 €"
    assert shown in text_of(treasurer.post(url(pub, "new_tariff"), form | {"preview": ""}))
    saved = send(treasurer, url(pub, "new_tariff"), **form)
    assert shown in saved
    assert "Who was a member before that?" in saved

    earlier = {"players": [pub.ids["A"], pub.ids["B"]], "since": "2025-11-01"}
    assert signed_in("scorekeeper").post(url(pub, "dues"), earlier).status_code == 403
    assert "already come" in send(
        treasurer, url(pub, "dues"), 400, **earlier | {"since": "2027-01-01"}
    )
    assert "B 3 months, from November 2025 15.00 € C 1 month" in send(
        treasurer, url(pub, "dues"), **earlier
    )
    assert sorted(till.owed().values()) == [500, 500, 1500, 1500]


def test_a_closed_report_lists_the_money_that_came_since(pub, till, treasurer, today_is):
    today_is(date(2026, 12, 20))
    till.close_season("2026-01-01", "2026-12-31")
    till.pay("A", KITTY, 200)
    text = text_of(treasurer.get(url(pub, "cash_report")))
    assert "Entered since then Payment, A 12/20/2026 +2.00 €" in text


def test_vouchers_run_by_date_with_signs_and_an_outlay_is_no_payment(pub, till, treasurer):
    till.pay("A", KITTY, 1000, date=str(LATER))
    till.add("expenses", amount=300, note="Cups", date=str(DAY))
    till.add("expenses", amount=700, note="Dice", creditor="B", date="2026-01-20")
    assert (
        "Payment +10.00 € 02/06/2026 · A → Kitty Cash box 7.00 € "
        "Expense 7.00 € 01/20/2026 · Laid out by B · Dice "
        "Expense −3.00 € 01/09/2026 · Cups Cash box −3.00 €"
    ) in text_of(treasurer.get(url(pub, "vouchers")))


@pytest.mark.parametrize(
    ("per", "read"), [("minute", "Late: 45 minutes"), ("sips", "Late: 45 sips"), ("", "45 × Late")]
)
def test_a_fine_says_what_it_counts(pub, till, treasurer, per, read):
    late = till.add("fine-types", name="Late", kind="per_unit", amount=10, per=per)
    till.add("fines", player="A", fine_type=late["id"], quantity=45)
    assert read in text_of(treasurer.get(url(pub, "fines")))
    assert till.lines("A") == [(f"Fine ({read})", 450)]


def test_an_absence_and_dues_name_their_rules(till):
    till.tariff(absence="flat", absence_fee=500, excused_fee=200, monthly_dues=300)
    till.play("ABC", result("A"))
    till.close()
    assert {part["cause"]: part["rules"] for part in till.statement("D")["parts"]} == {
        "absence": ["Missing an evening costs: 5.00\xa0€ (Excused: 2.00\xa0€)"],
        "dues": ["A month of membership costs 3.00\xa0€"],
    }


def test_closing_says_that_absence_is_free(pub, till, treasurer):
    pub.game("AB", "A half, A half")
    page = treasurer.get(url(pub, "closing", till.evening()))
    assert "Missing an evening costs nothing." in text_of(page)

"""What is closed stays closed, and nothing is booked ahead."""

from datetime import date, timedelta

import pytest

from clubs.models import Period
from games.models import Evening
from leagues.money.models import Voucher
from leagues.money.services.vouchers import enter_voucher
from tests.leagues.money.till import price, result
from tests.pub import DAY, refusal

SIGNED = ("2026-01-01", "2026-03-31")
OPEN = ("2026-04-01", "2199-12-31")
YEAR, NEXT_YEAR = ("2026-01-01", "2026-12-31"), ("2027-01-01", "2027-12-31")


@pytest.fixture
def signed(till):
    """A closed season with dues, a game, a payment and a fine."""
    till.tariff(price("lost_game", 100), starts_on="2025-12-01", monthly_dues=500)
    for name in "AB":
        till.period(name, "2026-01-01", "2026-02-28")
    for name in "CD":
        till.period(name, "2026-03-01", "2026-03-31")
    till.play("AC", result("A"))
    till.paid = till.pay("A", "kitty", 300, date=str(DAY))
    till.kind = till.add("fine-types", name="Late", amount=70)["id"]
    till.fined = till.add("fines", player="B", fine_type=till.kind, date=str(DAY))
    till.close_season(*SIGNED)
    return till.report(*SIGNED)


def shorten_membership(till):
    period = Period.objects.get(player=till.pub.ids["A"])
    till.pub.treasurer.patch(f"periods/{period.pk}/", {"ends_on": "2026-01-31"})


LATE = {
    "payment": (lambda till: till.pay("B", "kitty", 200, date=str(DAY)), -200),
    "before the season": (lambda till: till.opening("B", "kitty", 40, date="2020-01-01"), 40),
    "laid out": (lambda till: till.add("expenses", amount=9, creditor="B", date=str(DAY)), -9),
    "reversal": (lambda till: till.add("reversals", voucher=till.paid["id"], date=str(DAY)), 300),
    "fine": (lambda till: till.add("fines", player="A", fine_type=till.kind, date=str(DAY)), 70),
    "fine withdrawn": (lambda till: till.withdraw("fines", till.fined), -70),
    "earlier game": (lambda till: till.play("AB", result("A"), day=date(2025, 12, 5)), 100),
    "longer membership": (lambda till: till.period("C", "2026-01-01", "2026-01-31"), 500),
    "shorter membership": (shorten_membership, -500),
}


@pytest.mark.parametrize("late", LATE)
def test_a_late_change_shows_in_the_open_season_only(till, signed, late):
    change, owed_more = LATE[late]
    change(till)
    assert till.report(*SIGNED) == signed
    following = till.report(*OPEN)
    (owed,) = following["owed"]
    assert following["opening_cash"] == signed["closing_cash"]
    assert owed["opening"] == signed["owed"][0]["closing"]
    assert [(one["amount"], one["late"]) for one in owed["movements"]] == [(owed_more, owed_more)]
    balances = till.owed()
    assert owed["closing"] == sum(n if "kitty>" not in who else -n for who, n in balances.items())


def test_a_late_voucher_keeps_its_date_and_names_it(till, signed):
    today = str(till.pub.club.today())
    paid = till.pay("B", "kitty", 200, date=str(DAY))
    assert (paid["date"], paid["carried_to"]) == (str(DAY), today)
    assert till.pay("B", "kitty", 1, date=OPEN[0])["carried_to"] is None
    line = till.report(*OPEN)["lines"][-1]
    assert (line["date"], line["text"]) == (today, "Payment, B (of 01/09/2026)")


def cash_of(report):
    return (
        report["opening_cash"],
        [one["amount"] for one in report["lines"]],
        report["closing_cash"],
    )


@pytest.mark.parametrize("today", [date(2026, 12, 20), date(2026, 12, 31)])
def test_after_an_early_closing_todays_money_counts_today(till, today_is, today):
    today_is(today)
    till.pay("A", "kitty", 50)
    till.close_season(*YEAR)
    signed = till.report(*YEAR)
    assert till.pay("A", "kitty", 200)["carried_to"] is None
    assert till.pay("A", "kitty", 7, date=str(DAY))["carried_to"] == str(today)
    assert cash_of(till.report(today, today)) == (0, [50, 200, 7], 257)
    export = till.pub.member.get(f"clubs/{till.pub.id}/exports/cash-report.csv")
    assert b"Closing balance;2,57" in b"".join(export.streaming_content)

    today_is(date(2027, 1, 5))
    till.season(*NEXT_YEAR)
    assert till.report(*YEAR) == signed
    following = till.report(*NEXT_YEAR)
    assert cash_of(following) == (signed["closing_cash"], [200, 7], 257)
    assert following["owed"][0]["opening"] == signed["owed"][0]["closing"] == -50


def test_the_money_of_an_open_year_stays_in_it_when_a_cup_is_closed(till, today_is):
    today_is(date(2027, 1, 5))
    cup = ("2026-06-01", "2026-08-31")
    till.season(*YEAR)
    till.close_season(*cup)
    signed = till.report(*cup)
    assert till.add("incomes", amount=30, date="2026-03-10")["carried_to"] is None
    assert till.add("incomes", amount=70, date="2026-07-10")["carried_to"] == YEAR[1]
    mistake = till.pay("A", "kitty", 5, date="2026-07-10")
    assert till.add("reversals", voucher=mistake["id"])["date"] == YEAR[1]
    assert cash_of(till.report(*YEAR)) == (0, [30, 70, 5, -5], 100)
    assert till.report(*cup) == signed


def test_a_closed_year_takes_nothing_through_an_open_cup_within_it(till, today_is):
    today_is(date(2027, 1, 5))
    till.season("2026-10-01", YEAR[1])
    till.close_season(*YEAR)
    assert till.add("incomes", amount=30, date="2026-11-10")["carried_to"] == "2027-01-05"


def test_what_is_stored_for_a_day_to_come_is_in_todays_report(till, today_is):
    today = date(2026, 12, 20)
    today_is(date(2062, 1, 9))
    till.tariff(price("lost_game", 100))
    till.play("AB", result("A"), day=date(2062, 1, 9))
    assert till.owed() == {"A>kitty cent": 100}
    today_is(today)
    ahead = {"kind": "payment", "unit": "cent", "amount": 30, "carried_to": date(2027, 1, 1)}
    paid = enter_voucher(None, Voucher(club=till.pub.club, debtor=till.pub.players["A"], **ahead))
    report = till.report(YEAR[0], today)
    assert (report["closing_cash"], report["lines"][0]["date"]) == (30, str(today))
    assert till.owed() == {"A>kitty cent": report["owed"][0]["closing"]} == {"A>kitty cent": 70}
    assert cash_of(till.report(*NEXT_YEAR)) == (30, [], 30)
    assert till.add("reversals", voucher=str(paid.pk))["date"] == str(today)


def test_a_closed_season_says_how_else_to_book_a_fine(till, signed):
    fine = {"player": "A", "fine_type": till.kind}
    refused = till.post("fines", evening=till.evening(), **fine)
    assert refusal(refused)[:2] == (409, "season_closed")
    assert "for a day after the season" in refused.content.decode()
    till.add("fines", date=OPEN[0], **fine)


def test_nothing_is_booked_for_a_day_to_come(till):
    tomorrow = till.pub.club.today() + timedelta(days=1)
    fine = {"player": "A", "fine_type": till.add("fine-types", name="Late", amount=70)["id"]}
    Evening.objects.create(club=till.pub.club, date=tomorrow)
    paid, ahead = till.pay("A", "kitty", 1), {"date": str(tomorrow)}
    for route, body, attr in [
        ("closings", {"evening": till.evening(tomorrow)}, "evening"),
        ("fines", {"evening": till.evening(tomorrow), **fine}, "evening"),
        ("fines", ahead | fine, "date"),
        ("expenses", ahead | {"amount": 1}, "date"),
        ("reversals", ahead | {"voucher": paid["id"]}, "date"),
    ]:
        assert refusal(till.post(route, **body)) == (400, "in_the_future", attr)
    assert till.owed() == {"kitty>A cent": 1}


def test_a_merge_leaves_the_signed_report_and_anonymising_only_takes_the_name(till, signed):
    till.merge("A", into="B")
    till.merge("B", into="D")
    assert till.report(*SIGNED) == signed
    (owed,) = till.report(*OPEN)["owed"]
    # A and B were members in the same two months, which one person pays once.
    assert [(one["cause"], one["late"]) for one in owed["movements"]] == [("dues", -1000)]
    assert [one["name"] for one in owed["debtors"]] == ["C", "D"]

    till.pub.owner.post(f"players/{till.pub.ids['D']}/anonymise/")
    # The member's device was A's, and is revoked.
    till.pub.member = till.pub.owner
    report = till.report(*SIGNED)
    assert report["lines"][0]["text"] == "Payment, Anonymous 1"
    assert {one["name"] for one in report["owed"][0]["debtors"]} == {"Anonymous 1", "C"}

"""What the kitty is for: levies, split bills, forgiving, joining and leaving, and own rates."""

from datetime import UTC, date, datetime

import pytest

from clubs.models import Player
from tests.leagues.money.till import KITTY


def refusal(response):
    (error,) = response.json()["errors"]
    return response.status_code, error["code"], error["attr"]


def sums(report, side):
    return [(one["text"], one["amount"], one["by_players"]) for one in report[side]]


def test_each_custom_has_its_line_in_the_report_and_can_be_reversed(till):
    booked = [
        till.add("levies", amount=5000, players=["A", "B", "B"], note="Trip"),
        till.add("splits", amount=900, players=["A", "B", "C"]),
        till.add("forgivings", debtor="C", creditor=KITTY, unit="cent", amount=100),
        till.add("buy-ins", debtor="D", amount=2500),
        till.add("leavers-shares", creditor="C", amount=700),
    ]
    assert sorted(booked[0]["players"]) == sorted(till.pub.ids[name] for name in "AB")
    assert till.owed() == {
        "A>kitty cent": 5300,
        "B>kitty cent": 5300,
        "kitty>C cent": 500,
        "D>kitty cent": 2500,
    }
    report = till.report()
    assert [(one["text"], one["amount"]) for one in report["owed"][0]["movements"]] == [
        ("Levy", 10000),
        ("Split bill", 900),
        ("Debt forgiven", -100),
        ("Buy-in", 2500),
        ("Leaver's share", -700),
    ]
    assert (sums(report, "went_out"), report["closing_cash"]) == ([("Split bill", 900, 0)], -900)
    for voucher in booked:
        till.add("reversals", voucher=voucher["id"])
    assert (till.owed(), till.report()["went_out"], till.report()["closing_cash"]) == ({}, [], 0)


def test_whoever_laid_out_a_split_bill_is_credited_and_takes_the_odd_cent(till):
    till.add("splits", amount=1000, players=["A", "B", "C"], creditor="B")
    assert till.owed() == {"A>kitty cent": 333, "C>kitty cent": 333, "kitty>B cent": 666}
    report = till.report()
    assert (sums(report, "went_out"), report["laid_out"]) == ([("Split bill", 0, 1000)], 1000)


@pytest.mark.parametrize(
    ("route", "body", "expected"),
    [
        ("levies", {"amount": 1, "players": []}, (400, "required", "players")),
        ("splits", {"amount": 1, "players": ["A", "B"]}, (400, "invalid_amount", "amount")),
        ("buy-ins", {"amount": 1, "debtor": KITTY}, (400, "null", "debtor")),
        ("box-counts", {"amount": -1}, (400, "invalid_amount", "amount")),
        (
            "forgivings",
            {"amount": 1, "debtor": "A", "creditor": KITTY, "unit": "cent"},
            (422, "more_than_owed", "amount"),
        ),
        (
            "own-rates",
            {"amount": 0, "player": "A", "starts_on": "2026-01-01"},
            (400, "invalid", None),
        ),
    ],
)
def test_a_custom_that_makes_no_sense_books_nothing(till, route, body, expected):
    assert refusal(till.post(route, **body)) == expected
    assert till.owed() == {}


def test_counting_the_box_books_the_difference_on_its_day(till):
    till.add("incomes", amount=5000, date="2026-03-01")
    till.add("incomes", amount=900, method="bank", date="2026-03-01")
    till.add("expenses", amount=1000, category="gear", date="2026-05-01")
    till.add("expenses", amount=300, category="gear", creditor="A", date="2026-05-01")
    counts = [("2026-04-01", 4950), ("2026-06-01", 3950), ("2026-07-01", 4000), ("2026-08-01", 0)]
    found = [till.add("box-counts", amount=amount, date=day)["cash"] for day, amount in counts]
    assert found == [-50, 0, 50, -4000]
    report = till.report()
    assert sums(report, "came_in") == [("Income", 5900, 0), ("Found in the box", 50, 0)]
    assert sums(report, "went_out") == [
        ("Dice, cups and shirts", 1000, 300),
        ("Missing from the box", 4050, 0),
    ]
    assert (report["box"]["closing"], report["closing_cash"]) == (0, 900)

    def page(number):
        book = till.pub.member.read(f"clubs/{till.pub.id}/cash-book/", page_size=3, page=number)
        return [(one["into_box"], one["box"], one["bank"]) for one in book["results"]]

    assert page(1) == [(-4000, 0, 900), (50, 4000, 900), (0, 3950, 900)]
    assert page(2)[-1] == (-50, 4950, 900)


def test_an_own_rate_replaces_the_dues_of_its_months_and_follows_a_merge(till, today_is):
    today_is(date(2026, 4, 10))
    Player.objects.update(created_at=datetime(2026, 1, 1, 12, tzinfo=UTC))
    till.tariff(monthly_dues=1000)
    till.add("own-rates", player="A", amount=400, starts_on="2026-01-15")
    passive = till.add(
        "own-rates", player="A", amount=0, starts_on="2026-03-01", ends_on="2026-03-31"
    )
    assert (till.owed()["A>kitty cent"], till.owed()["B>kitty cent"]) == (1800, 4000)
    till.withdraw("own-rates", passive)
    assert till.owed()["A>kitty cent"] == 2200
    till.merge("A", "B")
    assert till.owed()["B>kitty cent"] == 2200
    no_first = {"player": "C", "amount": 0, "starts_on": "2026-03-02", "ends_on": "2026-03-31"}
    assert refusal(till.post("own-rates", **no_first)) == (400, "invalid", "ends_on")

"""Incomes, box and bank, and debts that are overdue."""

import csv
from datetime import date

import pytest

from tests.leagues.money.till import KITTY, LATER, price, result
from tests.pub import DAY, refusal


def overdue(till):
    rows = till.pub.member.read(f"clubs/{till.pub.id}/balances/")["results"]
    return [(row["amount"], row["overdue"]) for row in rows]


@pytest.fixture
def year(till):
    """Money that went through the box, the bank and two players' pockets."""
    on = {"date": str(LATER)}
    till.opening(KITTY, KITTY, 5000, method="bank", date=str(DAY))
    till.opening(KITTY, KITTY, 1000, date=str(DAY))
    till.pay("A", KITTY, 700, method="bank", **on)
    till.add("incomes", amount=2000, note="Donation", **on)
    till.add("incomes", amount=300, note="Raffle", debtor="B", **on)
    till.add("expenses", amount=150, method="bank", **on)
    till.add("expenses", amount=90, note="Cups", creditor="C", **on)
    till.add("transfers", amount=2500, method="bank", **on)
    till.add("reversals", voucher=till.add("transfers", amount=40, method="cash", **on)["id"])


def test_box_and_bank_are_counted_apart_and_add_up(till, year):
    report = till.report("2026-02-01")
    assert report["box"] == {"opening": 1000, "moved": 2000, "transferred": -2500, "closing": 500}
    assert report["bank"] == {"opening": 5000, "moved": 550, "transferred": 2500, "closing": 8050}
    sums = ("opening_cash", "paid_in", "incomes", "expenses", "closing_cash", "collected")
    assert [report[key] for key in sums] == [6000, 700, 2000, 150, 8550, 300]
    assert [(line["text"], line["amount"]) for line in report["transfers"]] == [
        ("Cash box → Bank", 2500),
        ("Bank → Cash box", -40),
        ("Reversed: Bank → Cash box", 40),
    ]
    assert till.report("2026-03-01")["bank"]["opening"] == 8050
    assert till.owed() == {"kitty>A cent": 700, "B>kitty cent": 300, "kitty>C cent": 90}


def test_the_export_holds_the_whole_cash_report(pub, till, year):
    till.tariff(due_days=14)
    response = pub.member.get(f"clubs/{pub.id}/exports/cash-report.csv")
    text = b"".join(response.streaming_content).decode("utf-8-sig")
    rows = {
        (account, item, amount)
        for account, _day, item, amount, _unit in csv.reader(text.splitlines(), delimiter=";")
    }
    assert rows >= {
        ("Cash box", "Income, Donation", "20,00"),
        ("Cash box", "Cash box → Bank", "-25,00"),
        ("Cash box", "Closing balance", "5,00"),
        ("Bank", "Cash box → Bank", "25,00"),
        ("Bank", "Closing balance", "80,50"),
        ("Laid out by players", "Expense, C, Cups", "-0,90"),
        ("Collected by players", "Income, B, Raffle", "3,00"),
        ("Overdue", "B", "3,00"),
    }


def test_only_the_kittys_own_money_goes_through_the_bank(till):
    for route, body in [
        ("payments", {"debtor": "A", "creditor": "B", "unit": "cent"}),
        ("payments", {"debtor": "A", "creditor": KITTY, "unit": "drink"}),
        ("expenses", {"creditor": "A"}),
    ]:
        assert refusal(till.post(route, amount=1, method="bank", **body))[::2] == (400, "method")
    assert refusal(till.post("transfers", amount=1)) == (400, "required", "method")


def test_payments_cover_the_oldest_debt_first(till, today_is):
    today_is(date(2026, 1, 23))
    till.tariff(price("lost_game", 500), due_days=14)
    till.play("AB", result("A"))
    recent = till.play("AB", result("A"), day=date(2026, 1, 20))
    assert overdue(till) == [(1000, 0)]
    today_is(date(2026, 1, 24))
    assert overdue(till) == [(1000, 500)]
    paid = till.pay("A", KITTY, 300)
    assert overdue(till) == [(700, 200)]
    # A payment that bounces is no new debt, and a debt that is taken back is no payment.
    till.add("reversals", voucher=paid["id"])
    assert overdue(till) == [(1000, 500)]
    till.add("reversals", voucher=till.opening("A", KITTY, 70)["id"])
    till.enter(recent, {"type": "void"})
    assert overdue(till) == [(500, 500)]
    till.tariff(price("lost_game", 500), starts_on="2026-01-24")
    assert overdue(till) == [(500, 0)]


def test_what_a_guest_is_let_off_pays_no_older_debt(pub, till, today_is):
    today_is(LATER)
    pub.add_player("G", guest=True)
    till.tariff(price("lost_game", 500), guest_cap=300, due_days=14)
    for day in (DAY, LATER):
        till.play("AG", result("G"), day=day)
    assert overdue(till) == [(600, 300)]


def test_a_report_shows_what_was_overdue_when_it_ended_or_was_signed(till, today_is):
    today_is(LATER)
    till.tariff(price("lost_game", 500), due_days=14)
    for day in (DAY, LATER):
        till.play("AB", result("A"), day=day)
    till.close_season("2026-01-01", "2026-12-31")
    signed = till.report()
    assert [(one["amount"], one["overdue"]) for one in signed["owed"][0]["debtors"]] == [
        (1000, 500)
    ]
    assert till.report(last="2026-01-23")["owed"][0]["debtors"][0]["overdue"] == 0
    today_is(date(2026, 6, 1))
    till.pay("A", KITTY, 100, method="bank")
    assert till.report() == signed
    assert overdue(till) == [(900, 900)]


def test_the_books_are_fresh_straight_after_a_games_end(pub, till, messages_lost, settings):
    """Without Redis each reading waits for the settlement, which nothing else wakes here."""
    settings.REDIS_URL = ""
    till.tariff(price("lost_game", 100))
    till.add("bank-accounts", holder="Anker", iban="DE02120300000000202051")
    player, read = f"players/{pub.ids['A']}", pub.member.read
    readings = [
        lambda: read(f"clubs/{pub.id}/balances/")["results"][0]["amount"],
        lambda: sum(row["amount"] for row in read("ledger/")["results"]),
        lambda: till.statement("A")["closing"]["cent"],
        lambda: till.report()["owed"][0]["closing"],
        lambda: read(f"{player}/bank-transfer/")["amount"],
        lambda: sum(one["amount"] for one in read(f"evenings/{till.evening()}/bill/")["lines"]),
    ]
    for games, reading in enumerate(readings, 1):
        till.play("AB", result("A"))
        assert reading() == 100 * games

"""The kitty at a glance, paying it, "I have paid", reminders and receipts."""

from datetime import date

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from leagues.money.models import Receipt, Voucher
from leagues.money.services import receipts
from leagues.money.services.tabs import Cost, booked_costs, costs_so_far
from tests.furnishings.money import PDF
from tests.leagues.money.till import KITTY, LATER, price, result
from tests.pub import DAY


def glance(till, role="treasurer"):
    return getattr(till.pub, role).read(f"clubs/{till.pub.id}/treasury/")


def ways(till, name):
    return till.pub.member.read(f"players/{till.pub.ids[name]}/ways-to-pay/")


def is_waiting(till, reported):
    return till.pub.member.read(f"reported-payments/{reported['id']}/")["is_waiting"]


def test_the_debtor_whose_unpaid_debt_is_oldest_comes_first(till, today_is):
    today_is(date(2026, 6, 1))
    till.tariff(due_days=14)
    for name, amount, day in [
        *[("A", 100, "2026-01-01"), ("A", 9000, "2026-04-01"), ("A", 50, "2026-05-18")],
        *[("B", 300, "2026-02-01"), ("C", 20, "2024-01-01"), ("D", 99999, "2026-05-30")],
    ]:
        till.opening(name, KITTY, amount, date=day)
    till.pay("A", KITTY, 100)
    till.pay("B", KITTY, 200, method="bank")
    till.add("reminders", player="B")
    found = glance(till)
    assert [found[key] for key in ("box", "bank", "outstanding", "overdue")] == [
        100,
        200,
        109169,
        9120,
    ]
    assert [(one["name"], one["overdue"], one["overdue_since"]) for one in found["debtors"]] == [
        ("C", 20, None),
        ("B", 100, "2026-02-16"),
        ("A", 9000, "2026-04-16"),
        ("D", 0, None),
    ]
    assert [one["name"] for one in found["debtors"] if one["reminded_at"]] == ["B"]
    assert not any(one["reminded_at"] for one in glance(till, "member")["debtors"])


def test_what_is_reported_changes_no_balance_and_is_booked_once(till):
    till.opening("A", KITTY, 4650)
    till.add("bank-accounts", holder="Anker", iban="DE02120300000000202051")
    till.add("paypal-links", handle="https://www.paypal.me/AnkerKasse")
    reported = till.add("reported-payments", player="A", amount=4000)
    left = ways(till, "A")
    assert (left["owed"], left["amount"]) == (4650, 650)
    assert left["paypal"] == "https://paypal.me/AnkerKasse/6.50EUR"
    assert left["transfer"]["png"].startswith("data:image/png")
    for part in ("Hello A", "6.50", "DE02 1203", "A, Zum Anker", left["paypal"]):
        assert part in left["reminder"]

    route = f"reported-payments/{reported['id']}"
    for _twice in range(2):
        payment = till.pub.treasurer.post(f"{route}/confirm/").json()["payment"]
    assert (till.owed(), glance(till)["bank"]) == ({"A>kitty cent": 650}, 4000)
    assert till.pub.treasurer.post(f"{route}/withdraw/").status_code == 409
    till.add("reversals", voucher=payment)
    assert is_waiting(till, reported)
    till.withdraw("reported-payments", reported)
    assert till.pub.treasurer.post(f"{route}/confirm/").status_code == 409
    assert ways(till, "A")["amount"] == 4650


@pytest.mark.parametrize(
    ("payer", "paid", "waiting"),
    [
        ("A", {"amount": 2000}, [True, False]),
        ("A", {"amount": 3000}, [False, False]),
        ("A", {"amount": 999}, [True, True]),
        ("A", {"amount": 2000, "method": "cash"}, [True, True]),
        ("A", {"amount": 2000, "date": "2026-01-01"}, [True, True]),
        ("B", {"amount": 2000}, [True, True]),
    ],
)
def test_a_payment_confirms_the_reports_that_it_covers(till, payer, paid, waiting):
    reports = [till.add("reported-payments", player="A", amount=n) for n in (1000, 2000)]
    till.pay(payer, KITTY, **{"method": "bank", **paid})
    assert [is_waiting(till, one) for one in reports] == waiting


def test_a_member_reports_and_takes_back_only_their_own_payments(till):
    till.pub.member.user.memberships.update(player=till.pub.players["A"])
    own, other = (till.post("reported-payments", "member", player=p, amount=100) for p in "AB")
    assert (own.status_code, other.status_code) == (201, 403)
    assert (
        till.pub.member.post(f"reported-payments/{own.json()['id']}/withdraw/").status_code == 200
    )


@pytest.mark.parametrize("handle", ["evil.example/x", "a b", "x" * 21, "paypal.me/a/5", "ſ"])
def test_a_paypal_link_leads_nowhere_else(till, handle):
    assert till.post("paypal-links", handle=handle).status_code == 400


def test_a_receipt_is_known_by_its_bytes_and_cannot_run_as_a_page(till, monkeypatch):
    first, second = (till.add("expenses", amount=100)["id"] for _ in range(2))

    def upload(content, voucher=first):
        file = SimpleUploadedFile("bill.html", content, "text/html")
        body = {"club": till.pub.id, "voucher": voucher, "file": file}
        return till.pub.treasurer.post("receipts/", body, format="multipart")

    assert upload(b"<svg onload=alert(1)>").status_code == 400
    assert "at most 8 MB" in upload(PDF + bytes(8 * 1024 * 1024)).text
    assert [upload(each).status_code for each in (PDF, PDF, PDF + b"2")] == [201, 200, 409]
    route = f"receipts/{Receipt.objects.get().pk}/"
    served = till.pub.member.get(f"{route}file/")
    assert (served.content, served["Content-Type"]) == (PDF, "application/pdf")
    assert served["Content-Disposition"].startswith("attachment")
    assert "sandbox" in served["Content-Security-Policy"]
    # An archive's bytes have passed no check.
    Receipt.objects.update(content=b"<script>")
    assert till.pub.member.get(f"{route}file/")["Content-Type"] == "application/octet-stream"
    monkeypatch.setattr(receipts, "MOST_MEGABYTES_A_CLUB", 1)
    assert "1 MB in all" in upload(PDF.ljust(1024 * 1024), second).text
    assert till.pub.treasurer.delete(route).status_code == 204
    assert (Receipt.objects.count(), Voucher.objects.count()) == (0, 2)


def test_a_statement_has_a_line_for_each_evening_and_runs_on_across_pages(till):
    till.tariff(price("lost_game", 100), price("lost_game", 1, "drink", "players"))
    till.opening("A", KITTY, 1000, date="2025-12-01")
    for day in (DAY, DAY, LATER):
        till.play("ABC", result("A"), day=day)
    till.pay("A", KITTY, 500, date=str(DAY))

    def tabs(**query):
        route = f"players/{till.pub.ids['A']}/tabs/"
        return {
            tab["unit"]: [(one["text"], one["amount"], one["balance"]) for one in tab["lines"]]
            for tab in till.pub.member.read(route, first="2026-01-01", **query)["results"]
        }

    assert tabs() == {
        "cent": [("Evening", 100, 800), ("Payment", -500, 700), ("Evening", 200, 1200)],
        "drink": [("Evening", 2, 6), ("Evening", 4, 4)],
    }
    assert tabs(page_size=1) == {"cent": [("Evening", 100, 800)], "drink": [("Evening", 2, 6)]}


def test_an_evenings_cost_is_the_same_from_the_ledger_and_afresh(till):
    guest = till.pub.add_player("G", guest=True)
    till.tariff(price("lost_game", 500), price("lost_game", 1, "drink", "players"), guest_cap=200)
    till.enter(till.play("AG", result("A")), {"type": "undo"}, result("G"))
    till.owed()
    expected = {
        guest.pk: Cost({"cent": 200, "drink": 1}, {}),
        till.pub.players["A"].pk: Cost({}, {"drink": 1}),
    }
    assert booked_costs(till.pub.club.pk, DAY) == costs_so_far(till.pub.club.pk, DAY) == expected

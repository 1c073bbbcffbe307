import pytest
import segno
from django.db import connection
from django.test.utils import CaptureQueriesContext

from clubs.base.refusals import Invalid
from leagues.money.services.bank import BankTransfer
from leagues.money.services.units import read_euros
from tests.leagues.money.till import LATER, price, result
from tests.pub import DAY, refusal

IBAN = "DE89370400440532013000"


def test_a_statement_leads_from_opening_to_closing_in_pages(till):
    till.opening("A", "kitty", 1000, date="2025-12-31")
    till.play("AB", result("B"))
    till.pay("A", "kitty", 300, date=str(LATER), note="cash")
    till.pay("A", "kitty", 1, date="2026-03-01")
    first = till.statement("A", last="2026-02-28", page_size=1)
    assert first["opening"] == {"cent": 1000, "drink": 0}
    assert first["closing"] == {"cent": 700, "drink": -1}
    second = till.pub.member.get(first["next"]).json()
    assert second["next"] is None
    assert [
        (line["date"], line["text"], line["other_name"], line["unit"], line["amount"])
        for line in first["results"] + second["results"]
    ] == [
        (str(DAY), "Lost game (game 1)", "B", "drink", -1),
        (str(LATER), "Payment (cash)", "Kitty", "cent", -300),
    ]


def test_a_statement_keeps_apart_what_is_owed_and_what_is_due(till):
    till.play("AB", result("B"))
    till.play("AC", result("A"))

    def positions(found, end):
        return [(one["other_name"], one["amount"]) for one in found[f"{end}_with"]]

    during, after = till.statement("A"), till.statement("A", first=str(LATER))
    assert positions(during, "opening") == []
    assert positions(during, "closing") == positions(after, "opening") == [("B", -1), ("C", 1)]


def test_a_statement_takes_any_dates_in_the_right_order(till):
    till.pay("A", "kitty", 300)
    route = f"players/{till.pub.ids['A']}/statement/"
    assert till.pub.member.read(route)["closing"] == {"cent": -300}
    assert till.pub.member.read(route, last="0001-01-01")["results"] == []
    assert till.pub.member.read(route, first="9999-12-31")["opening"] == {"cent": -300}
    backwards = till.pub.member.get(route, {"first": str(LATER), "last": str(DAY)})
    assert refusal(backwards) == (400, "ends_before_start", "last")


def test_a_seasons_cash_report_adds_up(till):
    day = {"date": str(DAY)}
    till.opening("kitty", "kitty", 10_000, date="2025-01-01")
    till.opening("A", "kitty", 700, date="2025-01-01")
    till.pay("A", "kitty", 200, date="2025-12-31")
    till.opening("kitty", "kitty", 50, **day)
    till.tariff(price("lost_game", 150), price("lost_game", 1, "drink"))
    till.play("AB", result("B"))
    till.pay("A", "kitty", 500, **day)
    till.pay("A", "B", 9000, **day)
    till.add("reversals", voucher=till.pay("B", "kitty", 4000, **day)["id"])
    till.add("expenses", amount=1200, note="New cups", **day)
    till.add("expenses", amount=900, creditor="C", **day)
    till.pay("kitty", "C", 600, date="2026-06-30")
    till.pay("B", "kitty", 150, date="2026-07-01")
    span = {"starts_on": "2026-01-01", "ends_on": "2026-06-30"}
    season = till.add("seasons", role="owner", name="2026", **span)

    report = till.pub.member.read(f"seasons/{season['id']}/cash-report/")
    sums = ["opening_cash", "brought_in", "paid_in", "paid_out", "expenses", "closing_cash"]
    assert [report[name] for name in sums] == [10_200, 50, 500, 600, 1200, 8950]
    assert [(line["text"], line["amount"]) for line in report["lines"]] == [
        ("Opening balance", 50),
        ("Payment, A", 500),
        ("Payment, B", 4000),
        ("Reversed: Payment, B", -4000),
        ("Expense, New cups", -1200),
        ("Payment, C", -600),
    ]
    laid_out = [(line["text"], line["amount"]) for line in report["laid_out_lines"]]
    assert (report["laid_out"], laid_out) == (900, [("Expense, C", -900)])
    cents, drinks = report["owed"]
    assert (cents["opening"], cents["closing"], drinks["closing"]) == (500, -150, 1)
    moves = {move["cause"]: move["amount"] for move in cents["movements"]}
    assert moves == {"lost_game": 150, "payment": 100, "expense": -900}
    assert {one["name"]: one["amount"] for one in cents["debtors"]} == {"B": 150, "C": -300}
    following = till.report("2026-07-01", "2026-12-31")
    assert (following["opening_cash"], following["owed"][0]["opening"]) == (8950, -150)


def test_balances_are_read_without_the_ledger(till):
    till.play("ABC", result("A"))
    with CaptureQueriesContext(connection) as queries:
        answer = till.pub.member.read(f"clubs/{till.pub.id}/balances/", player=till.pub.ids["B"])
    assert [row["creditor"] for row in answer["results"]] == [till.pub.ids["B"]]
    assert not any("ledgerentry" in query["sql"] for query in queries)


def test_another_club_reads_nothing(till, other_pub):
    till.pay("A", "kitty", 1)
    club, player = till.pub.id, till.pub.ids["A"]
    for route in (
        f"clubs/{club}/balances/",
        f"clubs/{club}/cash-report/?first={DAY}&last={DAY}",
        f"players/{player}/statement/",
        f"players/{player}/bank-transfer/",
        f"evenings/{till.evening()}/summary/",
    ):
        assert refusal(other_pub.owner.get(route))[:2] == (404, "not_found")
    for route in ("ledger/", "payments/"):
        assert other_pub.owner.read(route, club=club)["results"] == []
        assert len(till.pub.member.read(route, club=club)["results"]) == 1


def test_the_bank_code_carries_the_debt_to_the_clubs_account(till):
    route = f"players/{till.pub.ids['A']}/bank-transfer/"
    till.opening("A", "kitty", 1050)
    till.opening("A", "B", 999)
    assert refusal(till.pub.member.get(route))[:2] == (404, "nothing_to_transfer")
    for wrong in (IBAN[:-1] + "1", "DE", "DE89 ３７０４", "ß" * 20):
        refused = till.post("bank-accounts", holder="Käthe", iban=wrong)
        assert refusal(refused) == (400, "invalid_iban", "iban")
    till.add("bank-accounts", holder="Käthe\nKrug", iban="de89 3704 0044 0532 0130 00")
    assert refusal(till.post("bank-accounts", holder="x", iban=IBAN))[1] == "account_exists"
    payload = f"BCD\n002\n1\nSCT\n\nKäthe Krug\n{IBAN}\nEUR10.5\n\n\nA, Zum Anker".encode()
    code = segno.make_qr(payload, error="m", boost_error=False)
    assert till.pub.member.read(route)["svg"] == code.svg_inline(omitsize=True, light="#fff")


def test_the_longest_names_still_fit_the_bank_code(till):
    player = till.pub.add_player("🎲" * 60)
    till.opening(player.name, "kitty", 10**7)
    assert refusal(till.post("bank-accounts", holder="🍺" * 36, iban=IBAN))[2] == "holder"
    longest = "MT84MALT011000012345MTLCAST001S"
    till.add("bank-accounts", holder="🍺" * 35, iban=longest, bic="MALTMTMTXXX")
    found = till.pub.member.read(f"players/{player.id}/bank-transfer/")
    most = BankTransfer(found["iban"], found["holder"], 99_999_999_999, found["text"], found["bic"])
    assert most.code().version <= 13


@pytest.mark.parametrize(
    ("iban", "bic", "offered"),
    [
        ("CH9300762011623852957", "", False),
        ("GB29NWBK60161331926819", "", False),
        ("CH9300762011623852957", "ubsw ch zh80a", True),
        ("TR330006100519786457841326", "TGBATRIS", False),
        ("NO9386011117947", "", True),
    ],
)
def test_the_bank_code_is_valid_or_not_offered(till, iban, bic, offered):
    till.opening("A", "kitty", 100)
    assert refusal(till.post("bank-accounts", holder="K", iban=iban, bic="12"))[2] == "bic"
    till.add("bank-accounts", holder="K", iban=iban, bic=bic)
    found = till.pub.member.read(f"players/{till.pub.ids['A']}/bank-transfer/")
    payload = f"BCD\n002\n1\nSCT\n{found['bic']}\nK\n{iban}\nEUR1\n\n\nA, Zum Anker".encode()
    code = segno.make_qr(payload, error="m", boost_error=False)
    assert found["svg"] == (code.svg_inline(omitsize=True, light="#fff") if offered else "")
    assert (found["iban"], found["bic"]) == (iban, bic.replace(" ", "").upper())


def test_euros_are_read_exactly_or_not_at_all():
    texts = ["2", "1,5", " 1,50 € ", "0.07", "19.99"]
    assert [read_euros(text) for text in texts] == [200, 150, 150, 7, 1999]
    texts = ["1.200,00", "1,200.5", "1 200", "12\u202f000,50 €", "1'200.00"]
    assert [read_euros(text) for text in texts] == [120_000, 120_050, 120_000, 1_200_050, 120_000]
    for text in (
        "",
        "1.500",
        "1,500",
        "1.200.00",
        "1.20,00",
        "0.200,00",
        "-1",
        "1e3",
        "١",
        "9" * 5000,
    ):
        with pytest.raises(Invalid):
            read_euros(text)

import uuid
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.db import IntegrityError, connection, transaction

from clubs.base.refusals import Invalid
from clubs.models.base import NeverChanged
from leagues.money.derived import differences
from leagues.money.ledger import rebuild_balances
from leagues.money.models import Balance, LedgerEntry, Voucher
from leagues.money.services.vouchers import enter_opening_balances, reverse_vouchers
from tests.leagues.money.till import Till, result
from tests.pub import DAY, Api, Pub, refusal

PAYMENT = {"debtor": "A", "creditor": "kitty", "unit": "cent", "amount": 100}


def test_a_payment_may_be_partial_or_turn_the_balance_round(till):
    till.opening("A", "B", 3, "drink")
    till.opening("A", "B", 500)
    till.pay("A", "B", 200)
    assert till.owed() == {"A>B cent": 300, "A>B drink": 3}
    till.pay("A", "B", 400)
    till.pay("A", "B", 3, "drink")
    assert till.owed() == {"B>A cent": 100}


def test_buying_the_round_clears_one_drink_to_each_chosen_player(till):
    till.play("ABCD", result("A"))
    bought = till.add("rounds-bought", debtor="A", players=["B", "C"])
    assert set(bought["players"]) == {till.pub.ids["B"], till.pub.ids["C"]}
    assert till.owed() == {"A>D drink": 1}
    for players in ([], ["A", "B"]):
        assert refusal(till.post("rounds-bought", debtor="A", players=players))[2] == "players"


def test_drinks_become_money_but_no_more_than_are_owed(till):
    till.opening("A", "B", 3, "drink")
    conversion = {"debtor": "A", "creditor": "B", "amount": 2, "price": 180}
    till.add("conversions", **conversion)
    assert till.owed() == {"A>B cent": 360, "A>B drink": 1}
    assert refusal(till.post("conversions", **conversion)) == (422, "more_than_owed", "amount")
    assert refusal(till.post("conversions", **conversion, unit="cent"))[2] == "unit"
    assert refusal(till.post("conversions", **conversion | {"price": 0}))[2] == "price"


@pytest.mark.parametrize(
    ("route", "body"),
    [
        ("payments", PAYMENT),
        ("rounds-bought", {"debtor": "A", "players": ["B", "C"]}),
        ("conversions", {"debtor": "A", "creditor": "B", "amount": 2, "price": 180}),
        ("opening-balances", PAYMENT | {"debtor": "kitty"}),
        ("expenses", {"amount": 700}),
        ("expenses", {"amount": 700, "creditor": "C"}),
    ],
)
def test_every_voucher_is_booked_once_and_reversed_once(till, route, body):
    def books():
        return till.owed(), till.report(last="2199-01-01")["closing_cash"]

    till.opening("A", "B", 3, "drink")
    before = books()
    assert till.post(route, "scorekeeper", **body).status_code == 403
    body = {**body, "id": str(uuid.uuid4())}
    assert [till.post(route, **body).status_code for _ in range(2)] == [201, 200]
    assert books() != before
    reversal = till.add("reversals", voucher=body["id"])
    assert books() == before
    assert till.pub.member.read(f"{route}/{body['id']}/")["reversed_by"] == reversal["id"]
    assert refusal(till.post("reversals", voucher=body["id"]))[:2] == (409, "already_reversed")
    assert refusal(till.post("reversals", voucher=reversal["id"]))[:2] == (409, "is_reversal")
    assert till.pub.owner.delete(f"{route}/{body['id']}/").status_code == 405


def test_a_reversal_leaves_the_report_of_a_closed_season_as_it_was(till):
    paid = till.pay("A", "kitty", 500, date="2020-05-01")
    till.close_season("2020-01-01", "2020-12-31")
    signed = till.report("2020-01-01", "2020-12-31")
    assert refusal(till.post("reversals", voucher=paid["id"], date="2020-04-30"))[2] == "date"
    assert till.add("reversals", voucher=paid["id"])["date"] == str(till.pub.club.today())
    assert till.report("2020-01-01", "2020-12-31") == signed


def test_a_faulty_payment_is_refused_and_stores_nothing(till):
    faults = [("amount", amount) for amount in (0, -1, 1.5, "x", None, True, 10**7 + 1, 10**30)]
    faults += [("unit", "crate"), ("creditor", "A"), ("date", "9999-12-31"), ("note", "a\0")]
    for attr, value in [*faults, ("cash", 5)]:
        status, _code, where = refusal(till.post("payments", **PAYMENT | {attr: value}))
        assert (status, where) == (400, attr), value
    assert till.post("payments", **PAYMENT | {"debtor": "kitty"}).status_code == 400
    assert till.post("payments", **PAYMENT | {"unit": "drink", "amount": 10**5}).status_code == 400
    assert refusal(till.post("payments", debtor="A", unit="cent", amount=1))[2] == "creditor"
    assert not Voucher.objects.exists()
    assert not LedgerEntry.objects.exists()


def test_who_keeps_two_clubs_books_cannot_mix_them(till, other_pub):
    till.pub.treasurer.user.memberships.create(club=other_pub.club, role="treasurer")
    till.pub.ids["X"] = other_pub.ids["A"]
    theirs = Till(other_pub).pay("A", "kitty", 1)
    for route, body, attr in [
        ("payments", PAYMENT | {"debtor": "X"}, "debtor"),
        ("rounds-bought", {"debtor": "A", "players": ["X"]}, "players"),
        ("reversals", {"voucher": theirs["id"]}, "voucher"),
        ("closings", {"evening": till.evening(), "excused": ["X"]}, "excused"),
        ("closings", {"evening": Till(other_pub).evening()}, "evening"),
    ]:
        assert refusal(till.post(route, **body)) == (404, "not_found", attr)


def test_opening_balances_in_bulk_are_all_or_none(till, django_assert_max_num_queries):
    club, debtor = till.pub.club, till.pub.players["A"]

    def rows(*amounts):
        return [Voucher(debtor=debtor, unit="cent", amount=amount) for amount in amounts]

    with pytest.raises(Invalid) as refused:
        enter_opening_balances(None, club, rows(5, 0))
    assert refused.value.attr == "1.amount"
    vouchers = rows(*[5] * 60)
    # On PostgreSQL a lock is a query.
    most = 15 if connection.vendor == "sqlite" else 16
    with django_assert_max_num_queries(most):
        enter_opening_balances(None, club, vouchers)
    assert till.owed() == {"A>kitty cent": 300}
    till.add("reversals", voucher=str(vouchers[0].id))
    with django_assert_max_num_queries(most):
        assert len(reverse_vouchers(None, club, vouchers)) == 59
    assert till.owed() == {}


def test_the_database_refuses_a_senseless_row_and_no_row_changes(till):
    one, other = till.pub.players["A"], till.pub.players["B"]
    good = {"club": till.pub.club, "date": DAY, "cause": "dues", "unit": "cent", "amount": 1}
    good |= {"debtor": one, "creditor": other}
    for fault in (
        {"amount": 0},
        {"creditor": one},
        {"debtor": None, "creditor": None},
        {"unit": ""},
        {"cause": ""},
        {"cause": "payment"},
    ):
        with pytest.raises(IntegrityError), transaction.atomic():
            LedgerEntry.objects.create(**good | fault)
    row = LedgerEntry.objects.create(**good)
    for change in (row.save, row.delete, LedgerEntry.objects.all().delete):
        with pytest.raises(NeverChanged):
            change()


def test_differences_name_a_wrong_ledger_and_a_wrong_balance(till):
    club = till.pub.club
    till.play("AB", result("A"))
    Balance.objects.update(amount=7)
    (found,) = differences(club.id)
    assert "7 drink stored, 1 in the ledger" in found
    twice = LedgerEntry.objects.get()
    twice.pk, twice.uuid = None, uuid.uuid4()
    LedgerEntry.objects.bulk_create([twice])
    rebuild_balances(club.id)
    (found,) = differences(club.id)
    assert found.startswith("ledger 2026-01-09 lost_game")


def test_treasurers_at_once_lose_no_payment_and_reverse_once(transactional_db):
    till = Till(Pub("Zum Anker"))
    first = till.pay("A", "kitty", 1000)
    clients = [Api(till.pub.user("treasurer")) for _ in range(6)]
    together = Barrier(len(clients))

    def send(client):
        try:
            together.wait()
            paid = client.post("payments/", {"club": till.pub.id, **till.with_ids(PAYMENT)})
            undone = client.post("reversals/", {"club": till.pub.id, "voucher": first["id"]})
            return paid.status_code, undone.status_code
        finally:
            connection.close()

    with ThreadPoolExecutor(len(clients)) as pool:
        assert sorted(pool.map(send, clients)) == [(201, 201), *[(201, 409)] * 5]
    assert till.owed() == {"kitty>A cent": 600}

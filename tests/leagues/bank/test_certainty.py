"""One tap books what is certain, so nothing doubtful may be called so."""

from datetime import date, timedelta

import pytest

from leagues.money.models import Voucher
from tests.leagues.bank.banking import JOERGS, MEMBERS, Move, camt
from tests.leagues.money.till import KITTY, Till

DAY = date(2026, 11, 2)
ANNA, JOERG, CEM, KAETHE = MEMBERS


def test_a_reworded_line_is_held_against_its_own_payers(bank):
    bank.upload(camt([Move(DAY, 2500)]))
    bank.book_certain()
    bank.upload(f"Datum;Buchungstext;Betrag\n2.11.26;{JOERG} Nov;25\n2.11.26;{ANNA} Btr.;25")
    assert bank.proposed() == [("payment", JOERG, True), ("ignore", None, False)]


@pytest.mark.parametrize(
    ("cents", "method", "days", "certain"),
    [
        (2500, "cash", 1, False),
        (2500, "bank", 28, False),
        (2000, "bank", 0, False),
        (2000, "cash", 0, True),
        (2500, "bank", -30, True),
    ],
)
def test_a_typed_payment_that_cannot_be_linked(bank, cents, method, days, certain):
    Till(bank.pub).pay(ANNA, KITTY, cents, method=method, date=str(DAY + timedelta(days)))
    bank.upload(camt([Move(DAY, 2500)]))
    assert bank.proposed() == [("payment", ANNA, certain)]


def test_a_member_who_once_paid_for_another_may_pay_for_himself(bank):
    own = Move(DAY + timedelta(1), 2500, JOERG, iban=JOERGS)
    bank.upload(camt([own._replace(day=DAY, purpose=CEM), own]))
    bank.accept(bank.lines()[0])
    assert bank.proposed() == [("payment", CEM, False)]


def test_a_refund_is_not_surely_an_expense_of_its_amount(bank):
    till = Till(bank.pub)
    till.opening(KITTY, ANNA, 4000)
    till.add("expenses", amount=4000, note="Saal", method="bank", date=str(DAY))
    bank.upload(camt([Move(DAY, -4000)]))
    assert bank.proposed() == [("link", None, False)]


def test_names_within_names(bank):
    for name in ("Peter Schmid", "Peter Schmidt", "Uwe"):
        bank.pub.add_player(name)
    purposes = ("Peter Schmidt", "Spende Uwe Ott")
    bank.upload(camt([Move(DAY, 2500, "H. Brandt", purpose) for purpose in purposes]))
    assert bank.proposed() == [("payment", "Peter Schmidt", True), ("payment", "Uwe", False)]


def test_a_transfer_is_not_taken_for_what_came_by_paypal(bank):
    Till(bank.pub).pay(ANNA, KITTY, 2500, method="bank", date=str(DAY))
    bank.upload(camt([Move(DAY, 2500)]))
    assert (bank.book_certain(), bank.proposed()) == (0, [("link", ANNA, False)])
    assert bank.book(bank.lines()[0], ANNA, action="payment").status_code == 201
    assert sum(Voucher.objects.values_list("banked", flat=True)) == 5000

from datetime import date

from leagues.bank.models import BankLine
from leagues.bank.services.booking import Booking, book
from leagues.bank.services.proposals import Action
from leagues.money.models import Voucher
from tests.leagues.bank.banking import Move, camt
from tests.test_races import locked, pytestmark, race  # noqa: F401


def test_two_treasurers_book_a_line_once(bank, locked):  # noqa: F811
    bank.upload(camt([Move(date(2026, 11, 2), 2500)]))
    line, payment = (
        BankLine.objects.get(),
        Booking(Action.PAYMENT, bank.pub.players["Anna Berg"].pk),
    )
    second = race(*[lambda: book(None, line, payment)] * 2)
    assert (second, Voucher.objects.count()) == (False if locked else "crashed", 1)

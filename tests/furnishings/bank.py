from datetime import date

from leagues.bank.models import BankLine
from leagues.bank.services.booking import Booking, book
from leagues.bank.services.proposals import Action
from leagues.bank.services.statements import upload
from leagues.money.models import BankAccount
from tests.leagues.bank.banking import OWN, Move, camt


def add_to(pub, ids):
    account, _new = BankAccount.objects.get_or_create(
        club=pub.club, defaults={"iban": OWN, "holder": "Club"}
    )
    moves = [Move(date(2026, 1, 5), cents, "E. Vogt") for cents in (120, 130)]
    upload(None, pub.club, camt(moves, 1000, account.iban).encode(), {})
    booked, waiting = BankLine.objects.filter(club=pub.club)
    book(None, booked, Booking(Action.INCOME))
    ids.update(booked_line=str(booked.pk), bank_line=str(waiting.pk))


def add_to_archive(pub):
    add_to(pub, {})

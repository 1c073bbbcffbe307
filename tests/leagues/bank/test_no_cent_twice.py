"""Seeded months at the bank, learnt of in any order and format, and booked with detours."""

import random
from datetime import date, timedelta

import pytest

from leagues.money.models import Voucher
from leagues.settlement.verifying import differences
from tests.leagues.bank.banking import ANNAS, JOERGS, Move, camt, csv, mt940
from tests.leagues.money.till import KITTY, Till

FIRST = date(2026, 10, 1)
PAYERS = {"Anna Berg": ANNAS, "Jörg Weiß": JOERGS}


def history(chance):
    moves = []
    for number in range(14):
        day, name = FIRST + timedelta(number // 2 * 7), chance.choice([*PAYERS])
        cents = chance.choice([1000, 1000, 2500, -700])
        moves.append(Move(day, cents, name, "Kasse", PAYERS[name], str(number)))
    returned = chance.choice(moves)
    back = {"day": FIRST + timedelta(50), "cents": -returned.cents, "reference": "back"}
    return [*moves, returned._replace(**back, is_return=True)]


def upload_some(bank, chance, moves, whole=False):
    first = 0 if whole else chance.randrange(0, len(moves), 2)
    last = len(moves) if whole else chance.randint(first + 1, len(moves))
    write = chance.choice([camt, mt940, csv])
    bank.upload(write(moves[first:last], sum(move.cents for move in moves[:first])))


@pytest.mark.parametrize("seed", range(4))
def test_bank_and_books_agree_or_the_difference_is_shown(bank, seed):
    chance, till, pub = random.Random(seed), Till(bank.pub), bank.pub
    moves = history(chance)
    for move in chance.sample([each for each in moves if each.cents > 0 and not each.is_return], 2):
        till.pay(move.name, KITTY, move.cents, method="bank", date=str(move.day - timedelta(1)))
    season = till.add("seasons", role="owner", name="Herbst", starts_on=FIRST, ends_on="2026-10-20")
    twin = pub.add_player("Anni")

    def undo_one():
        if booked := bank.lines(state="booked"):
            assert bank.undo(chance.choice(booked)).status_code in (200, 409)

    def accept_one():
        if proposed := [line for line in bank.lines(state="open") if line["proposal"]]:
            bank.accept(chance.choice(proposed))

    def book_a_custom():
        till.add("levies", amount=5000, players=[*PAYERS])
        till.add("splits", amount=1001, players=[*PAYERS])
        till.add("forgivings", debtor="Jörg Weiß", creditor=KITTY, unit="cent", amount=1)

    till.opening("Jörg Weiß", KITTY, 100_000)
    if spent := [each for each in moves if each.cents < 0 and not each.is_return]:
        till.add("splits", amount=700, players=[*PAYERS], method="bank", date=str(spent[0].day))
    steps = [lambda: upload_some(bank, chance, moves), bank.book_certain, undo_one, accept_one] * 5
    steps += [lambda: pub.owner.post(f"seasons/{season['id']}/close/")]
    steps += [lambda: pub.owner.post(f"players/{twin.pk}/merge/", {"into": pub.ids["Anna Berg"]})]
    steps += [book_a_custom]
    chance.shuffle(steps)
    for step in steps:
        step()
        assert len(bank.lines()) <= len(moves)
        told = bank.comparison()
        assert bool(told["difference"]) == bool(told["since"])

    upload_some(bank, chance, moves, whole=True)
    for _line in moves:
        accept_one()
    assert sorted((line["date"], line["amount"]) for line in bank.lines(state="booked")) == sorted(
        (str(move.day), move.cents) for move in moves
    )
    total = sum(move.cents for move in moves)
    assert sum(Voucher.objects.values_list("banked", flat=True)) == total
    assert [bank.comparison()[key] for key in ("bank", "ours", "since")] == [total, total, None]
    assert list(differences(pub.club.pk)) == []

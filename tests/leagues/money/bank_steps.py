"""The state machine's steps at the bank: what happens there, and how the treasurer learns of it."""

from collections import Counter
from datetime import date, timedelta

import pytest
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule
from stdnum import iban

from clubs.base.refusals import Conflict
from leagues.bank.models import BankLine
from leagues.bank.services import booking, comparison, statements
from leagues.bank.services.proposals import Action, Proposal, proposals
from leagues.money.models import Voucher
from leagues.money.services import vouchers
from tests.leagues.bank.banking import Move, camt, csv, mt940
from tests.leagues.money.till import KITTY

# An amount tells its payer, so that the test knows it also of an anonymised line.
DUES = {"A": 1000, "B": 2000, "C": 3000}
PAYER = {cents: name for name, cents in DUES.items()}
FEE = 300

picks = st.integers(0, 50)
formats = st.sampled_from([camt, mt940, csv])
kinds = st.sampled_from(["paid", "paid", "typed", "spent", "returned", "returned with a fee"])
happenings = st.lists(st.tuples(kinds, picks), min_size=1, max_size=5)


def account_of(name):
    number = f"99999999{ord(name):010}"
    return f"DE{iban.calc_check_digits(f'DE00{number}')}{number}"


def whose(line):
    return PAYER.get(abs(line.amount) // 1000 * 1000)


class BankSteps(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.moves, self.returnable, self.uploaded = [], [], set()
        # Typed vouchers that wait for a line, and by line those that have met it.
        self.typed, self.linked = {}, {}

    def lines(self, state):
        return list(BankLine.objects.in_state(state).filter(club=self.club))

    def happen(self, kind, pick):
        last = self.moves[-1].day if self.moves else date(2026, 1, 2)
        day, name = min(last + timedelta(pick % 3 * 2), self.naive.today), "ABC"[pick // 3 % 3]
        move = Move(day, DUES[name], name, "Kasse", account_of(name))
        if kind == "spent":
            move = Move(day, -490, "Bank", "Entgelt", "")
        elif kind.startswith("returned") and self.returnable:
            move = self.returnable.pop(pick % len(self.returnable))
            move = move._replace(day=day, cents=-move.cents - FEE * ("fee" in kind), is_return=True)
        else:
            self.returnable.append(move)
        self.moves.append(move._replace(reference=str(len(self.moves))))
        if kind == "typed":
            fields = {"debtor_id": self.ids[name], "amount": move.cents, "unit": "cent"}
            paid = Voucher(club=self.club, kind="payment", date=day, method="bank", **fields)
            self.typed[paid.pk] = vouchers.enter_voucher(None, paid)
            self.naive.banked[paid.pk] = [(KITTY, name, "cent", move.cents)], move.cents

    def upload(self, write, first, last):
        """A statement begins with a day, but may have been downloaded in the middle of one."""
        first = [move.day for move in self.moves].index(self.moves[first].day)
        opening = sum(move.cents for move in self.moves[:first])
        statements.upload(None, self.club, write(self.moves[first:last], opening).encode(), {})
        self.uploaded |= set(range(first, last))

    def note(self, line, chosen):
        """Tell the naive books what the line truly was."""
        name, cents = whose(line), line.amount
        if chosen.action == Action.LINK:
            self.linked[line.pk] = self.typed.pop(chosen.voucher)
            assert self.linked[line.pk].amount == cents
            return
        debts = []
        if chosen.action == Action.PAYMENT:
            assert chosen.player == self.ids[self.naive.who[name]]
            debts = [(KITTY, name, "cent", cents)]
        elif chosen.action == Action.REVERSAL:
            debts = [(name, KITTY, "cent", DUES[name])]
        self.naive.banked[line.pk] = debts, cents

    def decide(self, line):
        chosen = proposals(self.club.pk).get(line.pk)
        if not chosen or (chosen.action == Action.REVERSAL and not chosen.voucher):
            player = whose(line) and self.ids[self.naive.who[whose(line)]]
            chosen = Proposal(Action.PAYMENT if player else Action.EXPENSE, "", player)
            for id in (id for id, typed in self.typed.items() if typed.amount == line.amount):
                chosen = Proposal(Action.LINK, "", voucher=id)
        said = booking.Booking(chosen.action, chosen.player, chosen.voucher)
        assert [booking.book(None, line, said) for _try in range(2)] == [True, False]
        self.note(line, chosen)

    @rule(happened=happenings, write=formats, pick=picks, taps=st.booleans())
    def a_statement_comes(self, happened, write, pick, taps):
        for each in happened:
            self.happen(*each)
        self.upload(write, pick % len(self.moves), len(self.moves))
        if taps:
            self.book_what_is_certain()

    @rule(write=formats, ends=st.tuples(picks, picks))
    def an_older_statement_comes(self, write, ends):
        first, last = sorted(end % len(self.moves) for end in ends)
        self.upload(write, first, last + 1)
        self.upload(write, 0, max(1, len(self.moves) - 1))

    @rule()
    def book_what_is_certain(self):
        proposed, before = proposals(self.club.pk), self.lines("open")
        sure = [line for line in before if line.pk in proposed and proposed[line.pk].certain]
        assert booking.book_certain(None, self.club) == len(sure)
        for line in sure:
            self.note(line, proposed[line.pk])

    @rule(which=st.lists(picks, min_size=1, max_size=3))
    def undo_bookings(self, which):
        for pick in which:
            if not (booked := self.lines("booked")):
                return
            line = booked[pick % len(booked)]
            if hasattr(line.voucher, "reversed_by"):
                with pytest.raises(Conflict, match="returned"):
                    booking.undo(None, line)
                continue
            booking.undo(None, line)
            if typed := self.linked.pop(line.pk, None):
                # Undoing its return has put a copy in the typed voucher's place.
                self.typed[line.voucher_id] = line.voucher
                self.naive.banked[line.voucher_id] = self.naive.banked.pop(typed.pk)
            else:
                del self.naive.banked[line.pk]

    @rule(write=formats)
    def catch_up(self, write):
        self.upload(write, 0, len(self.moves))
        for line in self.lines("open"):
            self.decide(line)
        told = comparison.compare(self.club.pk)
        assert (told.ours, told.difference) == (sum(move.cents for move in self.moves), 0)

    @invariant()
    def each_line_is_there_once_and_the_difference_is_true(self):
        lines = BankLine.objects.filter(club=self.club)
        known = Counter((self.moves[n].day, self.moves[n].cents) for n in self.uploaded)
        assert Counter(lines.values_list("date", "amount")) == known
        told = comparison.compare(self.club.pk)
        assert told.bank == sum(move.cents for move in self.moves[: max(self.uploaded) + 1])
        late = sum(each.amount for each in self.typed.values() if each.date > told.date)
        assert told.ours == self.naive.in_the_bank() - late
        assert told.difference == told.bank - told.ours
        assert bool(told.since) == bool(told.difference)

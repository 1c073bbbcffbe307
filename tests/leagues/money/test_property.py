"""Whatever happens in whatever order, the books equal a naive sum over what is in force now."""

from collections import Counter
from dataclasses import dataclass, field
from datetime import date
from fractions import Fraction
from math import floor

from django.db import transaction
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from clubs.base.changes import note_change
from leagues.money.models import LedgerEntry
from leagues.money.services.statements import statement
from leagues.settlement.services import settle
from tests.leagues.money.till import KITTY, Till, half, price

MEMBERS, GUEST = "ABCD", "G"
DAYS = [date(2026, 1, day) for day in (9, 16, 23)]
days = st.sampled_from(DAYS)
amounts = st.integers(1, 300)
units = st.sampled_from(["cent", "drink"])
EVENTS = ["lost_game", "lost_half", "lost_final", "durchmarsch", "schock_aus"]
terms = st.tuples(units, st.sampled_from([KITTY, "players"]), amounts)
prices = st.fixed_dictionaries(dict.fromkeys(EVENTS, terms))
absences = st.sampled_from(
    [
        {"absence": "average", "excused_percent": 33},
        {"absence": "flat", "absence_fee": 500, "excused_fee": 200},
        {},
    ]
)
picks = st.integers(0, 50)


@dataclass
class Game:
    row: object
    day: date
    players: list
    losers: list = field(default_factory=list)
    void: bool = False

    def debts(self, event, to):
        """Whoever does not lose the first half throws a Schock aus in it."""
        first, second, *final = self.losers
        if event == "schock_aus":
            thrower = self.thrower(first)
            return [(p, KITTY if to == KITTY else thrower) for p in self.players if p != thrower]
        debtors = {
            "lost_game": self.losers[-1:],
            "lost_half": [first, second],
            "lost_final": final,
            "durchmarsch": [] if final else [first],
        }[event]
        creditors = [KITTY] if to == KITTY else self.players
        return [(one, other) for one in debtors for other in creditors if one != other]

    def thrower(self, loser):
        return next(player for player in self.players if player != loser)


class Books(RuleBasedStateMachine):
    def __init__(self, till, fine_type):
        super().__init__()
        self.start = transaction.savepoint()
        self.till, self.fine_type = till, fine_type
        self.games, self.fines, self.payments, self.rows = [], [], [], []
        self.tariffs, self.closed = {}, {}

    def teardown(self):
        transaction.savepoint_rollback(self.start)

    @initialize(prices=prices, absence=absences, seats=st.permutations(MEMBERS + GUEST))
    def first_evening(self, prices, absence, seats):
        """So that few examples suffice, each starts with a final, a tariff and a closing."""
        self.new_tariff(DAYS[1], prices, absence, 200)
        self.play(DAYS[1], seats, 3, 1)
        self.close(DAYS[1], "A")

    def halves(self, game, pick):
        first, second = (game.players[n % len(game.players)] for n in (pick, pick // 5))
        game.losers = [first, second] + ([] if first == second else [(first, second)[pick % 2]])
        return [half(first, game.thrower(first)), *map(half, game.losers[1:])]

    @rule(day=days, seats=st.permutations(MEMBERS + GUEST), size=st.integers(2, 3), pick=picks)
    def play(self, day, seats, size, pick):
        game = Game(None, day, seats[:size])
        game.row = self.till.play(game.players, *self.halves(game, pick), day=day)
        self.games.append(game)

    @precondition(lambda self: self.games)
    @rule(which=picks, pick=picks, void=st.booleans())
    def correct(self, which, pick, void):
        game = self.games[which % len(self.games)]
        if game.void or void:
            self.till.enter(game.row, {"type": "undo" if game.void else "void"})
            game.void = not game.void
        else:
            undos = [{"type": "undo"}] * len(game.losers)
            self.till.enter(game.row, *undos, *self.halves(game, pick))

    @rule(day=days, prices=prices, absence=absences, guest_fee=amounts)
    def new_tariff(self, day, prices, absence, guest_fee):
        lines = [price(event, amount, unit, to) for event, (unit, to, amount) in prices.items()]
        row = self.till.tariff(*lines, starts_on=day, guest_fee=guest_fee, **absence)
        self.tariffs.setdefault(day, []).append((prices, row))

    @precondition(lambda self: self.tariffs)
    @rule(which=picks)
    def withdraw_tariff(self, which):
        day = sorted(self.tariffs)[which % len(self.tariffs)]
        self.till.withdraw("tariffs", self.tariffs[day].pop()[1])
        if not self.tariffs[day]:
            del self.tariffs[day]

    @rule(day=days, player=st.sampled_from(MEMBERS + GUEST), amount=amounts)
    def fine(self, day, player, amount):
        fine = {"player": player, "fine_type": self.fine_type, "amount": amount}
        row = self.till.add("fines", evening=self.till.evening(day), **fine)
        self.fines.append((day, player, amount, row))

    @precondition(lambda self: self.fines)
    @rule(which=picks)
    def withdraw_fine(self, which):
        self.till.withdraw("fines", self.fines.pop(which % len(self.fines))[-1])

    @rule(day=days, excused=st.sampled_from(MEMBERS))
    def close(self, day, excused):
        self.till.close(day, excused=[excused])
        self.closed[day] = excused

    @rule(parties=st.permutations([*MEMBERS, KITTY]), amount=amounts, unit=units)
    def pay(self, parties, amount, unit):
        row = self.till.pay(*parties[:2], amount, unit)
        self.payments.append((*parties[:2], unit, amount, row))

    @precondition(lambda self: self.payments)
    @rule(which=picks)
    def reverse(self, which):
        self.till.add("reversals", voucher=self.payments.pop(which % len(self.payments))[-1]["id"])

    def debts_of(self, day):
        begun = [start for start in self.tariffs if start <= day]
        default = {"lost_game": ("drink", "players", 1)}, {}
        prices, tariff = self.tariffs[max(begun)][-1] if begun else default
        games = [game for game in self.games if game.day == day and not game.void]
        seated = {player for game in games for player in game.players}
        debts = [(who, KITTY, "cent", amount) for on, who, amount, _ in self.fines if on == day]
        for event, (unit, to, amount) in prices.items():
            debts += [(*pair, unit, amount) for game in games for pair in game.debts(event, to)]
        yield from debts
        if GUEST in seated:
            yield GUEST, KITTY, "cent", tariff.get("guest_fee", 0)
        present = seated - {GUEST}
        for member in set(MEMBERS) - present if day in self.closed else ():
            excused = member == self.closed[day]
            if tariff.get("absence") == "flat":
                yield member, KITTY, "cent", 200 if excused else 500
            for unit in ("cent", "drink") if tariff.get("absence") == "average" and present else ():
                total = sum(
                    n for *debt, n in debts if debt[0] in present and debt[1:] == [KITTY, unit]
                )
                share = Fraction(total, len(present)) * Fraction(33 if excused else 100, 100)
                yield member, KITTY, unit, floor(share + Fraction(1, 2))

    @invariant()
    def balances_are_the_naive_sum(self):
        debts = [debt for day in DAYS for debt in self.debts_of(day)]
        debts += [(payee, payer, unit, amount) for payer, payee, unit, amount, _ in self.payments]
        net = Counter()
        for debtor, creditor, unit, amount in debts:
            net[debtor, creditor, unit] += amount
            net[creditor, debtor, unit] -= amount
        assert self.till.balances() == dict(+net)
        found = statement(self.till.pub.players["A"], DAYS[1])
        for unit, closing in found.closing.items():
            assert closing == sum(n for (who, _, of), n in net.items() if (who, of) == ("A", unit))
            lines = sum(line.amount for line in found.lines() if line.unit == unit)
            assert found.opening[unit] + lines == closing

    @invariant()
    def rows_stay_and_settling_again_adds_none(self):
        rows = list(LedgerEntry.objects.order_by("id").values_list())
        assert rows[: len(self.rows)] == self.rows
        if rows != self.rows:
            note_change(self.till.pub.club.id, dues=True)
            settle(self.till.pub.club.id)
            assert LedgerEntry.objects.count() == len(rows)
        self.rows = rows


def test_the_books_follow_games_corrections_tariffs_fines_and_payments(pub):
    pub.add_player(GUEST, guest=True)
    till = Till(pub)
    fine_type = till.add("fine-types", name="Other", kind="free")["id"]
    # The reader's sign-in must outlast each example's rollback.
    assert till.balances() == {}
    run_state_machine_as_test(
        lambda: Books(till, fine_type),
        settings=settings(
            max_examples=5,
            stateful_step_count=25,
            deadline=None,
            derandomize=True,
            database=None,
            suppress_health_check=list(HealthCheck),
        ),
    )

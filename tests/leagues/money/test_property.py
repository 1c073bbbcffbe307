"""Whatever happens in whatever order, the books equal the naive ones, and what is signed stays.

The steps call the services, and all settle together with the check that follows them.
"""

from collections import Counter
from contextlib import contextmanager, nullcontext
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta

import pytest
from django.db import transaction
from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from clubs.base.refusals import AgainstTheRules, Conflict, Invalid
from clubs.models import Player
from clubs.people import services as people
from games import services as games
from leagues.money import ledger
from leagues.money.derived import differences
from leagues.money.models import Closing, Fine, FineType, Price, Tariff, Voucher
from leagues.money.services import closings, fines, tariffs, vouchers
from leagues.money.services.cash import cash_report
from leagues.money.services.statements import statement
from leagues.money.services.treasury import treasury
from leagues.seasons.models import Season
from leagues.seasons.services.seasons import close_season, save_season
from leagues.settlement.services import settle
from tests.leagues.bank.banking import Bank, camt
from tests.leagues.money.bank_steps import BankSteps, happenings
from tests.leagues.money.naive_books import Game, NaiveBooks
from tests.leagues.money.till import KITTY, Till, half

MEMBERS, GUESTS = "ABCDE", "G"
NEW_YEAR, TODAY = date(2026, 1, 1), date(2026, 1, 25)
# The second begins after the first payments, and the third is closed before its last day.
SPANS = [(NEW_YEAR, date(2026, 1, 12)), (date(2026, 1, 5), date(2026, 1, 12))]
SPANS += [(NEW_YEAR, date(2026, 1, 31))]
DAYS = [date(2026, 1, 9), date(2026, 1, 16)]
EVENTS = ["lost_game", "lost_half", "lost_final", "durchmarsch", "schock_aus", "finals"]

days = st.sampled_from(DAYS)
paydays = st.sampled_from([NEW_YEAR, *DAYS, None])
amounts = st.integers(1, 300)
picks = st.integers(0, 50)
orders = st.permutations(MEMBERS + GUESTS)
units = st.sampled_from(["cent", "drink"])
terms = st.tuples(units, st.sampled_from([KITTY, "players"]), amounts)
terms |= st.tuples(st.just("cent"), st.just("pot"), amounts)
prices = st.dictionaries(st.sampled_from(EVENTS), terms, min_size=1, max_size=3)
absences = st.sampled_from(
    [
        {"absence": "average", "excused_percent": 33},
        {"absence": "flat", "absence_fee": 500, "excused_fee": 200},
        {},
    ]
)


def one_of(things, pick):
    return things[pick % len(things)]


class Books(BankSteps):
    def __init__(self, pub, fine_type, today_is):
        super().__init__()
        self.start = transaction.savepoint()
        self.pub, self.club, self.fine_type, self.today_is = pub, pub.club, fine_type, today_is
        self.ids = {KITTY: None} | {name: player.id for name, player in pub.players.items()}
        self.naive, self.signed = NaiveBooks(MEMBERS, GUESTS, TODAY), None
        today_is(TODAY)

    def teardown(self):
        try:
            assert differences(self.club.id) == []
        finally:
            transaction.savepoint_rollback(self.start)

    @initialize(
        prices=prices, absence=absences, order=orders, fee=amounts, pick=picks, bank=happenings
    )
    def first_evening(self, prices, absence, order, fee, pick, bank):
        """So that few examples suffice, each starts with a tariff, an evening and a statement."""
        self.add_tariff(NEW_YEAR, prices, absence, fee)
        self.play(DAYS[0], order, 3, pick)
        self.close_evening(DAYS[0], pick)
        self.a_statement_comes(bank, camt, 0, taps=True)

    @contextmanager
    def on(self, day):
        """The block ends at the refusal, which a closed day must bring."""
        closed = self.signed and day <= self.span[1]
        with pytest.raises(Conflict, match="is closed") if closed else nullcontext():
            yield

    def player(self, name):
        return Player.objects.get(pk=self.ids[name])

    def known(self, order):
        """Those who were neither merged away nor anonymised."""
        found = self.naive.people
        return [name for name in order if name in found and not found[name].anonymised]

    def enter(self, game, *entries):
        posted = [games.read_posted(Till(self.pub).with_ids(entry)) for entry in entries]
        games.add_entries(None, game.row.id, posted)

    def play_halves(self, game, pick, *before):
        first, second = (one_of(game.players, n) for n in (pick, pick // 5))
        losers = [first, second] + ([] if first == second else [one_of((first, second), pick)])
        thrower = replace(game, losers=losers).thrower()
        self.enter(game, *before, half(first, thrower), *map(half, losers[1:]))
        game.losers = losers

    @rule(day=days, order=orders, size=st.integers(2, 3), pick=picks)
    def play(self, day, order, size, pick):
        game = Game(day, [name for name in order if name in self.naive.people][:size])
        plan = games.Plan(self.pub.evening(day), [self.ids[name] for name in game.players])
        with self.on(day):
            game.row = games.start_game(None, plan)
            self.play_halves(game, pick)
            self.naive.games.append(game)

    @rule(which=picks, pick=picks, void=st.booleans())
    def correct(self, which, pick, void):
        game = one_of(self.naive.games, which)
        with self.on(game.day):
            if game.void or void:
                self.enter(game, {"type": "undo" if game.void else "void"})
                game.void = not game.void
            else:
                self.play_halves(game, pick, *[{"type": "undo"}] * len(game.losers))

    @rule(day=st.sampled_from([NEW_YEAR, DAYS[1]]), prices=prices, absence=absences, fee=amounts)
    def add_tariff(self, day, prices, absence, fee):
        tariff = Tariff(club=self.club, starts_on=day, guest_fee=fee, monthly_dues=fee, **absence)
        tariff.host_share, tariff.guest_cap = fee // 3, fee
        if any(to == "pot" for _unit, to, _amount in prices.values()):
            tariff.pot_won_by = {"event": "durchmarsch"}
        lines = [Price(event=e, unit=unit, to=to, amount=n) for e, (unit, to, n) in prices.items()]
        with self.on(day):
            self.naive.tariffs.append((prices, tariffs.add_tariff(None, tariff, lines)))

    @precondition(lambda self: self.naive.tariffs)
    @rule(prices=prices, fee=amounts)
    def replace_a_tariff_by_mistake(self, prices, fee):
        """These two steps seldom follow each other by chance."""
        self.add_tariff(self.naive.tariffs[-1][1].starts_on, prices, {}, fee)
        self.the_books_are_the_naive_ones()
        self.withdraw_tariff(0)

    @precondition(lambda self: self.naive.tariffs)
    @rule(which=picks)
    def withdraw_tariff(self, which):
        terms = one_of(self.naive.tariffs[::-1], which)
        day = terms[1].starts_on
        # One that was replaced holds on no day.
        with self.on(day if self.naive.terms(day) is terms else date.max):
            tariffs.withdraw_tariff(None, terms[1])
            self.naive.tariffs.remove(terms)

    @rule(day=days, order=orders, amount=amounts, of_evening=st.booleans())
    def fine(self, day, order, amount, of_evening):
        when = {"evening": self.pub.evening(day)} if of_evening else {"date": day}
        whom = {"club": self.club, "player": self.player(order[0])}
        self.fine_type.to = "players" if of_evening and amount % 2 else KITTY
        fine = Fine(fine_type=self.fine_type, amount=amount, **whom, **when)
        with self.on(day if of_evening else date.max):
            self.naive.fines.append((day, order[0], amount, fines.give_fine(None, fine)))

    @precondition(lambda self: self.naive.fines)
    @rule(which=picks)
    def withdraw_fine(self, which):
        day, *_, fine = given = one_of(self.naive.fines, which)
        with self.on(day if fine.evening else date.max):
            fines.withdraw_fine(None, fine)
            self.naive.fines.remove(given)

    @rule(day=days, order=orders)
    def host(self, day, order):
        evening, name = self.pub.evening(day), self.known(order)[0]
        if evening.host_id != self.ids[name]:
            evening.host = self.player(name)
            with self.on(day):
                games.save_evening(None, evening)
                self.naive.hosts[day] = name

    @rule(day=days, pick=picks)
    def close_evening(self, day, pick):
        members = [name for name, one in self.naive.people.items() if one.active and not one.guest]
        roster = self.naive.rosters.get(day, [[]])[0] or members
        excused = [one_of(roster, pick)] if roster else []
        closing = Closing(club=self.club, evening=self.pub.evening(day))
        with self.on(day):
            closings.close_evening(None, closing, [self.ids[name] for name in excused])
            self.naive.rosters[day] = roster, excused

    @rule(day=paydays, order=orders, amount=amounts, unit=units, pick=picks)
    def pay(self, day, order, amount, unit, pick):
        one, other = [name for name in order if name in self.naive.people][:2]
        payer, payee = one_of([(one, KITTY), (KITTY, one), (one, other)], pick)
        parties = {"debtor_id": self.ids[payer], "creditor_id": self.ids[payee]}
        paid = Voucher(
            club=self.club, kind="payment", date=day, unit=unit, amount=amount, **parties
        )
        self.naive.payments.append((payer, payee, unit, amount, vouchers.enter_voucher(None, paid)))

    @precondition(lambda self: self.naive.payments)
    @rule(which=picks)
    def reverse(self, which):
        paid = self.naive.payments.pop(which % len(self.naive.payments))[-1]
        vouchers.reverse_voucher(None, Voucher(club=self.club, reverses=paid))

    def book(self, debts, cash, players=(), **fields):
        """Book a custom whose debts and cash the caller has worked out by name."""
        voucher = Voucher(club=self.club, **fields)
        vouchers.enter_voucher(None, voucher, [self.ids[name] for name in players])
        self.naive.customs.append((debts, cash, voucher))
        return voucher

    @rule(day=paydays, order=orders, size=st.integers(1, 6), amount=amounts)
    def levy(self, day, order, size, amount):
        debts = [(name, KITTY, "cent", amount) for name in self.naive.spelt(order[:size])]
        self.book(debts, 0, order[:size], kind="levy", amount=amount, date=day)

    @rule(day=paydays, order=orders, size=st.integers(1, 6), bill=st.integers(6, 999), pick=picks)
    def split(self, day, order, size, bill, pick):
        payer = one_of([KITTY, *order], pick)
        debts, cash = ([], -bill) if payer == KITTY else ([(KITTY, payer, "cent", bill)], 0)
        paid = {"amount": bill, "creditor_id": self.ids[payer], "date": day}
        voucher = self.book(debts, cash, order[:size], kind="split", **paid)
        # Who gets an odd cent is the books' choice.
        shares = dict(vouchers.players_named_by(voucher).values_list("debtor", "amount"))
        sharers = self.naive.spelt(order[:size])
        debts += [(name, KITTY, "cent", shares[self.ids[name]]) for name in sharers]
        assert (sum(shares.values()), len(shares)) == (bill, len(sharers))
        assert max(shares.values()) - min(shares.values()) <= 1

    @precondition(lambda self: self.naive.balances(DAYS))
    @rule(day=paydays, which=picks, amount=amounts)
    def forgive(self, day, which, amount):
        (debtor, creditor, unit), owed = one_of(sorted(self.naive.balances(DAYS).items()), which)
        parties = {"debtor_id": self.ids[debtor], "creditor_id": self.ids[creditor]}
        debt = {"kind": "forgiven", "unit": unit, "date": day, **parties}
        with pytest.raises((AgainstTheRules, Invalid)):
            self.book([], 0, amount=owed + 1, **debt)
        self.book(
            [(creditor, debtor, unit, min(amount, owed))], 0, amount=min(amount, owed), **debt
        )

    @rule(order=orders, amount=amounts, joins=st.booleans())
    def join_or_leave(self, order, amount, joins):
        name = order[0]
        if joins:
            debt, fields = (name, KITTY), {"kind": "buy_in", "debtor_id": self.ids[name]}
        else:
            debt, fields = (KITTY, name), {"kind": "leavers_share", "creditor_id": self.ids[name]}
        self.book([(*debt, "cent", amount)], 0, amount=amount, **fields)

    @rule(found=st.integers(0, 300))
    def count_the_box(self, found):
        in_the_box = self.naive.cash() - self.naive.in_the_bank()
        self.book([], found - in_the_box, kind="box_count", amount=found)

    @precondition(lambda self: self.naive.customs)
    @rule(which=picks)
    def reverse_a_custom(self, which):
        voucher = self.naive.customs.pop(which % len(self.naive.customs))[-1]
        vouchers.reverse_voucher(None, Voucher(club=self.club, reverses=voucher))

    @rule()
    def a_month_passes(self):
        self.naive.begin((self.naive.today + timedelta(days=14)).replace(day=TODAY.day))
        self.today_is(self.naive.today)

    @rule(order=orders)
    def retire_or_come_back(self, order):
        name = self.known(order)[0]
        player, person = self.player(name), self.naive.people[name]
        player.active = person.active = not person.active
        people.save_player(None, player)
        person.paying = person.active and not person.guest
        self.naive.begin(self.naive.today)

    @precondition(lambda self: len(self.known(MEMBERS)) > 3)
    @rule(order=orders)
    def anonymise(self, order):
        name = self.known(order)[0]
        people.anonymise(None, self.player(name))
        person = self.naive.people[name]
        person.anonymised, person.active, person.paying = True, False, False
        # Dues that ran on would show only then.
        self.a_month_passes()

    @precondition(lambda self: len(self.known(MEMBERS)) > 2)
    @rule(order=orders)
    def merge(self, order):
        name, *others = self.known(order)
        theirs = [game for game in self.naive.games if name in self.naive.seated([game])]
        for into in others:
            pair = [self.naive.people[each] for each in (name, into)]
            # Whether a retired member who turns up as a guest pays again is the treasurer's to say.
            is_plain = all(one.active for one in pair) or not any(one.guest for one in pair)
            if is_plain and into not in self.naive.seated(theirs):
                people.merge_players(None, self.player(name), self.player(into))
                self.naive.merge(name, into)
                break

    @precondition(lambda self: not self.signed)
    @rule(order=orders, amount=amounts, span=st.sampled_from(SPANS), in_a_year=st.booleans())
    def sign_the_season_and_book_late(self, order, amount, span, in_a_year):
        self.span = span
        if in_a_year:
            year = {"starts_on": NEW_YEAR, "ends_on": date(2026, 12, 31)}
            save_season(None, Season(club=self.club, name="Year", **year))
        season = Season(club=self.club, name="Old", starts_on=span[0], ends_on=span[1])
        close_season(None, save_season(None, season))
        self.signed = self.figures_of_the_season()
        self.fine(DAYS[0], order, amount, of_evening=False)
        for day in (NEW_YEAR, None):
            self.pay(day, order, amount, "cent", 0)
        self.split(NEW_YEAR, order, 3, amount + 6, amount)

    def figures_of_the_season(self):
        """Without the names, which anonymising may take."""
        report = cash_report(self.club.id, *self.span)
        owed = [
            (each.unit, each.opening, each.movements, {d.player: d.amount for d in each.debtors})
            for each in report.owed
        ]
        return report.closing_cash, [(line.voucher, line.amount) for line in report.lines], owed

    @invariant()
    def the_books_are_the_naive_ones(self):
        settle(self.club.id)
        naive = self.naive.balances(DAYS)
        by_id = {(self.ids[one], self.ids[to], unit): n for (one, to, unit), n in naive.items()}
        assert ledger.stored_balances(self.club.id) == by_id
        report = cash_report(self.club.id, self.naive.today, self.naive.today)
        reported = {(d.player, one.unit): d.amount for one in report.owed for d in one.debtors}
        assert report.closing_cash == self.naive.cash()
        assert report.opening_cash + report.all_in - report.all_out == report.closing_cash
        kitty = treasury(self.club)
        assert kitty.bank == self.naive.in_the_bank()
        assert kitty.worth == report.closing_cash + sum(
            one.closing for one in report.owed if one.unit == "cent"
        )
        assert reported == {
            (one or to, unit): n if one else -n
            for (one, to, unit), n in by_id.items()
            if None in (one, to)
        }
        if self.signed:
            assert self.figures_of_the_season() == self.signed

    @rule(order=orders)
    def read_a_statement(self, order):
        found = statement(self.player(order[0]), DAYS[1])
        owed = Counter({(one.other, one.unit): one.amount for one in found.opening_with})
        for line in found.lines():
            owed[line.other, line.unit] += line.amount
        assert owed == Counter({(one.other, one.unit): one.amount for one in found.closing_with})
        naive = Counter()
        for (debtor, creditor, unit), amount in self.naive.balances(DAYS).items():
            for one, other, sign in ((debtor, creditor, 1), (creditor, debtor, -1)):
                naive[self.ids[other], unit] += sign * amount * (self.ids[one] == found.player.id)
        assert owed == naive


@pytest.mark.fuzzing
def test_the_books_follow_whatever_happens(pub, today_is):
    Bank(pub)
    pub.add_player("E")
    pub.add_player("G", guest=True)
    Player.objects.update(created_at=datetime(2026, 1, 1, 12, tzinfo=UTC))
    fine_type = fines.save_fine_type(None, FineType(club=pub.club, name="Other", kind="free"))
    usual = settings(
        max_examples=10, stateful_step_count=25, derandomize=True, phases=[Phase.generate]
    )
    chosen = settings() if settings.get_current_profile_name() == "long" else usual
    run_state_machine_as_test(
        lambda: Books(pub, fine_type, today_is),
        settings=settings(chosen, deadline=None, suppress_health_check=list(HealthCheck)),
    )

"""The books worked out the plain way: a sum over all that is in force now."""

from collections import Counter
from dataclasses import dataclass, field
from datetime import date
from fractions import Fraction
from math import floor

from tests.leagues.money.till import KITTY

ONE_DRINK = {"lost_game": ("drink", "players", 1)}


@dataclass
class Person:
    guest: bool
    paying: bool
    months: set = field(default_factory=set)
    active: bool = True
    anonymised: bool = False


@dataclass
class Game:
    day: date
    players: list
    losers: list = field(default_factory=list)
    void: bool = False
    row: object = None

    def debts(self, event, to):
        first, second, *final = self.losers
        if event == "schock_aus":
            thrower = self.thrower()
            return [
                (p, thrower if to == "players" else KITTY) for p in self.players if p != thrower
            ]
        debtors = {
            "finals": [first, second] if final else [],
            "lost_game": self.losers[-1:],
            "lost_half": [first, second],
            "lost_final": final,
            "durchmarsch": [] if final else [first],
        }[event]
        creditors = self.players if to == "players" else [KITTY]
        return [(one, other) for one in debtors for other in creditors if one != other]

    def thrower(self):
        """Somebody who does not lose the first half throws a Schock aus in it."""
        return next(player for player in self.players if player != self.losers[0])


class NaiveBooks:
    def __init__(self, members, guests, today):
        self.people = {name: Person(name in guests, name in members) for name in members + guests}
        self.who = {name: name for name in (*self.people, KITTY)}
        self.games = []
        self.tariffs = []  # (prices, row), in the order of entering
        self.fines = []  # (day, player, cents, row)
        self.hosts = {}  # by day
        self.payments = []  # (payer, payee, unit, amount, row)
        self.customs = []  # (debts, cents into the kitty, row)
        self.banked = {}  # line or typed voucher: (debts, cents into the bank)
        self.rosters = {}  # day: (members, the excused)
        self.begin(today)

    def begin(self, today):
        self.today = today
        for person in self.people.values():
            if person.paying:
                person.months.add(today.replace(day=1))

    def merge(self, name, into):
        merged, kept = self.people.pop(name), self.people[into]
        kept.guest &= merged.guest
        kept.paying |= merged.paying
        kept.active |= merged.active
        kept.months |= merged.months
        self.who = {old: into if new == name else new for old, new in self.who.items()}

    def spelt(self, names):
        return {self.who[name] for name in names}

    def seated(self, games):
        return {self.who[player] for game in games for player in game.players}

    def terms(self, day):
        begun = [terms for terms in self.tariffs if terms[1].starts_on <= day]
        return max(reversed(begun), key=lambda terms: terms[1].starts_on, default=(ONE_DRINK, None))

    def debts_of(self, day):
        prices, tariff = self.terms(day)
        games = [game for game in self.games if game.day == day and not game.void]
        seated = self.seated(games)
        debts = [
            (who, other, "cent", amount)
            for on, who, amount, fine in self.fines
            for other in (seated if fine.to == "players" else [KITTY])
            if on == day
        ]
        pot = 0
        for game in games:
            for event, (unit, to, amount) in prices.items():
                debts += [(*pair, unit, amount) for pair in game.debts(event, to)]
                pot += amount * len(game.debts(event, to)) * (to == "pot")
            # A Durchmarsch wins the pot.
            if len(game.losers) == 2:
                debts.append((KITTY, game.losers[0], "cent", pot))
                pot = 0
        all_void = not games and any(game.day == day for game in self.games)
        if tariff:
            debts += [] if all_void else list(self.absences(day, tariff, seated, debts))
            debts += list(self.guests(day, tariff, seated, debts))
        return debts

    def guests(self, day, tariff, seated, debts):
        for name in (name for name, person in self.people.items() if person.guest):
            owed = sum(n for one, *to, n in debts if [self.who[one], *to] == [name, KITTY, "cent"])
            if name in seated:
                share = tariff.host_share if day in self.hosts else 0
                yield name, self.hosts.get(day, KITTY), "cent", share
                yield name, KITTY, "cent", tariff.guest_fee - share
                owed += tariff.guest_fee - share
            yield KITTY, name, "cent", max(0, owed - tariff.guest_cap)

    def absences(self, day, tariff, seated, debts):
        roster, excused = (
            {self.who[n] for n in names} for names in self.rosters.get(day, ("", ""))
        )
        present, owed = roster & seated, Counter()
        for debtor, creditor, unit, amount in debts:
            owed[unit] += amount if self.who[debtor] in present and creditor == KITTY else 0
        for name in roster - present:
            yield name, KITTY, "cent", tariff.excused_fee if name in excused else tariff.absence_fee
            part = Fraction(tariff.excused_percent if name in excused else 100, 100)
            for unit, total in owed.items() if tariff.absence == "average" and present else ():
                yield name, KITTY, unit, floor(part * total / len(present) + Fraction(1, 2))

    def cash(self):
        cents = [(one, other, n) for one, other, unit, n, _ in self.payments if unit == "cent"]
        paid = sum(n * ((other == KITTY) - (one == KITTY)) for one, other, n in cents)
        return paid + sum(cash for _debts, cash, _row in self.customs) + self.in_the_bank()

    def in_the_bank(self):
        return sum(cents for _debts, cents in self.banked.values())

    def balances(self, days):
        debts = [debt for day in days for debt in self.debts_of(day)]
        debts += [(payee, payer, unit, amount) for payer, payee, unit, amount, _ in self.payments]
        debts += [debt for booked, _cash, _row in self.customs for debt in booked]
        debts += [debt for booked, _cents in self.banked.values() for debt in booked]
        for name, person in self.people.items():
            tariffs = filter(None, (self.terms(month)[1] for month in person.months))
            debts += [(name, KITTY, "cent", tariff.monthly_dues) for tariff in tariffs]
        net = Counter()
        for debtor, creditor, unit, amount in debts:
            net[self.who[debtor], self.who[creditor], unit] += amount
            net[self.who[creditor], self.who[debtor], unit] -= amount
        return dict(+net)

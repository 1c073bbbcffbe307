"""One known history as a club might keep it, with other things mixed in, and its next file."""

from collections import Counter
from dataclasses import dataclass, replace
from datetime import date, timedelta
from itertools import groupby

from tests.leagues.transfer.files import as_csv, as_xlsx

NAMES = ["Anna", "Jörg", "Cem", "Käthe", "Bert", "Ute", "Dirk", "Moni", "Pils", "Hans Peter"]
FOREIGN = ["Ouzo", "Strafen", "Schock aus", "Pizza", "Kalle"]
DATES = ["{:%d.%m.%Y}", "{:%Y-%m-%d}", "{0.day}.{0.month}.{0:%y}", "{:%d. %B %Y}", "{:%d.%m.}"]
TITLES = ["Schockclub Zum Anker", "Gespielt", "Seit 1998", "Stand: 01.12.2026"]
NOTES = ["Anna zahlt noch 5 €", "Stand 01.12.2026", "Prost"]
SUCCESSORS = ["grown", "edited", "a column more", "a column less", "the new month", "a tab a month"]


@dataclass(frozen=True)
class Evening:
    day: date
    players: tuple[str, ...]
    losers: tuple[str, ...]


def history(dice):
    """Three months, two evenings in each."""
    names = dice.sample(NAMES, 5)
    evenings = []
    for number in range(6):
        players = tuple(name for name in names if name in names[:3] or dice.random() < 0.6)
        day = date(2026, 1 + number // 2, 2) + timedelta(days=14 * (number % 2) + dice.randrange(9))
        evenings.append(Evening(day, players, tuple(dice.choices(players, k=dice.randint(1, 4)))))
    return names, evenings


def record_of_evenings(evenings):
    played = Counter(name for each in evenings for name in each.players for _ in each.losers)
    lost = Counter(name for each in evenings for name in each.losers)
    return {name: (games, lost[name]) for name, games in played.items()}


def games(names, evenings, before, written):
    rows = [
        [written(each.day), loser, ", ".join(each.players)]
        for each in evenings
        for loser in each.losers
    ]
    return ["Datum", "Verlierer", "Mitspieler"], rows


def ticks(names, evenings, before, written):
    rows = [
        [written(each.day), loser, *("x" * (name in each.players) for name in names)]
        for each in evenings
        for loser in each.losers
    ]
    return ["Datum", "Verlierer", *names], rows


def crosses(names, evenings, before, written):
    rows = [
        [written(each.day), *("x" * (n == loser) if n in each.players else "-" for n in names)]
        for each in evenings
        for loser in each.losers
    ]
    return ["Datum", *names], rows


def grid(names, evenings, before, written):
    rows = [
        [written(each.day), *(each.losers.count(n) if n in each.players else "" for n in names)]
        for each in evenings
    ]
    return ["Datum", *names], rows


def running(names, evenings, before, written):
    totals, rows = Counter(name for each in before for name in each.losers), []
    for each in evenings:
        totals.update(each.losers)
        rows.append([written(each.day), *(totals[n] if n in each.players else "" for n in names)])
    return ["Datum", *names], rows


def turned(names, evenings, before, written):
    return grid(names, evenings, before, written)


def players(names, evenings, before, written):
    rows = [
        [written(each.day), name, each.losers.count(name)]
        for each in evenings
        for name in each.players
    ]
    return ["Datum", "Name", "Verloren"], rows


SHAPES = [games, ticks, crosses, grid, running, turned, players]


class Keeper:
    """Whoever keeps the sheet has habits, and keeps them in the next file."""

    def __init__(self, dice, shape):
        self.dice, self.shape = dice, shape
        self.written = dice.choice(DATES).format
        self.foreign = dice.sample([*FOREIGN, "Bemerkung"], dice.randint(1, 2))
        self.titles = dice.sample(TITLES, dice.randint(0, 2))
        self.case = dice.choice([str, str.upper, str.lower])
        self.saved = dice.choice(
            [(";", "utf-8-sig"), (",", "utf-8"), ("\t", "utf-16"), (";", "cp1252")]
        )

    def truth(self, names):
        return {
            "columns": dict.fromkeys([*self.foreign, *NOTES], "ignore")
            | dict.fromkeys(names, "player"),
            "numbers": "running_totals" if self.shape is running else "counts",
            "marks": {
                "x": "lost",
                "": "played" if self.shape is crosses else "absent",
                "-": "absent",
            },
            "rows": dict.fromkeys(["Schnitt", *NOTES], "ignore") | {"otherwise": "data"},
            "year": 2026,
            "start": "earlier_games",
        }

    def table(self, names, evenings, before=()):
        dice = self.dice
        header, rows = self.shape(names, evenings, before, self.written)
        header = [cell if cell in names else self.case(cell) for cell in header]
        if self.shape in (grid, turned) and dice.random() < 0.5:
            sums = (sum(row[column] or 0 for row in rows) for column in range(1, len(header)))
            rows.append(["Summe", *sums])
        if dice.random() < 0.5:
            rows.append(["Schnitt", *(dice.randrange(3) for _ in header[1:])])
        for heading in self.foreign:
            at = dice.randint(1, len(header))
            header.insert(at, heading)
            for row in rows:
                row.insert(at, "gut" if heading == "Bemerkung" else dice.randrange(4))
        table = [header, *rows]
        if self.shape is turned:
            table = [list(row) for row in zip(["Name", *header[1:]], *rows, strict=True)]
        for extra in ([], [dice.choice(NOTES)]):
            table.insert(dice.randint(2, len(table)), extra)
        return [*([title] for title in self.titles), *table]

    def file(self, names, evenings, before=()):
        return as_csv(self.table(names, evenings, before), *self.saved)

    def successor(self, kind, names, evenings):
        """Returns the next file, the history that is true then, and the answers that say so."""
        old, new, truth = evenings[:4], evenings[4:], self.truth(names)
        if kind == "the new month":
            return self.file(names, new, old), evenings, truth
        if kind == "a tab a month":
            tabs, before = {}, []
            for month, some in groupby(evenings, lambda each: f"{each.day:%B}"):
                of_the_month = list(some)
                tabs[month] = self.table(names, of_the_month, before)
                before += of_the_month
            return as_xlsx(**tabs), evenings, truth
        if kind == "edited":
            one = evenings[1]
            other = next(name for name in one.players if name != one.losers[0])
            evenings = [evenings[0], replace(one, losers=(other, *one.losers[1:])), *evenings[2:]]
            return self.file(names, evenings), evenings, truth | {"dates": "replace"}
        if kind == "a column more":
            # The newcomer's column is filled in for the old evenings too.
            names = [*names, "Zoe"]
            seated = [replace(each, players=(*each.players, "Zoe")) for each in evenings]
            truth = self.truth(names) | {"dates": "keep"}
            return self.file(names, seated), old + seated[4:], truth
        if kind == "a column less":
            self.foreign = self.foreign[1:]
        return self.file(names, evenings), evenings, truth


def debts(dice, cents):
    """Returns these debts with payments, a foreign column and footers, and the answers."""
    heading, footer = dice.choice(["Betrag", "Strafe"]), dice.choice(["Kassenstand", "Bargeld"])

    def euros(amount):
        return f"{amount / 100:.2f}".replace(".", ",")

    rows, total = [], 0
    for name, owed in cents.items():
        paid = dice.choice([0, 200])
        rows += [[name, euros(owed + paid), "", dice.randrange(9)]]
        rows += [[name, "", euros(paid), ""]] if paid else []
        total += owed + paid
    end = dice.choice([[["Summe", euros(total)]], [[]]])
    table = [
        [dice.choice(TITLES)],
        ["Name", heading, "Gezahlt", "Ouzo"],
        *rows,
        *end,
        [footer, "312,40"],
    ]
    return as_csv(table), {
        "columns": {"Betrag": "amount", "Strafe": "amount", "Ouzo": "ignore"},
        "rows": {footer: "ignore", "otherwise": "data"},
    }

"""Lays one known history out as clubs do. Each kind gives the sheets of one file."""

from collections import Counter
from datetime import date, timedelta

from tests.leagues.transfer.outcomes import STOPPED, debts_of, games_of

NAMES = [
    *("Uwe", "Moni", "Kalle", "Sabine", "Hotte", "Özlem", "Jan-Ole", "Peter M.", "Matthias", "Jo"),
    *("Keule", "Renée", "Big Dave", "Siobhan", "Tom", "Lutz", "Gerda", "Miloš", "Max", "Schorsch"),
]
DATE_FORMATS = ["%d.%m.%Y", "%d.%m.%y", "%Y-%m-%d", "%d %b %Y", "%a, %d.%m.%Y", "%B %d, %Y", None]
WORDS = {
    "date": (["Datum", "Spieltag", "Abend", "Termin", ""], ["Date", "Night", "When", "Day"]),
    "loser": (["Verlierer", "Verloren hat", "Wer hat verloren?"], ["Loser", "Lost by", "Who lost"]),
    "players": (["Mitspieler", "Teilnehmer", "Dabei"], ["Players", "Present", "Who played"]),
    "name": (["Name", "Spieler", "Mitglied"], ["Name", "Player", "Member"]),
    "lost": (["Verloren", "Niederlagen", "Verlorene Spiele"], ["Lost", "Losses", "Games lost"]),
    "game": (["Spiel", "Runde", "Nr."], ["Game", "Round", "#"]),
    "sum": (["Summe", "Gesamt", "Σ"], ["Total", "Sum"]),
    "absent": (["", "-", "fehlt", "krank", "e"], ["", "-", "absent", "away"]),
    "note": (["Bemerkung", "Wetter"], ["Notes", "Comment"]),
    "title": (["Schockclub Zur Linde", "Unsere Runde"], ["The Red Lion dice club", "Results"]),
    "footer": (["Stand: 01.11.2026", "Ohne Gewähr"], ["Kept by the secretary"]),
    "owed": (["Schulden", "Betrag", "Zu zahlen"], ["Owes", "Amount", "Amount due"]),
    "paid": (["Bezahlt", "Gezahlt"], ["Paid"]),
    "open": (["Offen", "Rest"], ["Outstanding", "Remaining"]),
    "yes": (["ja", "x"], ["yes", "TRUE"]),
    "no": (["nein", ""], ["no", "FALSE"]),
    "other": (["Strafen", "Schock aus", "Biere", "Punkte"], ["Fines", "Points", "Beers", "Wins"]),
}


class Club:
    def __init__(self, dice):
        self.dice, language = dice, dice.randrange(2)
        self.words = {key: dice.choice(words[language]) for key, words in WORDS.items()}
        self.names = dice.sample(NAMES, dice.randint(4, 9))
        self.format = dice.choice(DATE_FORMATS)
        day, self.evenings = date(2024, 1, 5) + timedelta(weeks=dice.randrange(50)), []
        for _ in range(dice.randint(4, 14)):
            day += timedelta(weeks=dice.randint(1, 4))
            away = dice.sample(self.names, dice.randint(0, len(self.names) - 3))
            table = [name for name in self.names if name not in away]
            self.evenings.append((day, table, dice.choices(table, k=dice.randint(2, 9))))
        self.cents = {name: dice.randrange(0, 6000, 50) for name in self.names}
        self.games, self.debts = games_of(self.evenings), debts_of(self.cents)

    def maybe(self):
        return self.dice.random() < 0.4

    def heads(self, keys):
        return [self.words[key] for key in keys.split()]

    def day(self, day):
        return day.strftime(self.format) if self.format else day

    def euros(self, cents):
        return f"{cents / 100:.2f}".replace(".", ",") + (" €" if self.format else "")

    def dressed(self, rows):
        """With a title, remarks, a repeated header, a footer or a margin."""
        if self.maybe():
            width, remarks = max(map(len, rows)), ["", "", "nice one", "Regen"]
            last = [self.words["note"], *self.dice.choices(remarks, k=len(rows) - 1)]
            rows = [
                [*row, *[""] * (width - len(row)), end] for row, end in zip(rows, last, strict=True)
            ]
        if self.maybe() and len(rows) > 8:
            rows = [*rows[:6], [], rows[0], *rows[6:]]
        if self.maybe():
            rows = [[self.words["title"]], [], *rows]
        if self.maybe():
            rows = [*rows, [], [self.words["footer"]]]
        if self.maybe():
            rows = [["", *row] for row in rows]
        # A date is a cell of its own kind only in a workbook.
        return {"" if self.format else "Tabelle1": rows}

    def shuffled(self, rows):
        order = self.dice.sample(range(len(rows[0])), len(rows[0]))
        return [[row[column] for column in order] for row in rows] if self.maybe() else rows

    def grid(self, cell=lambda name, losers: losers.count(name), evenings=None):
        rows = [[self.words["date"], *self.names]]
        for day, table, losers in evenings or self.evenings:
            cells = (cell(n, losers) if n in table else self.words["absent"] for n in self.names)
            rows.append([self.day(day), *cells])
        return rows

    def with_sums(self, rows):
        def added(cells):
            return sum(cell for cell in cells if isinstance(cell, int))

        if self.maybe():
            rows = [[*rows[0], self.words["sum"]], *([*row, added(row)] for row in rows[1:])]
        sums = [self.words["sum"], *map(added, list(zip(*rows, strict=True))[1:])]
        return [*rows, sums] if self.maybe() else rows


def a_row_a_game(club):
    comma, once, repeats = club.dice.choice([", ", " / ", " & "]), club.maybe(), club.maybe()
    rows = [club.heads("date game loser players")]
    for day, table, losers in club.evenings:
        for number, loser in enumerate(losers):
            listed = comma.join(name for name in table if name != loser or repeats or once)
            later = once and number
            rows.append(
                ["" if later else club.day(day), number + 1, loser, "" if later else listed]
            )
    return club.dressed(club.shuffled(rows)), club.games


def a_column_a_seat(club):
    seats = [
        f"{club.words['name'].replace('Mitglied', 'Spieler').replace('Member', 'Player')} {n + 1}"
        for n in range(len(club.names))
    ]
    rows = [[*club.heads("date loser"), *seats]]
    rows += ([club.day(d), loser, *table] for d, table, losers in club.evenings for loser in losers)
    return club.dressed(rows), club.games


def a_row_an_evening(club):
    rows, counts = [club.heads("date players loser")], club.maybe()
    for day, table, losers in club.evenings:
        counted = [f"{name} {times}x" for name, times in Counter(losers).items()]
        rows.append([club.day(day), ", ".join(table), ", ".join(counted if counts else losers)])
    return club.dressed(club.shuffled(rows)), club.games


def a_row_a_seat(club):
    rows = [club.heads("date game name lost")]
    for day, table, losers in club.evenings:
        for number, loser in enumerate(losers, 1):
            rows += (
                [club.day(day), number, n, *club.heads("yes" if n == loser else "no")]
                for n in table
            )
    return club.dressed(club.shuffled(rows)), club.games


def a_row_a_player(club):
    rows = [club.heads("date name lost other")]
    for day, table, losers in club.evenings:
        rows += ([club.day(day), n, losers.count(n), club.dice.randrange(5)] for n in table)
    return club.dressed(club.shuffled(rows)), club.games


def a_sheet_an_evening(club):
    return {
        f"{day:%d.%m.%Y}": [club.heads("name lost"), *([n, losers.count(n)] for n in table)]
        for day, table, losers in club.evenings
    }, club.games


def dates_down(club):
    return club.dressed(club.with_sums(club.grid())), club.games


def dates_across(club):
    rows = [list(row) for row in zip(*club.with_sums(club.grid()), strict=True)]
    rows[0][0] = club.dice.choice(["", club.words["name"]])
    return club.dressed(rows), club.games


def tallies(club):
    stroke = club.dice.choice("|Ix")
    return club.dressed(club.grid(lambda n, losers: stroke * losers.count(n) or 0)), club.games


def marks_for_each_game(club):
    lost, played = club.dice.choice([("V", "x"), ("L", "W"), (1, 0), ("x", "o")])
    games = [(day, table, [loser]) for day, table, losers in club.evenings for loser in losers]
    return club.dressed(
        club.grid(lambda n, losers: lost if n in losers else played, games)
    ), club.games


def a_sheet_a_half_year(club):
    half = len(club.evenings) // 2
    parts = {"Hinrunde": club.evenings[:half], "Rückrunde": club.evenings[half:]}
    return {name: club.grid(evenings=part) for name, part in parts.items()}, club.games


def debts(club):
    rows = [club.heads("name owed"), *([n, club.euros(c)] for n, c in club.cents.items())]
    sums = [[club.words["sum"], club.euros(sum(club.cents.values()))]]
    return club.dressed(rows + sums * club.maybe()), club.debts


def debts_with_a_paid_part(club):
    rows = [club.heads("name owed paid open")]
    for name, cents in club.cents.items():
        paid = club.dice.choice([0, 500, 1250])
        rows.append([name, *map(club.euros, (cents + paid, paid, cents))])
    width = club.dice.choice([3, 4])
    return club.dressed(club.shuffled([row[:width] for row in rows])), club.debts


def running_totals(club):
    so_far = Counter()

    def total(name, losers):
        so_far[name] += losers.count(name)
        return so_far[name]

    return club.dressed(club.grid(total)), club.games


def crosses_alone(club):
    games = [(day, table, [loser]) for day, table, losers in club.evenings for loser in losers]
    return club.dressed(club.grid(lambda n, losers: "x" * (n in losers), games)), club.games


def other_numbers_beside(club):
    head, *rows = club.grid()
    rows = [[*head, club.words["other"]], *([*row, club.dice.randrange(4)] for row in rows)]
    return club.dressed(rows), club.games


def a_sheet_a_statistic(club):
    others = club.grid(lambda name, losers: club.dice.randrange(4))
    return {club.words["other"]: others, club.words["lost"]: club.grid()}, club.games


def euros_lost(club):
    price = club.dice.choice([50, 150, 200])
    return club.dressed(club.grid(lambda n, losers: club.euros(price * losers.count(n)))), STOPPED


def places(club):
    rows = club.grid(lambda name, losers: 0)
    for row in rows[1:]:
        seats = [column for column, cell in enumerate(row) if cell == 0]
        for place, column in enumerate(club.dice.sample(seats, len(seats)), 1):
            row[column] = place
    return club.dressed(rows), STOPPED


def attendance(club):
    mark = club.dice.choice(["x", 1, "✓"])
    return club.dressed(club.grid(lambda name, losers: mark)), STOPPED


PLAIN = [
    *(a_row_a_game, a_column_a_seat, a_row_an_evening, a_row_a_seat, a_row_a_player),
    *(a_sheet_an_evening, dates_down, dates_across, tallies, marks_for_each_game),
    *(a_sheet_a_half_year, debts, debts_with_a_paid_part),
]
HARD = [
    *(running_totals, crosses_alone, other_numbers_beside, a_sheet_a_statistic),
    *(euros_lost, places, attendance),
]

"""What reading a file comes to, without a database."""

from collections import Counter
from datetime import date

from leagues.transfer.importing.known import without_repeated_sheets
from leagues.transfer.reading.files import read_file
from leagues.transfer.reading.findings import Hints
from leagues.transfer.reading.mapping import Mapping
from tests.leagues.transfer.files import as_csv, as_xlsx

STOPPED = "a question or a problem"


def read(data, mapping=None):
    return read_file(data, Hints(mapping or Mapping(), today=date(2026, 12, 1)))


def held(found):
    """Each game as its date, loser and players, and each debtor's cents."""

    def key(game):
        return game.day, game.loser, frozenset(game.players)

    once = without_repeated_sheets(found.games, lambda game: (game.place.sheet, key(game)))
    games = Counter(map(key, once))
    debts = Counter()
    for balance in found.balances:
        sign = 1 if balance.debtor else -1
        debts[balance.debtor or balance.creditor, balance.unit] += sign * balance.amount
    return dict(games), dict(debts)


def outcome(found):
    return STOPPED if found.questions or found.problems else held(found)


def games_of(evenings):
    """The truth, from each evening's date, players and losers."""
    games = ((day, loser, frozenset(table)) for day, table, losers in evenings for loser in losers)
    return dict(Counter(games)), {}


def debts_of(cents):
    return {}, {(name, "cent"): amount for name, amount in cents.items() if amount}


def file_of(sheets):
    return as_csv(sheets[""]) if "" in sheets else as_xlsx(**sheets)

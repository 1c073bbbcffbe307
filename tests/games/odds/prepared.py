"""Tables for the tests, each prepared once."""

import os
from functools import cache

from games.odds import setup_of
from games.odds.position import odds_of
from games.odds.tables import load, prepare
from tests.games.rules.table import table

# ODDS_DEPTH=20 compares and plays twenty times as much.
DEPTH = int(os.environ.get("ODDS_DEPTH", "1"))


@cache
def stored(setup):
    return prepare(setup)


@cache
def tables_of(setup):
    return load(stored(setup))


def classic():
    return tables_of(setup_of(table("ABCD")))


def odds(state):
    return odds_of(state, tables_of(setup_of(state)))

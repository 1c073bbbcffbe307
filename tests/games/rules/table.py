"""Lets a test read like the table: players are letters, and play is written in the notation."""

from contextlib import contextmanager

import pytest
from msgspec.structs import replace

from games.rules.errors import Illegal
from games.rules.house_rules import resolve
from games.rules.notation import read_play
from games.rules.referee import apply, start


def find(name):
    return name if len(name) == 1 and name.isupper() else None


def table(players="ABC", stock=None, **rules):
    """A new game. `players` may be a dict of the mats that they hold, beside `stock`."""
    state = start(resolve(rules), players)
    return state if stock is None else replace(state, stock=stock, mats=players)


def play(text, state=None, **rules):
    state = state or table(**rules)
    for entry in read_play(text, state, find):
        state, _ = apply(state, entry)
    return state


def outcome(state):
    return state.last_round.winner, state.last_round.loser, state.last_round.mats


def dice(text):
    return tuple(map(int, text))


@contextmanager
def refused(code, kind=Illegal, match=None):
    with pytest.raises(kind, match=match) as caught:
        yield caught
    assert caught.value.code == code

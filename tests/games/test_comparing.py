"""Two phones have entered things in one game, each unaware of the other."""

import random

import pytest

from games.comparing import NEXT_THROWER, compare
from games.rules import referee
from games.rules.entries import HalfEntry as Half
from games.rules.entries import HandEntry, Result, RoundEntry, Tally, Undo, Void, Withdraw
from games.rules.errors import Illegal
from games.rules.house_rules import HouseRules
from games.rules.log import Log

START = referee.start(HouseRules(), "ABC")
JULE = Tally("C", (2, 2, 1))
SCHOCK_AUS = [HandEntry("A", (1, 1, 1)), HandEntry("B", (2, 2, 1)), HandEntry("C", (6, 5, 3))]


def named(prefix, entries):
    return [(f"{prefix}{number}", entry) for number, entry in enumerate(entries)]


def compared(seen, theirs, ours):
    log = named("seen", seen) + named("theirs", theirs)
    return compare(START, log, len(seen), named("ours", ours))


def plain(logged):
    return [entry for _id, entry in logged]


@pytest.mark.parametrize(
    ("seen", "theirs", "ours", "added"),
    [
        ([], [Half("A")], [Half("A")], []),
        ([], [Half("A")], [Half("A"), Half("B")], [Half("B")]),
        ([], [Half("A"), Half("B")], [Half("A")], []),
        ([Half("A"), Half("B")], [Half("B")], [Result("B")], []),
        ([Half("A"), Half("B")], [Result("B")], [Half("B")], []),
        ([], SCHOCK_AUS, [Half("B")], []),
        ([], [RoundEntry("A", 2)], [RoundEntry("A", 2, "B")], []),
        ([], SCHOCK_AUS[:2], [HandEntry("A", (1, 1, 1)), HandEntry(NEXT_THROWER, (1, 2, 2))], []),
        ([], [Half("A"), Half("A")], [Void()], []),
        ([], [Half("A")], [Half("B"), Undo()], []),
        ([Half("A")], [Undo()], [Undo(), Half("B")], [Half("B")]),
        ([], [JULE], [Half("A")], [Half("A")]),
        ([], [Half("A")], [JULE], [JULE]),
        ([], [Half("A"), JULE], [JULE, Half("A")], []),
        ([JULE], [Half("A")], [Withdraw("seen0")], [Withdraw("seen0")]),
    ],
)
def test_what_agrees_counts_once(seen, theirs, ours, added):
    assert plain(compared(seen, theirs, ours).agreed) == added


@pytest.mark.parametrize(
    ("seen", "theirs", "ours"),
    [
        ([], [Half("A")], [Half("B")]),
        ([], [Half("A")], [Half("A", ("C",))]),
        ([], [RoundEntry("A", 1)], [RoundEntry("A", 2)]),
        ([], [Result("A")], [Result("B")]),
        ([Half("A")], [Half("A")], [Void()]),
        ([Half("A")], [Half("B")], [Undo()]),
        ([Half("A")], [Undo()], [Half("A")]),
        ([], [Half("A")], [Half("A"), Undo(), Half("B")]),
        ([Half("A")], [Half("C")], [JULE]),
    ],
)
def test_about_the_rest_the_table_is_asked(seen, theirs, ours):
    assert compared(seen, theirs, ours).agreed is None


def test_each_answer_says_where_it_leads():
    found = compared([Half("A")], [JULE, Half("B")], [Half("A")])
    assert (found.stored.entries, found.phone.entries) == ([JULE, Half("B")], [Half("A")])
    assert plain(found.instead.entries) == [Undo("theirs1"), Undo("theirs0"), JULE, Half("A")]
    assert (found.instead.state.durchmarsch, found.both.state.durchmarsch) == (True, False)
    assert compared([], [Result("A")], [Half("B")]).both is None


def tapped(log, prefix, chance):
    """A few entries that the referee takes after this log."""
    game, entries = Log(START, log), []
    for number in range(chance.randint(1, 4)):
        who = chance.choice("AB")
        noted = [Withdraw(step.id) for step in game.steps if isinstance(step.entry, Tally)]
        things = [Half(who), RoundEntry(who, 1), Result(who), Tally(who, (2, 2, 1)), Undo(), *noted]
        entry = f"{prefix}{number}", chance.choice(things)
        try:
            game.append(*entry)
        except Illegal:
            continue
        entries.append(entry)
    return entries


def test_nothing_stored_is_undone_unasked_and_replacing_gives_the_phones_game():
    chance, asked = random.Random(1), 0
    for _game in range(1500):
        seen = tapped([], "seen", chance)
        theirs, ours = tapped(seen, "theirs", chance), tapped(seen, "ours", chance)
        found = compare(START, seen + theirs, len(seen), ours)
        stored, phone = Log(START, seen + theirs), Log(START, seen + ours)
        if found.agreed is not None:
            after = Log(START, seen + theirs + found.agreed)
            their_work = [step.id for step in stored.steps if step.id.startswith("theirs")]
            assert all(map(after.in_force, their_work)), (seen, theirs, ours)
            assert phone.state.loser in (None, after.state.loser) or not found.phone.entries
        elif found.instead:
            asked += 1
            after = Log(START, seen + theirs + found.instead.entries).state
            assert (after.loser, after.mats) == (phone.state.loser, phone.state.mats)
    assert asked > 100

"""Seeded games and formulas, counted a second time straight from what the referee tells."""

import random
from collections import Counter
from fractions import Fraction

from games import services
from games.rules import events, referee
from games.rules.dice import digits
from games.rules.house_rules import resolve
from games.simulation import play_out
from leagues.events.vocabulary import EVENTS
from tests.leagues.seasons.january import FIRST, SECOND, table
from tests.leagues.seasons.statute import formula_season
from tests.pub import committed

VALUES = {
    "kind": ["schock", "plain", "straight", "special"],
    "throws": [1, 2, 3],
    "in": ["half", "final"],
    "stock": [True, False],
    "players": [2, 3, 4],
    "place": [1, 2],
}
RULES = [{"mats": 3}, {"mats": 8, "preset": "jule"}, {"mats": 4, "phase_two": "discard"}]


def what_happened(rules, seats, rolls):
    """(player, facts) for each thing that a line can count."""
    state, size = referee.start(rules, seats), {"players": len(seats)}
    for roll in rolls:
        where = size | {"in": "final" if state.half.final else "half", "stock": state.stock > 0}
        state, told = referee.apply(state, roll)
        for one in (one for one in told if isinstance(one, events.Round)):
            yield one.loser, {"event": "rounds_lost", **where}
            yield from [(one.loser, {"event": "mats", **where})] * one.taken
            for hand in one.hands:
                facts = where | {
                    "hand": digits(hand.dice),
                    "kind": hand.kind,
                    "throws": hand.throws,
                }
                yield hand.player, {"event": "hands", **facts}
                if hand.player == one.winner:
                    yield hand.player, {"event": "rounds_won", **facts}
                if hand.dice == (1, 1, 1):
                    yield hand.player, {"event": "schock_aus", **where}
    for half in state.halves:
        for player in half.players:
            outcome = "lost" if player == half.loser else "survived"
            yield player, {"event": f"{'finals' if half.final else 'halves'}_{outcome}", **size}
            if not half.final:
                turn = next((i for i, some in enumerate(half.out) if player in some), None)
                before = sum(len(some) for some in half.out[:turn])
                yield player, {"event": "out", "place": before + 1, **size}
    for player in seats:
        yield player, {"event": "games_lost" if player == state.loser else "games_survived", **size}


def test_any_formula_gives_the_plain_count(pub):
    chance, happened = random.Random(12), []
    for number in range(12):
        own, seats = chance.choice(RULES), chance.sample(sorted(pub.ids), chance.randint(2, 4))
        seats = [pub.ids[name] for name in seats]
        rolls = play_out(resolve(own), seats, chance)
        with committed():
            evening = pub.evening((FIRST, SECOND)[number % 2])
            services.start_game(None, services.Plan(evening, seats, None, own, rolls))
        happened += what_happened(resolve(own), seats, rolls)

    lines, expected = [], Counter()
    for event in sorted({facts["event"] for _player, facts in happened}) * 8:
        keys = [key for key in EVENTS[event].filters if key in VALUES and chance.random() < 0.4]
        line = {"event": event, **{key: chance.choice(VALUES[key]) for key in keys}}
        points = Fraction(chance.randint(-9999, 9999), 1000)
        lines.append(line | {"points": float(points)})
        for player, facts in happened:
            expected[player] += points * (line.items() <= facts.items())
    rows = table(pub, formula_season(pub, points=lines), "player", "points")
    assert 80 < len(lines) <= 100
    assert {player: points for *_, player, points in rows} == {
        player: float(points) for player, points in expected.items()
    }

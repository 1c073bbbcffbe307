import random
from collections import Counter
from datetime import timedelta
from fractions import Fraction

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from clubs.base.changes import note_change
from games.models import Game
from leagues.money.models import LedgerEntry
from leagues.seasons import folding
from tests.leagues.seasons.january import FIRST, THIRD, enter, new_season, play_january, table
from tests.leagues.settlement.backlog import assert_settled, history
from tests.pub import Pub


def test_closing_settles_first(pub, messages_lost):
    season = new_season(pub)
    pub.game("AB", "A result")
    pub.owner.post(f"{season}/close/", {})
    assert table(pub, season) == [("B", 1), ("A", 2)]


def test_tables_follow_corrections_and_moved_evenings(pub):
    games = play_january(pub)
    this_year = new_season(pub)
    last_year = new_season(pub, starts_on="2025-01-01", ends_on="2025-12-31")
    enter(pub, games[-1], type="void")
    assert table(pub, this_year, "move") == [("C", 1, 0), ("D", 2, 0), ("B", 3, 0), ("A", 4, 0)]
    assert str(THIRD) not in pub.member.read(f"{this_year}/course/")["dates"]
    pub.owner.patch(f"evenings/{games[0].evening_id}/", {"date": "2025-01-09"})
    assert table(pub, this_year, "move") == [("A", 1, None), ("B", 2, None), ("D", 2, None)]
    assert table(pub, last_year, "games") == [("C", 1, 3), ("D", 2, 1), ("B", 3, 3), ("A", 4, 3)]
    assert_settled(pub)


@pytest.mark.parametrize("seed", range(2))
def test_any_order_of_games_and_corrections_gives_the_naive_table(pub, monkeypatch, seed):
    monkeypatch.setattr(folding, "EVENINGS_A_STEP", 2)
    dice, games = random.Random(seed), []
    season = new_season(pub, starts_on=str(FIRST + timedelta(2)))
    new_season(pub, scoring="evening_points", best_evenings=2, min_games=3)
    for _ in range(16):
        day = FIRST + timedelta(dice.randrange(8))
        match dice.randrange(4) if games else 0:
            case 0 | 1:
                seats = dice.sample("ABCD", dice.randint(2, 4))
                games.append(pub.game(seats, f"{seats[0]} result", day))
            case 2:
                enter(pub, dice.choice(games), type=dice.choice(["undo", "void"]))
            case 3:
                pub.owner.patch(f"evenings/{dice.choice(games).evening_id}/", {"date": str(day)})
        par = Counter()
        for game in Game.objects.filter(status="finished", evening__date__gt=FIRST + timedelta(1)):
            par.update(dict.fromkeys(game.seating, Fraction(1, len(game.seating))))
            par[str(game.loser_id)] -= 1
        assert {tuple(row[1:]) for row in table(pub, season, "player", "points")} == {
            (1 + sum(other > points for other in par.values()), player, float(points))
            for player, points in par.items()
        }
    assert_settled(pub)


def test_settling_twice_adds_nothing(pub):
    play_january(pub)
    before = LedgerEntry.objects.count(), table(pub, f"clubs/{pub.id}", "points", "move")
    note_change(pub.club.id, dues=True)
    assert (table(pub, f"clubs/{pub.id}", "points", "move"), LedgerEntry.objects.count()) == (
        before[::-1]
    )


def test_tonights_game_and_reading_cost_the_same_whatever_the_history(db, monkeypatch):
    folded, add = [], folding.Fold.add
    monkeypatch.setattr(folding.Fold, "add", lambda *args: folded.append(1) or add(*args))
    costs = []
    for size in (3, 30):
        pub = Pub(f"{size} evenings")
        history(pub, size)
        table(pub, f"clubs/{pub.id}")
        game = pub.game("AB", day=FIRST + timedelta(size))
        folded.clear()
        with CaptureQueriesContext(connection) as queries:
            pub.play(game, "B result")
            table(pub, f"clubs/{pub.id}")
            pub.member.read(f"players/{pub.ids['A']}/statistics/")
        costs.append((len(queries), len(folded)))
    assert costs[0] == costs[1]

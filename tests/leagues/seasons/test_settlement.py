import random
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from fractions import Fraction
from threading import Barrier, Event

import pytest
from django.db import connection, connections, transaction
from django.test.utils import CaptureQueriesContext

from clubs.base.changes import changed, note_change
from clubs.models import Change
from games import services
from games.models import Game
from games.rules.entries import Result
from leagues import tasks
from leagues.models import LedgerEntry, Season
from leagues.money import booking
from leagues.seasons import audit, folding
from leagues.seasons.services import tables
from leagues.seasons.services.seasons import close_season
from leagues.settlement import played as evenings
from leagues.settlement import services as settlement
from tests.leagues.seasons.january import FIRST, THIRD, enter, new_season, play_january, table
from tests.pub import Pub


@pytest.fixture
def messages_lost(settings):
    """As with a broker that takes no message: only the test settles."""
    settings.REDIS_URL = "redis://127.0.0.1/never-contacted"
    changed.disconnect(tasks.wake_settlement)
    yield
    changed.connect(tasks.wake_settlement)


def history(pub, evenings, since=FIRST):
    """A loses one game to B on each of so many days."""
    seats, lost = [pub.ids["A"], pub.ids["B"]], [Result(pub.ids["A"])]
    days = [since + timedelta(days) for days in range(evenings)]
    plans = [services.Plan(pub.evening(day), seats, entries=lost) for day in days]
    services.start_games(None, pub.club, plans)


def assert_settled(pub):
    assert not Change.objects.filter(club=pub.club).exists()
    assert [*audit.differences(pub.club.id), *booking.differences(pub.club.id)] == []


def at_once(*jobs):
    start = Barrier(len(jobs))

    def run(job):
        try:
            start.wait()
            return job()
        finally:
            connections.close_all()

    with ThreadPoolExecutor(len(jobs)) as pool:
        return list(pool.map(run, jobs))


def test_the_sweep_finds_what_no_message_told(pub, other_pub, messages_lost):
    season = new_season(pub)
    pub.game("AB", "A result")
    other_pub.game("AB", "B result")
    waiting = pub.member.read(f"{season}/standings/")
    assert (waiting["up_to_date"], waiting["results"]) == (False, [])
    tasks.sweep()
    assert table(pub, season) == [("B", 1), ("A", 2)]
    assert table(other_pub, f"clubs/{other_pub.id}") == [("A", 1), ("B", 2)]


def test_closing_settles_first(pub, messages_lost):
    season = new_season(pub)
    pub.game("AB", "A result")
    pub.owner.post(f"{season}/close/", {})
    assert table(pub, season) == [("B", 1), ("A", 2)]


def test_a_failing_settlement_loses_no_entry_and_reading_catches_up(pub, monkeypatch, caplog):
    game = pub.game("AB")
    with monkeypatch.context() as broken:
        broken.setattr(folding, "advance", lambda club_id: 1 / 0)
        assert enter(pub, game, type="result", loser=pub.ids["A"]).status_code == 201
        assert not pub.member.read(f"clubs/{pub.id}/standings/")["up_to_date"]
    assert "ZeroDivisionError" in caplog.text
    assert table(pub, f"clubs/{pub.id}") == [("B", 1), ("A", 2)]
    assert LedgerEntry.objects.count() == 1


def test_one_clubs_failure_does_not_stop_the_sweep(pub, other_pub, messages_lost, monkeypatch):
    def failing_for_one(club_id, day):
        return 1 / 0 if club_id == pub.club.id else evenings.games_of(club_id, day)

    monkeypatch.setattr(settlement, "games_of", failing_for_one)
    pub.game("AB", "A result")
    other_pub.game("AB", "A result")
    tasks.sweep()
    assert [settlement.wait_until_settled(one.club.id) for one in (pub, other_pub)] == [False, True]


def test_a_settlement_may_die_at_any_step(pub, messages_lost, monkeypatch):
    """Each try gets one transaction further than the one before, until one gets through."""
    monkeypatch.setattr(folding, "EVENINGS_A_STEP", 3)
    new_season(pub)
    history(pub, 8)
    lock_books, steps_left, tries = settlement.lock_books_alone, [], 0

    def dying(club_id):
        steps_left.pop()
        lock_books(club_id)

    monkeypatch.setattr(settlement, "lock_books_alone", dying)
    while not settlement.wait_until_settled(pub.club.id):
        assert tries < 50
        tries += 1
        steps_left[:] = range(tries)
        try:
            settlement.settle(pub.club.id)
        except IndexError:
            assert not settlement.wait_until_settled(pub.club.id)
    assert tries > 5
    assert_settled(pub)
    assert LedgerEntry.objects.count() == 8


def test_a_correction_during_a_settlement_is_not_lost(pub, messages_lost, monkeypatch):
    game = pub.game("AB", "A result")
    advance = folding.advance

    def corrected_meanwhile(club_id):
        monkeypatch.undo()
        enter(pub, game, type="undo")
        pub.play(game, "B result")
        return advance(club_id)

    monkeypatch.setattr(folding, "advance", corrected_meanwhile)
    settlement.settle(pub.club.id)
    assert not settlement.wait_until_settled(pub.club.id)
    settlement.settle(pub.club.id)
    assert table(pub, f"clubs/{pub.id}") == [("A", 1), ("B", 2)]
    assert_settled(pub)


def test_half_of_a_correction_is_never_read(pub, messages_lost, monkeypatch):
    game = pub.game("AB", "A half, A half")
    by_game = evenings._by_game

    def corrected_meanwhile(*query):
        monkeypatch.undo()
        enter(pub, game, type="undo")
        pub.play(game, "B half, B half")
        return by_game(*query)

    monkeypatch.setattr(evenings, "_by_game", corrected_meanwhile)
    (played,) = evenings.games_of(pub.club.id, FIRST)
    assert played.loser == played.halves[-1].loser == pub.players["B"].id


def test_a_long_evening_is_read_whole_and_in_order(pub, messages_lost):
    losers = ["AB"[number % 3 == 0] for number in range(evenings.BATCH + 2)]
    for loser in losers:
        pub.game("AB", f"{loser} result")
    read = [game.loser for game in evenings.games_of(pub.club.id, FIRST)]
    assert read == [pub.players[loser].id for loser in losers]


@pytest.mark.django_db(transaction=True)
def test_four_workers_book_once(messages_lost):
    pub = Pub("Zum Anker")
    history(pub, 12)
    at_once(*[lambda: tasks.settle_club(pub.id)] * 4)
    assert LedgerEntry.objects.count() == 12
    assert_settled(pub)


@pytest.mark.django_db(transaction=True)
def test_closing_waits_for_a_game_that_is_being_stored(messages_lost):
    pub = Pub("Zum Anker")
    new_season(pub)
    stored, closed = Event(), Event()

    def play():
        with transaction.atomic():
            history(pub, 1)
            stored.set()
            closed.wait(0.5)  # Only a closing that does not wait can end this early.

    def close():
        stored.wait(60)
        season = close_season(None, Season.objects.get())
        closed.set()
        return season

    _, season = at_once(play, close)
    assert [row.name for row in tables.standings(pub.club.id, season).results] == ["B", "A"]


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

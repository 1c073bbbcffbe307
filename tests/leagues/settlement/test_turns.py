from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from clubs.models import Change, Club
from games.models import Game, Seat
from leagues import tasks
from leagues.money.models import LedgerEntry
from leagues.seasons import derived, folding
from leagues.seasons.models import DayCounts
from leagues.settlement import features, runner
from leagues.settlement.models import SettlementState
from leagues.settlement.runner import RunResult
from leagues.settlement.services import settle, wait_until_settled
from tests.leagues.seasons.january import FIRST, enter, new_season, table
from tests.leagues.settlement.backlog import assert_settled, history


@pytest.fixture
def days_settled(monkeypatch):
    days, settle_day = [], derived.settle_day
    monkeypatch.setattr(derived, "settle_day", lambda *a: days.append(a[1]) or settle_day(*a))
    return days


def sweep(settings):
    """In this process, as a worker would."""
    url, settings.REDIS_URL = settings.REDIS_URL, ""
    tasks.sweep()
    settings.REDIS_URL = url


def test_the_sweep_finds_what_no_message_told(pub, other_pub, messages_lost, settings):
    season = new_season(pub)
    pub.game("AB", "A result")
    other_pub.game("AB", "B result")
    waiting = pub.member.read(f"{season}/standings/")
    assert (waiting["up_to_date"], waiting["results"]) == (False, [])
    sweep(settings)
    assert table(pub, season) == [("B", 1), ("A", 2)]
    assert table(other_pub, f"clubs/{other_pub.id}") == [("A", 1), ("B", 2)]


def test_an_idle_sweep_takes_one_query_however_many_clubs(pub, django_assert_num_queries):
    pub.owner.create("tariffs/", club=pub.id, starts_on="2026-01-01", monthly_dues=100)
    Club.objects.bulk_create(Club(name=str(number)) for number in range(200))
    with django_assert_num_queries(1):
        tasks.sweep()


def test_a_failing_club_is_left_alone_for_longer_each_time(pub, monkeypatch, caplog):
    game, standings = pub.game("AB"), f"clubs/{pub.id}/standings/"
    tries, pauses = [], []
    with monkeypatch.context() as broken:
        broken.setattr(folding, "fold_tables", lambda *_, **__: tries.append(1) or 1 / 0)
        assert enter(pub, game, type="result", loser=pub.ids["A"]).status_code == 201
        for _ in range(3):
            pauses.append(SettlementState.objects.get().retry_at - timezone.now())
            SettlementState.objects.update(retry_at=timezone.now() + timedelta(hours=1))
            assert not pub.member.read(standings)["up_to_date"]
            tasks.sweep()
            assert len(tries) == len(pauses)
            SettlementState.objects.update(retry_at=timezone.now())
            tasks.sweep()
    assert pauses == sorted(pauses)
    assert "ZeroDivisionError" in caplog.text
    SettlementState.objects.update(retry_at=timezone.now())
    assert table(pub, f"clubs/{pub.id}") == [("B", 1), ("A", 2)]
    assert (LedgerEntry.objects.count(), SettlementState.objects.get().failures) == (1, 0)


def test_one_clubs_failure_does_not_stop_the_sweep(
    pub, other_pub, messages_lost, monkeypatch, settings
):
    games_of = runner.games_of
    monkeypatch.setattr(runner, "games_of", lambda *a: 1 / 0 if pub.club.id in a else games_of(*a))
    pub.game("AB", "A result")
    other_pub.game("AB", "A result")
    sweep(settings)
    assert [wait_until_settled(one.club.id) for one in (pub, other_pub)] == [False, True]


def test_a_backlog_is_worked_off_in_turns_and_no_day_twice(
    pub, messages_lost, monkeypatch, days_settled
):
    history(pub, 4)
    pub.owner.create("tariffs/", club=pub.id, starts_on="2020-01-01")
    monkeypatch.setattr(runner, "SECONDS_A_TURN", -1)
    outcomes = [runner.take_turn(pub.club.id) for _ in range(4)]
    assert outcomes == [RunResult.UNFINISHED] * 3 + [RunResult.DONE]
    assert days_settled == [FIRST + timedelta(days) for days in range(4)]
    assert_settled(pub)


def test_a_settlement_may_die_at_any_step(pub, messages_lost, monkeypatch):
    """Each try gets one transaction further than the one before, until one gets through."""
    monkeypatch.setattr(folding, "EVENINGS_A_STEP", 3)
    new_season(pub)
    history(pub, 8)
    steps_left, tries = [], 0
    monkeypatch.setattr(features, "lock_books_alone", lambda club_id: steps_left.pop())
    while not wait_until_settled(pub.club.id):
        assert tries < 50
        tries += 1
        steps_left[:] = range(tries)
        try:
            settle(pub.club.id)
        except IndexError:
            assert not wait_until_settled(pub.club.id)
    assert tries > 5
    assert_settled(pub)
    assert LedgerEntry.objects.count() == 8


def test_a_correction_during_a_settlement_is_not_lost(pub, messages_lost, monkeypatch):
    game = pub.game("AB", "A result")
    fold_tables = folding.fold_tables

    def corrected_meanwhile(*arguments, **options):
        monkeypatch.undo()
        enter(pub, game, type="undo")
        pub.play(game, "B result")
        fold_tables(*arguments, **options)

    monkeypatch.setattr(folding, "fold_tables", corrected_meanwhile)
    settle(pub.club.id)
    assert not wait_until_settled(pub.club.id)
    settle(pub.club.id)
    assert table(pub, f"clubs/{pub.id}") == [("A", 1), ("B", 2)]
    assert_settled(pub)


def test_a_change_of_people_settles_only_the_days_that_it_touches(pub, days_settled):
    guest, twin = (str(pub.add_player(name, guest=True).id) for name in ("Gast", "Bee"))
    pub.owner.create("tariffs/", club=pub.id, starts_on="2020-01-01", guest_fee=100)
    history(pub, 6)
    for days, visitor in ((1, "Gast"), (3, "Bee"), (4, "Gast")):
        pub.game(["A", visitor], "A result", FIRST + timedelta(days))

    def touched(path, body):
        days_settled.clear()
        assert pub.owner.post(path, body).status_code < 300
        assert_settled(pub)
        return [(day - FIRST).days for day in days_settled]

    assert touched("periods/", {"player": pub.ids["A"], "ends_on": "2026-06-30"}) == []
    assert touched(f"players/{guest}/make-member/", {"since": FIRST + timedelta(2)}) == [4]
    assert touched(f"players/{twin}/merge/", {"into": pub.ids["B"]}) == [3]
    assert touched(f"players/{pub.ids['C']}/anonymise/", {}) == []


def test_a_fine_and_a_new_formula_read_no_other_days_games(pub, days_settled):
    season = new_season(pub)
    history(pub, 3)
    late = pub.owner.create("fine-types/", club=pub.id, name="Zu spät", amount=100)["id"]
    assert wait_until_settled(pub.club.id)
    days_settled.clear()
    fine = {"club": pub.id, "player": pub.ids["A"], "fine_type": late}
    idle = FIRST - timedelta(1)
    with CaptureQueriesContext(connection) as queries:
        pub.owner.create("fines/", **fine, date=idle)
    assert not any("leagues_coursepoint" in query["sql"] for query in queries)
    pub.owner.create("fines/", **fine, date=FIRST)
    pub.owner.patch(f"{season}/", {"scoring": "loss_rate"})
    assert days_settled == [idle, FIRST]
    assert table(pub, season, "points") == [("B", 1, 0), ("A", 2, 1)]


def test_derived_data_of_another_version_rebuilds_itself(pub, messages_lost, monkeypatch, settings):
    history(pub, 2)
    sweep(settings)
    DayCounts.objects.update(evening={"games": {}, "players": {}, "losses": {}})
    Seat.objects.filter(game=Game.objects.first()).delete()
    assert wait_until_settled(pub.club.id)
    monkeypatch.setattr(derived, "VERSION", "the next")
    assert not Change.objects.exists()
    assert not pub.member.read(f"clubs/{pub.id}/statistics/")["up_to_date"]
    sweep(settings)
    assert pub.member.read(f"clubs/{pub.id}/statistics/")["up_to_date"]
    assert_settled(pub)

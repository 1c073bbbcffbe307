"""Each race runs twice on PostgreSQL: with its lock, and without, to see that it then goes wrong.

The first writer stays in its transaction until the second has either finished or is waiting.
"""

from concurrent.futures import ThreadPoolExecutor
from datetime import date, timedelta

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import IntegrityError, connection, connections, transaction

from clubs.auth.memberships import revoke_membership
from clubs.base import locks
from clubs.base.refusals import Refused
from clubs.models import Membership, Player
from clubs.people.services import merge_players, save_player
from games import queries, services
from games.models import Game
from games.rules.entries import Join, Penalty, Result
from leagues.money import ledger
from leagues.money.models import Balance, LedgerEntry, Tariff, Voucher
from leagues.money.services.tariffs import add_tariff
from leagues.money.services.vouchers import enter_voucher
from leagues.seasons.models import Season
from leagues.seasons.services.seasons import close_season
from leagues.settlement import runner
from leagues.settlement.verifying import differences
from tests.leagues.seasons.january import new_season
from tests.pub import DAY, Api, Pub, refusal
from tests.servers import wait_for

pytestmark = [
    pytest.mark.django_db(transaction=True),
    pytest.mark.skipif(connection.vendor != "postgresql", reason="SQLite has one writer at a time"),
]


@pytest.fixture(params=["locked", "unlocked"])
def locked(request, monkeypatch):
    if request.param == "unlocked":
        monkeypatch.setattr(locks, "_ask", lambda function, key: True)
        monkeypatch.setattr(queries, "_lock_if_free", queries._read)
    return request.param == "locked"


@pytest.fixture
def pub():
    return Pub("Zum Anker")


def waiting():
    with connection.cursor() as cursor:
        cursor.execute("SELECT count(*) FROM pg_locks WHERE NOT granted")
        return cursor.fetchone()[0]


def on_its_own_connection(job):
    try:
        return job()
    except (Refused, IntegrityError) as error:
        return getattr(error, "code", "crashed")
    finally:
        connections.close_all()


def race(first, second):
    """What the second came to: its result, or the code of its refusal."""
    with ThreadPoolExecutor(1) as pool:
        with transaction.atomic():
            first()
            outcome = pool.submit(on_its_own_connection, second)
            wait_for(lambda: outcome.done() or waiting())
        return outcome.result()


def enter(game, entry):
    return services.add_entries(None, game.id, [services.Posted(entry)])[0]


def test_two_requests_for_one_game_take_turns(pub, locked):
    game, penalty = pub.game("AB"), Penalty(pub.ids["A"])

    def enter_two():
        posted = [services.Posted(penalty), services.Posted(penalty)]
        return services.add_entries(None, game.id, posted)[0].version

    assert race(enter_two, enter_two) == (4 if locked else "crashed")


def test_two_games_started_at_once_get_two_numbers(pub, locked):
    pub.evening()
    assert race(pub.game, lambda: pub.game().number) == (2 if locked else "crashed")


@pytest.mark.parametrize("seating", ["start", "join"])
@pytest.mark.parametrize("merge_first", [True, False])
def test_a_merge_and_a_game_never_seat_one_person_twice(pub, locked, seating, merge_first):
    running = pub.game("AC")

    def seat():
        return pub.game("AB") if seating == "start" else enter(running, Join(pub.ids["B"]))

    def merge():
        return merge_players(None, pub.players["B"], pub.players["A"])

    outcome = race(merge, seat) if merge_first else race(seat, merge)
    assert (outcome in ("seated_twice", "played_together")) == locked
    assert any("two seats" in found for found in differences(pub.club.id)) != locked


def test_two_players_cannot_take_one_nickname(pub, locked):
    def add(name):
        return save_player(None, Player(club=pub.club, name=name, nicknames=["Chef"]))

    assert (race(lambda: add("Emil"), lambda: add("Fritz")) == "name_taken") == locked


def test_two_owners_cannot_put_each_other_out(pub, locked):
    one, other = (pub.user("owner").memberships.get() for _ in range(2))
    race(lambda: revoke_membership(one.user, other), lambda: revoke_membership(other.user, one))
    assert Membership.objects.exists() == locked


def test_closing_waits_for_a_game_that_is_being_stored(pub, locked):
    new_season(pub)
    plan = services.Plan(
        pub.evening(), [pub.ids["A"], pub.ids["B"]], entries=[Result(pub.ids["A"])]
    )
    closed = race(
        lambda: services.start_game(None, plan), lambda: close_season(None, Season.objects.get())
    )
    assert len(closed.frozen["rows"]) == (2 if locked else 0)


def test_a_game_that_ends_while_its_evening_moves_is_settled_on_the_new_day(pub, locked):
    game, evening = pub.game("AB"), pub.evening()
    evening.date += timedelta(days=1)
    days = race(
        lambda: services.save_evening(None, evening),
        lambda: (
            enter(game, Result(pub.ids["A"])) and list(LedgerEntry.objects.dates("date", "day"))
        ),
    )
    assert (days == [DAY]) != locked


def test_two_payments_both_reach_the_balance(pub, locked):
    def pay():
        paid = Voucher(
            club=pub.club, kind="payment", debtor=pub.players["A"], unit="cent", amount=1
        )
        return enter_voucher(None, paid)

    race(pay, pay)
    assert (Balance.objects.get().amount == 2) == locked


def test_a_second_worker_leaves_a_club_that_is_being_settled(pub, locked, monkeypatch):
    game = pub.game("AB")
    monkeypatch.setattr("leagues.tasks.settle_here", lambda club_id: None)
    enter(game, Result(pub.ids["A"]))
    append, second = ledger.append, []

    def overtaken(*arguments):
        monkeypatch.setattr(ledger, "append", append)
        with ThreadPoolExecutor(1) as pool:
            turn = pool.submit(on_its_own_connection, lambda: runner.take_turn(pub.club.id))
            second.append(turn.result())
        append(*arguments)

    monkeypatch.setattr(ledger, "append", overtaken)
    runner.take_turn(pub.club.id)
    assert (second == [runner.RunResult.ANOTHER_IS_SETTLING]) == locked
    assert LedgerEntry.objects.count() == (1 if locked else 2)


@pytest.mark.parametrize("import_first", [True, False])
@pytest.mark.parametrize("other", ["tariff", "result"])
def test_an_import_over_two_seasons_beside_another_writer(pub, import_first, other):
    for year in (2026, 2025):
        new_season(pub, starts_on=f"{year}-01-01", ends_on=f"{year}-12-31")
    game, owner = pub.game("AB"), pub.owner
    # Not on the game's own date, about which the import would ask.
    rows = [f"{day},A,B" for day in [DAY.replace(year=2025), DAY - timedelta(1)] * 130]
    file = SimpleUploadedFile("old.csv", "\n".join(["date,loser,players", *rows]).encode())

    def import_():
        owner.post("imports/", {"club": pub.id, "file": file}, format="multipart")

    def write():
        if other == "tariff":
            return add_tariff(None, Tariff(club=pub.club, starts_on=date(2025, 1, 1)))
        return enter(game, Result(pub.ids["B"]))

    race(import_, write) if import_first else race(write, import_)
    assert Game.objects.filter(status="finished").count() == 260 + (other == "result")
    assert Tariff.objects.count() == (other == "tariff")


def test_waiters_leave_threads_free_and_are_told_to_try_again(pub, settings):
    settings.LOCK_SECONDS = 60
    phones = [Api(pub.owner.user) for _ in range(settings.THREADS)]

    def add(number):
        body = {"club": pub.id, "name": f"Gast {number}"}
        return on_its_own_connection(lambda: phones[number].post("players/", body))

    with ThreadPoolExecutor(len(phones)) as pool, transaction.atomic():
        locks.lock_club(pub.club.id)
        answers = [pool.submit(add, number) for number in range(len(phones))]
        wait_for(lambda: sum(answer.done() for answer in answers) == locks.THREADS_KEPT_FREE)
        turned_away = [answer.result() for answer in answers if answer.done()]
    assert {refusal(answer)[:2] for answer in turned_away} == {(503, "busy")}
    assert turned_away[0]["Retry-After"] == "2"
    assert sum(answer.result().status_code == 201 for answer in answers) == len(phones) - 2


def test_a_wait_for_a_game_ends_at_its_limit(pub, settings):
    settings.LOCK_SECONDS, game = 1, pub.game("AB")
    with ThreadPoolExecutor(1) as pool, transaction.atomic():
        locks.lock_games(Game.objects.all())
        waiter = pool.submit(on_its_own_connection, lambda: enter(game, Penalty(pub.ids["A"])))
        assert waiter.result() == "busy"

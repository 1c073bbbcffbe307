"""How many queries the busy routes take. Their speed is measured in benchmarks/."""

from datetime import timedelta

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from leagues.seasons.models import Season
from leagues.seasons.services.seasons import save_season
from tests.pub import DAY, committed

ROUND = "A 123\nB 221\nC 665"


def queries(ask, *arguments, status=200, **options):
    """Savepoints are left out: only a test's own transaction makes them."""
    with CaptureQueriesContext(connection) as captured:
        response = ask(*arguments, **options)
    assert response.status_code == status, response.content
    return sum("SAVEPOINT" not in query["sql"] for query in captured)


def roll(pub, player, dice):
    return {"player": pub.ids[player], "dice": [int(face) for face in dice]}


def post(pub, game, route, body, status=201):
    return queries(pub.scorekeeper.post, f"games/{game.id}/{route}/", body, status=status)


def browser(pub):
    client = Client()
    client.force_login(pub.user("member", player="A"))
    return client


def play_evenings(pub, weeks):
    for week in weeks:
        for loser in "AB":
            pub.game("ABC", f"{ROUND}\n{loser} result", day=DAY + timedelta(weeks=week))


@pytest.fixture
def season(pub):
    season = Season(club=pub.club, name="2026", starts_on=DAY, ends_on=DAY + timedelta(weeks=50))
    with committed():
        save_season(None, season)
    return season


@pytest.mark.parametrize("rounds", [0, 10])
def test_a_roll_takes_five_however_long_the_game(pub, rounds):
    """Token, locked game; entry, roll, game."""
    game = pub.game("ABC", "\n".join(["A 221\nB 654\nC 665"] * rounds), mats=50)
    assert post(pub, game, "rolls", roll(pub, "A", "642")) == 5


def test_the_roll_that_settles_a_round_takes_one_more(pub):
    game = pub.game("ABC", "A 123\nB 221")
    assert post(pub, game, "rolls", roll(pub, "C", "665")) == 6


def test_a_repeated_roll_is_tried_once_and_then_looked_up(pub):
    game = pub.game("ABC")
    body = roll(pub, "A", "642") | {"id": "7d1c2f6e-0000-4000-8000-000000000001"}
    post(pub, game, "rolls", body)
    assert post(pub, game, "rolls", body, status=200) == 6


def test_thirty_rolls_in_a_batch_take_one_more_than_the_last_alone(pub):
    one_round = [roll(pub, "A", "221"), roll(pub, "B", "654"), roll(pub, "C", "665")]
    batch = [each | {"type": "roll", "stand": True} for each in one_round * 10]
    assert post(pub, pub.game("ABC", mats=50), "entries", batch) == 7


def test_a_poll_takes_one_beside_the_sign_in(pub):
    path = f"/api/v1/games/{pub.game('ABC', ROUND).id}/"
    seen = {"If-None-Match": pub.member.get(path)["ETag"]}
    assert queries(pub.member.get, path, headers=seen, status=304) == 1 + 1
    assert queries(browser(pub).get, path, headers=seen, status=304) == 2 + 1
    assert queries(pub.member.get, path, headers={"If-None-Match": '"0"'}) == 1 + 1


def test_reading_takes_as_many_after_more_evenings(pub, season):
    phone, player = browser(pub), pub.ids["A"]
    paths = [
        f"/api/v1/seasons/{season.id}/standings/",
        f"/api/v1/clubs/{pub.id}/standings/",
        f"/api/v1/clubs/{pub.id}/balances/",
        f"/api/v1/players/{player}/statistics/",
        f"/api/v1/games/?club={pub.id}",
        f"/clubs/{pub.id}/season/",
        f"/clubs/{pub.id}/money/",
        f"/clubs/{pub.id}/players/{player}/",
    ]
    play_evenings(pub, range(2))
    before = {path: queries(phone.get, path) for path in paths}
    play_evenings(pub, range(2, 6))
    assert {path: queries(phone.get, path) for path in paths} == before


def test_ending_a_game_takes_as_many_after_more_evenings(pub, season):
    def ending(week):
        game = pub.game("ABC", ROUND, day=DAY + timedelta(weeks=week))
        return post(pub, game, "entries", {"type": "result", "loser": pub.ids["A"]})

    play_evenings(pub, range(2))
    before = ending(2)
    play_evenings(pub, range(3, 7))
    assert ending(7) == before

"""Each race runs with its lock, and without, to see that it then goes wrong."""

from datetime import timedelta
from uuid import uuid4

import pytest
from django.utils import timezone

from leagues.online.models import CoveredRound
from leagues.online.services.turns import playing
from tests.leagues.online.afar import switch_on
from tests.pub import Pub
from tests.test_races import locked, pytestmark, race  # noqa: F401


@pytest.fixture
def pub():
    return switch_on(Pub("Zum Anker"))


def move(game, name, how):
    def job():
        with playing(game.pub.phones[name].user, game.id) as play:
            how(play)

    return job


@pytest.mark.parametrize("same_id", [True, False])
def test_two_throws_of_one_turn_cast_the_dice_once(afar, pub, locked, same_id):  # noqa: F811
    game, id = afar(), uuid4()
    game.throw("A", "421")
    game.faces += [2, 2, 1, 1, 1, 1]
    first, second = (
        move(game, "A", lambda play, id=each: play.throw(id, pub.ids["A"], (), 2))
        for each in (id, id if same_id else uuid4())
    )
    outcome = race(first, second)
    assert game.seen_by("A")["turn"]["dice"] == ([2, 2, 1] if locked else [1, 1, 1])
    assert outcome == ("stale_version" if locked and not same_id else None)


def test_a_throw_against_a_forced_lifting_falls_into_the_next_round(afar, pub, locked):  # noqa: F811
    game, b = afar(one_throw_rounds="while_stock"), pub.ids["B"]
    game.throw("A", "654")
    game.throw("B", "221")
    game.lift("A")
    CoveredRound.objects.update(moved_at=timezone.now() - timedelta(seconds=20))
    game.faces += [1, 1, 1]
    lifting = move(game, "A", lambda play: play.lift(b))
    outcome = race(lifting, move(game, "B", lambda play: play.throw(uuid4(), b, ())))
    shown = game.seen_by("B")
    assert (shown["last_round"]["hands"][1]["dice"], shown["mats"][b]) == ([2, 2, 1], 2)
    assert (outcome, len(shown["thrown"])) == ((None, 1) if locked else ("cups_are_down", 0))


def test_a_late_throw_against_a_turn_that_is_played_out(afar, pub, locked):  # noqa: F811
    game, a = afar(), pub.ids["A"]
    game.throw("A", "654")
    CoveredRound.objects.update(moved_at=timezone.now() - timedelta(minutes=2))
    game.faces += [1, 1, 1]
    playing_out = move(game, "B", lambda play: play.play_out(a))
    race(playing_out, move(game, "A", lambda play: play.throw(uuid4(), a, ())))
    assert game.seen_by("A")["thrown"][0]["dice"] == ([6, 5, 4] if locked else [1, 1, 1])

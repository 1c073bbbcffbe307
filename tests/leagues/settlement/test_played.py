from datetime import timedelta

import pytest

from games.models import Game
from leagues.settlement import played
from tests.leagues.money.till import Till, half, hand, price, result, tally
from tests.leagues.seasons.january import FIRST, enter


def test_half_of_a_correction_is_never_read(pub, messages_lost, monkeypatch):
    game = pub.game("AB", "A half, A half")
    by_game = played._by_game

    def corrected_meanwhile(*query):
        monkeypatch.undo()
        enter(pub, game, type="undo")
        pub.play(game, "B half, B half")
        return by_game(*query)

    monkeypatch.setattr(played, "_by_game", corrected_meanwhile)
    (read,) = played.games_of(pub.club.id, FIRST)
    assert read.loser == read.halves[-1].loser == pub.players["B"].id


def test_a_long_evening_is_read_whole_and_in_order(pub, messages_lost):
    losers = ["AB"[number % 3 == 0] for number in range(played.BATCH + 2)]
    for loser in losers:
        pub.game("AB", f"{loser} result")
    read = [game.loser for game in played.games_of(pub.club.id, FIRST)]
    assert read == [pub.players[loser].id for loser in losers]


THROWN = [hand("A", "221") | {"throws": 1}, hand("B", "654") | {"throws": 1}]
ON_WORD = {"type": "round", "loser": "B", "winner": "A", "mats": "all"}


@pytest.mark.parametrize(
    ("entries", "owed"),
    [
        ([*THROWN, tally("A", "221")], {"A>kitty cent": 1}),
        ([*THROWN, tally("A", "221"), tally("A", "221", 1)], {"A>kitty cent": 2}),
        ([*THROWN, tally("A", "221", 3)], {"A>kitty cent": 2}),
        ([*THROWN, tally("B", "221")], {"A>kitty cent": 1, "B>kitty cent": 1}),
        ([tally("A", "111"), half("B", "A")], {"A>kitty cent": 100, "B>kitty cent": 10}),
        ([tally("A", "111"), ON_WORD], {"A>kitty cent": 100, "B>kitty cent": 10}),
    ],
)
def test_a_noted_hand_that_is_also_on_record_counts_once(pub, entries, owed):
    till = Till(pub)
    till.tariff(
        price("hand", 1, hand="221"), price("hand", 100, hand="111"), price("schock_aus", 10)
    )
    till.play("AB", *entries, result("B"))
    assert till.owed() == owed


def test_an_inserted_game_is_read_where_it_was_played(pub):
    first, forgotten = pub.game("AB", "A result"), pub.game("AB", "B result")
    Game.objects.filter(pk=forgotten.id).update(created_at=first.created_at - timedelta(seconds=1))
    assert [game.number for game in played.games_of(pub.club.id, FIRST)] == [2, 1]

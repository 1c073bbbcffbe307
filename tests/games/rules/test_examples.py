"""Rounds and whole games whose results were worked out apart from this referee."""

import json
from pathlib import Path

import pytest

from .table import outcome, play, refused, table

GAMES = json.loads(Path(__file__).with_name("games.json").read_text())
CHAMPIONSHIP = {"preset": "championship"}


def table_for(turns, **rules):
    return table([turn.split()[0] for turn in turns.split(",")], **rules)


@pytest.mark.parametrize(
    ("turns", "rules", "loser", "mats"),
    [
        ("A 321, B 665", {}, "B", 2),
        ("A 211, B 666, C 643", {}, "C", 2),
        ("A 211, B 666, C 643", CHAMPIONSHIP, "C", 3),
        ("A 542 54+6, B 665", {}, "A", 1),
        ("A 662 654, B 665", {}, "B", 2),
        ("A 331 33+3, B 654", {}, "B", 3),
        ("A 331 33+3, B 421", CHAMPIONSHIP, "A", 1),
        ("A 221 653, B 653", {}, "A", 1),
        ("A 653, B 665, C 653", {}, "C", 1),
        ("A 111, B 111, C 111", {}, "C", 13),
        ("A 663 1+66 11+2, B 665", {}, "B", 2),
        ("A 661 11+4, B 665", {}, "B", 4),
        ("A 666 11+4, B 665", {"sixes": "pair_and_triple"}, "B", 4),
        ("A 532 542 661, B 665", {}, "A", 1),
        ("A 541 1+53 642, B 665", {"kept_may_return": True}, "A", 1),
        ("A 421, B 611, C 221", {"preset": "jule"}, "C", 7),
    ],
)
def test_who_takes_how_many(turns, rules, loser, mats):
    state = play(turns, table_for(turns, **rules))
    assert outcome(state)[1:] == (loser, mats)
    assert state.halves[0].loser == (loser if mats == 13 else None)


@pytest.mark.parametrize(
    "turn", ["A 532 33+3", "A 666 11+4", "A 663 16+4", "A 632 6+65 1+22", "A 541 1+53 642"]
)
def test_keeps_that_are_refused(turn):
    with refused("cannot_keep"):
        play(turn)


@pytest.mark.parametrize("players", ["AB", "ABC"])
@pytest.mark.parametrize("first", ["642", "221"])
def test_a_turn_ends_at_the_leaders_limit_even_if_that_player_leads_next(players, first):
    with refused("too_many_throws", match="B ends with throw 1"):
        play(f"A 532, B {first} 111", table(players))


def test_a_short_stock_gives_only_what_it_has():
    state = play("A 555, B 665, C 221", table({"A": 5, "B": 6, "C": 0}, stock=2))
    assert (state.stock, state.mats) == (0, {"A": 5, "B": 6, "C": 2})


def test_the_winner_gives_at_most_what_he_holds_and_is_out():
    state = play("A 511, B 665, C 221", table({"A": 1, "B": 6, "C": 6}, stock=0))
    assert state.mats == {"A": 0, "B": 6, "C": 7}
    assert state.playing == ("B", "C")


def test_schock_aus_moves_every_mat_but_the_losers_own():
    state = play("A 111, B 221, C 665", table({"A": 3, "B": 4, "C": 1}, stock=5, format="single"))
    assert state.mats == {"A": 0, "B": 13, "C": 0}
    assert outcome(state) == ("A", "B", 9)
    assert state.last_round.schock_aus
    assert state.halves[0].loser == "B"


def test_two_neighbours_without_mats_are_both_out():
    state = play("A 221, B 665, C 664, D 663", table({"A": 6, "B": 0, "C": 0, "D": 6}, stock=1))
    assert state.playing == ("A", "D")
    assert play("A 653", state).turn.player == "D"


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game["preset"])
def test_a_whole_game(game):
    state = table(game["players"], preset=game["preset"])
    for round in game["rounds"]:
        state = play(", ".join(round["turns"]), state)
        assert outcome(state) == (round["winner"], round["loser"], round["mats"])
    assert [half.loser for half in state.halves] == game["half_losers"]
    assert (state.status, state.loser, state.turn) == ("finished", game["loser"], None)

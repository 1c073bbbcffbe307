from games.rules.entries import HandEntry, Roll
from games.rules.house_rules import resolve
from games.rules.referee import apply, start
from games.rules.who_plays_on import mats_to_spare, who_plays_on, who_throws_next


def test_two_different_losers_play_a_final():
    assert who_plays_on(resolve({})) == {"aa": "", "ab": "ab", "aba": "", "abb": ""}


def test_a_single_half_is_the_game():
    assert who_plays_on(resolve({"format": "single"})) == {"a": ""}


def test_everyone_plays_until_a_loser_repeats():
    runs = who_plays_on(resolve({"format": "first_to_lose_two"}))
    short = {run: playing for run, playing in runs.items() if len(run) <= 4}
    assert short == dict.fromkeys(["aa", "aba", "abb", "abca", "abcb", "abcc"], "")
    assert runs["abcdefghijklmnopqrstt"] == ""


def test_the_others_follow_in_seat_order_with_the_leaders_limit():
    state = start(resolve({}), "ABC", "B")
    assert who_throws_next(state) == (["C", "A"], {1: 1, 2: 2, 3: 3})
    state, _events = apply(state, HandEntry("B", (6, 5, 3), 2))
    state, _events = apply(state, Roll("C", (6, 5, 3)))
    assert who_throws_next(state) == (["A"], {1: 2, 2: 2})


def test_the_stock_can_spare_all_but_its_last_mat():
    assert mats_to_spare(start(resolve({}), "AB")) == 12

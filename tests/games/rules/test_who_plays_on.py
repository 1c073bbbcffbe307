from games.rules.house_rules import resolve
from games.rules.who_plays_on import who_plays_on


def test_two_different_losers_play_a_final():
    assert who_plays_on(resolve({})) == {"aa": "", "ab": "ab", "aba": "", "abb": ""}


def test_a_single_half_is_the_game():
    assert who_plays_on(resolve({"format": "single"})) == {"a": ""}


def test_everyone_plays_until_a_loser_repeats():
    runs = who_plays_on(resolve({"format": "first_to_lose_two"}))
    short = {run: playing for run, playing in runs.items() if len(run) <= 4}
    assert short == dict.fromkeys(["aa", "aba", "abb", "abca", "abcb", "abcc"], "")
    assert runs["abcdefghijklmnopqrstt"] == ""

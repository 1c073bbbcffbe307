from leagues.settlement import played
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

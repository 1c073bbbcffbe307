import pytest

from games.models import Entry, Game
from games.replay import log_of
from leagues.corrections.plays import half_losers, noted_hands
from leagues.money.derived import differences
from leagues.seasons.services.seasons import close_season, save_season, this_year
from tests.leagues.money.till import Till, price
from tests.pub import committed, refusal


def post(pub, game, **body):
    game.refresh_from_db()
    body = Till(pub).with_ids(body)
    if "halves" in body:
        body["halves"] = [pub.ids[name] for name in body["halves"]]
    return pub.scorekeeper.post(f"games/{game.pk}/correct/", {"version": game.version, **body})


def correct(pub, game, **body):
    response = post(pub, game, **body)
    assert response.status_code == 200, response.content
    return response.json()


def outcome(pub, game_id):
    """The losers of the halves, and the game's."""
    log = log_of(Game.objects.get(pk=game_id))
    names = {id: name for name, id in pub.ids.items()}
    return "".join(names[one] for one in half_losers(log)), names.get(log.state.loser)


def hands(pub, game):
    game.refresh_from_db()
    names = {id: name for name, id in pub.ids.items()}
    return [(names[h.tally.player], h.tally.dice, h.final) for h in noted_hands(log_of(game))]


@pytest.mark.parametrize(
    ("text", "rules", "loser", "halves"),
    [
        ("A result", {}, "B", ""),
        ("A half\nA result", {}, "B", "A"),
        ("A half\nB half\nA half", {}, "B", "AB"),
        ("A half\nB half\nA half", {}, "C", "CB"),
        ("A half\nA half", {}, "C", "CC"),
        ("A half", {"format": "single"}, "B", "B"),
        ("A half\nB half\nA half", {"format": "first_to_lose_two"}, "B", "BAB"),
        ("A half", {}, "B", "A"),
        ("A 111, B 654, C 221", {"format": "single"}, "B", ""),
        ("A 111, B 654, C 221\nB half\nC half", {}, "B", "CB"),
    ],
)
def test_another_loser(pub, text, rules, loser, halves):
    game = pub.game("ABC", text, **rules)
    correct(pub, game, loser=loser)
    assert outcome(pub, game.pk) == (halves, loser)


def test_a_dry_run_shows_what_then_happens_and_stores_nothing(pub):
    Till(pub).tariff(price("lost_game", 150))
    game = pub.game("ABC", "A result")
    shown = correct(pub, game, loser="B", dry_run=True)
    assert shown["changes"] == ["B lost the game, not A."]
    effects = [(each["name"], each["points"], each["owes"]) for each in shown["effects"]]
    assert effects == [("B", -1, {"cent": 150}), ("A", 1, {"cent": -150})]
    assert (outcome(pub, game.pk), Entry.objects.count()) == (("", "A"), 1)
    assert correct(pub, game, loser="B") == shown
    assert differences(pub.club.pk) == []


def test_halves_decide_the_loser_where_they_can(pub):
    game = pub.game("ABC", "A half\nB half\nA half")
    assert "It is a Durchmarsch." in correct(pub, game, halves="BB")["changes"]
    assert outcome(pub, game.pk) == ("BB", "B")
    assert refusal(post(pub, game, halves="AA", loser="C"))[1] == "wrong_loser"
    assert refusal(post(pub, game, halves="AC"))[1] == "not_playing"
    correct(pub, game, halves="AC", loser="C")
    assert outcome(pub, game.pk) == ("AC", "C")
    correct(pub, game, halves="")
    assert outcome(pub, game.pk) == ("", "C")


def test_a_hand_is_noted_where_it_was_thrown_and_outlives_other_corrections(pub):
    game = pub.game("ABC", "A half\nB half\nA half")
    hand = {"player": pub.ids["C"], "dice": [2, 2, 1]}
    assert refusal(post(pub, game, add_hand=hand, in_final=True))[1] == "not_playing"
    assert correct(pub, game, add_hand=hand)["changes"] == ["Noted: C: 221"]
    correct(pub, game, add_hand={"player": pub.ids["B"], "dice": [1, 1, 1]}, in_final=True)
    correct(pub, game, loser="B")
    assert hands(pub, game) == [("C", (2, 2, 1), False), ("B", (1, 1, 1), True)]
    assert correct(pub, game, remove_hand=0)["changes"] == ["Struck out: C: 221"]
    correct(pub, game, halves="BA", loser="A")
    assert hands(pub, game) == [("B", (1, 1, 1), True)]
    assert refusal(post(pub, game, remove_hand=1)) == (400, "invalid", "remove_hand")


def test_other_players_make_a_new_game_in_its_place(pub):
    game = pub.game("ABC", "A half\nA half")
    assert refusal(post(pub, game, players=["B", "C"]))[1] == "not_playing"
    new = Game.objects.get(pk=correct(pub, game, players=["A", "B", "D"])["game"])
    game.refresh_from_db()
    assert (game.status, new.created_at) == ("void", game.created_at)
    assert new.seating == [pub.ids[name] for name in "ABD"]
    assert outcome(pub, new.pk) == ("AA", "A")


def test_a_void_game_can_count_again(pub):
    game = pub.game("ABC", "A result")
    assert correct(pub, game, void=True)["changes"] == ["The game no longer counts."]
    assert refusal(post(pub, game, loser="B"))[1] == "game_over"
    correct(pub, game, void=False)
    assert outcome(pub, game.pk) == ("", "A")


def test_what_cannot_be_corrected_is_refused(pub, other_pub, today_is):
    game = pub.game("ABC", "A 111, B 654, C 221\nB result")
    assert refusal(post(pub, game, halves="AA"))[1] == "recorded_in_detail"
    assert refusal(post(pub, game, players=["A", "B"]))[1] == "recorded_in_detail"
    assert refusal(post(pub, game, loser="A", version=0))[1] == "stale_version"
    assert refusal(post(pub, game, loser="A", void=True))[1] == "invalid"
    with committed():
        season = save_season(None, this_year(pub.club))
    close_season(None, season)
    assert refusal(post(pub, game, loser="A", dry_run=True))[1] == "season_closed"


def test_a_merged_player_is_named_by_the_id_that_counts(pub):
    game = pub.game("ABC", "A result")
    pub.owner.post(f"players/{pub.ids['B']}/merge/", {"into": pub.ids["D"]})
    correct(pub, game, loser="D")
    assert outcome(pub, game.pk) == ("", "B")

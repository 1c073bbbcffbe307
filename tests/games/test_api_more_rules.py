"""Roll-offs, breaks, tallies and newer house rules, through the API and into the stored rows."""

import json
from datetime import date
from uuid import uuid4

from games.models import Entry, Game, Half, Roll, Round
from games.rebuilding import differences, rebuild
from games.rules.house_rules import RULES
from tests.pub import refusal


def shown(pub, game):
    return pub.member.read(f"games/{game.id}/")


def enter(pub, game, **entry):
    return pub.scorekeeper.post(f"games/{game.id}/entries/", entry)


def test_a_round_waits_for_its_roll_off(pub):
    a, b, c = (pub.ids[name] for name in "ABC")
    game = pub.game(text="A 653, B 653, C 432", tie_break="roll_off")
    waiting = shown(pub, game)
    assert (waiting["turn"], waiting["roll_off"]) == (None, {"lowest": [a, b], "highest": []})
    assert refusal(enter(pub, game, type="roll_off")) == (422, "roll_off_needed", "loser")
    after = enter(pub, game, type="roll_off", loser=a).json()
    assert (after["roll_off"], after["mats"][a], after["last_round"]["winner"]) == (None, 2, c)
    assert enter(pub, game, type="undo").json()["roll_off"] == waiting["roll_off"]


def test_breaks_sudden_death_and_tallies_show_in_the_game(pub):
    game = shown(pub, pub.game(text="A pause, sudden-death half, C tally 221"))
    assert (game["paused"], game["sudden_death"]) == ([pub.ids["A"]], ["half"])
    assert game["turn"]["player"] == pub.ids["B"]
    tally = {"half": 1, "player": pub.ids["C"], "dice": [2, 2, 1], "throws": None}
    assert game["tallies"] == [tally | {"kind": "plain", "name": "Hausnummer"}]


def test_the_rows_keep_tallies_the_order_out_the_stock_and_a_fourth_roll(pub):
    a, b, c = (pub.ids[name] for name in "ABC")
    game = pub.game(text="A 532 542 663 1+32, B 221, C 653", mats=2, sixes_when="bonus_roll")
    for text in ("A round 1", "A round 1 from B", "A half", "A tally 111 in 1"):
        pub.play(game, text)
    assert list(Half.objects.values_list("out", "tallies")) == [
        ([[c], [b]], []),
        ([], [{"player": a, "dice": [1, 1, 1], "kind": "schock_aus", "throws": 1}]),
    ]
    assert list(Round.objects.values_list("with_stock", flat=True)) == [True, True, False]
    assert Roll.objects.filter(throw=4).count() == 1
    assert list(differences([game.id])) == []


def test_four_throws_are_malformed_without_the_bonus_roll(pub):
    hand = {"type": "hand", "player": pub.ids["A"], "dice": [4, 1, 1], "throws": 4}
    assert refusal(enter(pub, pub.game(), **hand)) == (400, "invalid", "throws")


def test_only_an_evenings_first_game_opens_with_one_throw(pub):
    pub.owner.patch(f"clubs/{pub.id}/", {"house_rules": {"one_throw_rounds": "first_of_evening"}})
    pub.club.refresh_from_db()
    games = [pub.game(text="void"), pub.game(), pub.game(), pub.game(day=date(2026, 2, 6))]
    frozen = [shown(pub, game)["house_rules"]["one_throw_rounds"] for game in games]
    assert frozen == ["first_of_game", "first_of_game", "none", "first_of_game"]
    assert [shown(pub, game)["turn"]["limit"] for game in games[1:]] == [1, 3, 1]
    assert list(differences([game.id for game in games])) == []


def test_an_entry_stored_before_it_had_an_order_is_a_repeat(pub):
    game, half = pub.game(), {"type": "half", "loser": pub.ids["A"], "schock_aus": []}
    pub.play(game, "B round 1")
    stored = Entry.objects.create(id=uuid4(), game=game, number=2, data=half)
    rebuild(game.id)
    again = enter(pub, game, id=stored.id, **half)
    assert (again.status_code, again.json()["version"]) == (200, 2)


def test_a_game_stored_before_a_house_rule_existed_has_its_default(pub):
    game = pub.game(text="A 653 ...", preset="jule")
    state = json.loads(game.state.removeprefix("1:"))
    for newer in ("paused", "roll_off", "sudden_death", "other_stock"):
        del state[newer]
    # The preset has a value of its own for this rule, which the game was not played with.
    del state["rules"]["sixes"], game.house_rules["sixes"]
    Game.objects.update(house_rules=game.house_rules, state="1:" + json.dumps(state))
    rules = shown(pub, game)["house_rules"]
    assert (list(rules), rules["sixes"]) == (list(RULES), "pair")
    assert list(differences([game.id])) == []

import re
from datetime import timedelta
from uuid import uuid4

from django.utils import timezone

from leagues.online import dice
from tests.leagues.online.afar import browser_of
from tests.pub import refusal


def test_the_dice_come_from_secrets(monkeypatch):
    drawn = iter([0, 5, 2])
    monkeypatch.setattr(dice.secrets, "randbelow", lambda sides: sides == 6 and next(drawn))
    assert dice.cast(3) == (6, 3, 1)


def test_a_round_waits_under_the_cups_and_is_logged_when_the_last_one_lifts(afar, pub):
    game = afar()
    assert game.throw("A", "541")["turn"]["dice"] == [5, 4, 1]
    assert game.throw("A", "31", kept="1")["lying"]["name"] == "Schock 3"
    turn = game.seen_by("B")["turn"]
    assert (turn["dice"], turn["kept"], turn["throws"], turn["keeps"]) == (None, [1], 2, [])
    assert game.stand("A")["turn"]["limit"] == 2
    game.throw("B", "422")
    blind = game.throw("B", "652")
    assert [cup["dice"] for cup in blind["thrown"]] == [None, None]
    assert (blind["turn"], blind["lifting"]) == (None, [pub.ids["A"], pub.ids["B"]])
    assert [hand["dice"] for hand in game.lift("A")["hands"]] == [[3, 1, 1]]
    assert game.log() == []
    after = game.lift("B")
    assert (after["lifting"], after["mats"][pub.ids["B"]]) == ([], 3)
    assert [entry["type"] for entry in game.log()] == ["roll", "roll", "stand", "roll", "roll"]


def test_a_repeat_gives_the_same_dice_also_after_the_lifting(afar):
    game, id = afar(), str(uuid4())
    first = game.throw("A", "541", id=id)
    again = game.post("throws", "A", id=id)
    assert (again.status_code, again.json()) == (200, first)
    assert refusal(game.post("throws", "A", id=id, kept=[1]))[:2] == (409, "id_reused")
    assert refusal(game.post("throws", "A", throw=1))[:2] == (409, "stale_version")
    game.stand("A")
    game.throw("B", "666")
    game.lift("AB")
    assert game.post("throws", "A", id=id).json()["turn"]["throws"] == 0


def test_only_its_player_handles_a_cup(afar, pub, other_pub):
    game = afar()
    game.throw("A", "541")
    for other in (pub.phones["B"], pub.owner):
        assert game.post("throws", "A", other).status_code == 403
        assert game.post("entries", "A", other, type="stand").status_code == 403
    assert game.post("throws", "A", other_pub.owner).status_code == 404
    assert refusal(game.post("throws", "B"))[:2] == (422, "not_your_turn")
    assert refusal(game.post("lifts", "A"))[:2] == (422, "nothing_to_lift")
    game.faces += [2, 2]
    assert refusal(game.post("throws", "A", kept=[3])) == (422, "cannot_keep", "kept")


def test_nobody_types_undoes_or_amends_the_servers_dice(afar, pub):
    game, a = afar(cups="open"), pub.ids["A"]
    game.throw("A", "421")
    assert game.seen_by("B")["turn"]["dice"] == [4, 2, 1]
    game.stand("A")
    game.throw("B", "654")
    roll = {"type": "roll", "player": a, "dice": [1, 1, 1]}
    for entry in [
        roll,
        roll | {"type": "hand"},
        roll | {"type": "tally"},
        {"type": "undo"},
        {"type": "amend", "entry": game.log()[0]["id"], "with": roll},
        {"type": "ruling", "loser": pub.ids["B"], "mats": 1},
        {"type": "round", "loser": a, "mats": 1},
        {"type": "half", "loser": a},
        {"type": "result", "loser": a},
    ]:
        assert refusal(game.enter(**entry))[:2] == (422, "virtual_seat"), entry


def test_voiding_and_undoing_that_gives_no_new_throw(afar, pub):
    game = afar()
    game.throw("A", "221")
    assert refusal(game.enter(type="pause", player=pub.ids["B"]))[1] == "mid_round"
    assert game.enter(type="void").json()["thrown"] == []
    assert refusal(game.post("throws", "A"))[1] == "game_over"
    assert game.enter(type="undo").status_code == 201
    assert game.seen_by("A")["turn"]["dice"] == [2, 2, 1]


def test_the_others_lift_the_rest_after_fifteen_seconds(afar, pub, time_machine):
    game = afar(one_throw_rounds="while_stock")
    assert game.throw("A", "111")["thrown"][0]["dice"] is None
    game.throw("B", "221")
    assert refusal(game.post("lifts", "B", pub.phones["A"]))[:2] == (409, "too_early")
    time_machine.move_to(timezone.now() + timedelta(seconds=15))
    game.lift("A")
    assert game.post("lifts", "B", pub.phones["C"]).status_code == 403
    assert game.do("lifts", "B", pub.phones["A"])["halves"][0]["loser"] == pub.ids["B"]


def test_a_missing_players_turn_is_played_out_after_a_minute(afar, pub, time_machine):
    game = afar()
    assert refusal(game.post("play-outs", "A", pub.phones["B"]))[1] == "too_early"
    time_machine.move_to(timezone.now() + timedelta(seconds=60))
    game.faces += [4, 3, 1, 5, 1]
    (cup,) = game.do("play-outs", "A", pub.phones["B"])["thrown"]
    assert (cup["throws"], cup["kept"], cup["dice"]) == (2, [1], None)
    game.throw("B", "654")
    assert game.stand("B")["lifting"] == [pub.ids["B"]]


def test_a_real_seat_says_how_often_it_threw_and_types_its_hand_at_the_lifting(afar, pub):
    game = afar(virtual="B")
    assert refusal(game.post("throws", "A"))[1] == "real_seat"
    assert game.do("throws", "A", pub.scorekeeper, throws=2)["turn"]["limit"] == 2
    game.throw("B", "654")
    game.stand("B")
    game.lift("B")
    hand = {"type": "hand", "dice": [4, 1, 1], "built": True}
    assert refusal(game.post("lifts", "A"))[1] == "real_seat"
    assert refusal(game.post("entries", "A", **hand, throws=1))[1] == "other_throws"
    assert game.do("entries", "A", **hand, throws=2)["mats"][pub.ids["B"]] == 4
    typo = {"entry": game.log()[0]["id"], "with": hand | {"player": pub.ids["A"], "throws": 2}}
    typo["with"]["dice"] = [5, 1, 1]
    assert game.enter(type="amend", **typo).json()["mats"][pub.ids["B"]] == 5


def test_a_third_throw_does_not_tell_whether_it_earned_a_bonus_roll(afar):
    seen = []
    for third in ("662", "532"):
        game = afar(sixes_when="bonus_roll")
        for cast in ("421", "421", third):
            game.throw("A", cast)
        seen.append({key: game.seen_by("B")[key] for key in ("turn", "thrown", "most_throws")})
    assert seen[0] == seen[1]
    game.stand("A")
    for cast in ("421", "421", "662"):
        game.throw("B", cast)
    game.throw("B", "41", kept="1")
    assert game.lift("AB")["last_round"]["mats"] == 4


def test_the_server_rolls_off(afar, pub):
    game = afar(tie_break="roll_off", one_throw_rounds="while_stock")
    game.throw("A", "542")
    game.throw("B", "542")
    game.faces += [3, 3, 2, 5]
    assert game.lift("AB")["last_round"]["loser"] == pub.ids["A"]
    assert refusal(game.enter(type="undo"))[1] == "virtual_seat"


def test_it_needs_the_switch_and_seats_of_the_game(afar, pub):
    game, ids = afar(), pub.ids
    new = {"evening": str(pub.evening().id), "players": [ids["A"], ids["B"]]}
    assert refusal(pub.owner.post("games/", new | {"virtual": [ids["C"]]}))[2] == "virtual"
    pub.owner.patch(f"clubs/{pub.id}/", {"online": False})
    assert refusal(pub.owner.post("games/", new | {"virtual": [ids["A"]]}))[1] == "switched_off"
    assert refusal(game.post("throws", "A"))[1] == "switched_off"
    assert game.enter(type="void").status_code == 201


def test_a_games_page_offers_only_the_corrections_that_are_taken(afar, pub):
    game = afar(format="one_round", one_throw_rounds="first_of_game")
    game.throw("A", "654")
    game.throw("B", "221")
    game.lift("AB")
    keeper, page = browser_of(pub.scorekeeper.user), f"/clubs/{pub.id}/games/{game.id}/"
    for part, status in (("void", "void"), ("count", "finished")):
        assert re.findall(r'name="part"\s+value="(\w+)"', keeper.get(page).text) == [part]
        correction = {"version": game.seen_by("A")["version"], "void": part == "void"}
        pub.scorekeeper.post(f"{game.path}correct/", correction)
        assert game.seen_by("A")["status"] == status

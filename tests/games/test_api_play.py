"""Rolls and entries over the API."""

import json
from pathlib import Path

import pytest

from games.models import Entry, Game, Roll
from games.rebuilding import differences
from games.rules.house_rules import PRESETS
from tests.pub import refusal


@pytest.fixture
def game(pub):
    return f"games/{pub.game('ABC').id}/"


def roll(pub, game, player, dice, **more):
    body = {"player": pub.ids[player], "dice": [int(face) for face in dice], **more}
    return pub.scorekeeper.post(f"{game}rolls/", body)


def test_a_new_game_shows_seats_stock_and_turn(pub):
    a, b, c = (pub.ids[name] for name in "ABC")
    evening = pub.scorekeeper.create("evenings/", club=pub.id, date="2026-01-09")
    game = pub.scorekeeper.create("games/", evening=evening["id"], players=[a, b, c], starter=b)

    assert (game["version"], game["status"], game["loser"]) == (0, "playing", None)
    assert (game["players"], game["stock"], game["mats"]) == ([a, b, c], 13, {a: 0, b: 0, c: 0})
    assert game["halves"] == [{"number": 1, "final": False, "loser": None}]
    assert game["turn"] == dict(player=b, throws=0, limit=3, dice=[], kept=[], keeps=[[]])
    assert game["last_round"] is None
    assert game["house_rules"] == PRESETS["classic"].as_json()


def test_a_roll_answers_with_the_round_and_what_may_be_kept(pub, game):
    roll(pub, game, "A", "123", stand=True)
    roll(pub, game, "B", "221")
    roll(pub, game, "C", "665")
    answer = roll(pub, game, "B", "636")

    now = answer.json()
    assert (answer.status_code, now["version"], now["stock"]) == (201, 4, 11)
    assert now["turn"]["dice"] == [6, 6, 3]
    assert now["turn"]["keeps"] == [[], [1], [3], [6], [3, 1], [6, 3], [6, 6]]
    assert (now["last_round"]["loser"], now["last_round"]["mats"]) == (pub.ids["B"], 2)
    assert now["last_round"]["hands"][0] == dict(
        player=pub.ids["A"], dice=[3, 2, 1], kind="straight", name="Straße", throws=1, built=False
    )
    assert roll(pub, game, "B", "41", kept=[1]).json()["turn"]["dice"] == [4, 1, 1]


CASES = json.loads(next(Path(__file__).parent.rglob("games.json")).read_text())


@pytest.mark.parametrize("case", CASES, ids=lambda case: "".join(case["players"]))
def test_a_whole_game_ends_with_its_loser_standings_and_drinks(pub, case):
    pub.add_player("E")
    season = pub.owner.create(
        "seasons/", club=pub.id, name="2026", starts_on="2026-01-01", ends_on="2026-12-31"
    )
    game = pub.game(case["players"], preset=case["preset"])
    for round in case["rounds"]:
        pub.play(game, "\n".join(round["turns"]))

    now, loser = pub.member.read(f"games/{game.id}/"), pub.ids[case["loser"]]
    assert (now["status"], now["loser"], now["turn"]) == ("finished", loser, None)
    assert [half["loser"] for half in now["halves"]] == [pub.ids[n] for n in case["half_losers"]]
    assert not list(differences([Game.objects.get().id]))
    standings = pub.member.read(f"seasons/{season['id']}/standings/")["results"]
    assert [row["rank"] for row in standings] == [1] * (len(standings) - 1) + [len(standings)]
    assert standings[-1]["player"] == loser
    balances = pub.member.read(f"clubs/{pub.id}/balances/")["results"]
    assert {(b["debtor"], b["creditor"], b["unit"], b["amount"]) for b in balances} == {
        (loser, player, "drink", 1) for player in now["players"] if player != loser
    }


def test_illegal_rolls_say_why_and_store_nothing(pub, game):
    early = pub.scorekeeper.post(f"{game}entries/", {"type": "stand", "player": pub.ids["A"]})
    assert refusal(early)[:2] == (422, "nothing_rolled")
    roll(pub, game, "A", "532")
    assert refusal(roll(pub, game, "A", "3", kept=[3, 3]))[:2] == (422, "cannot_keep")
    assert refusal(roll(pub, game, "B", "654"))[:2] == (422, "not_your_turn")
    assert (Entry.objects.count(), Roll.objects.count()) == (1, 1)
    over = f"games/{pub.game('AB', 'B result').id}/"
    assert refusal(roll(pub, over, "A", "654"))[:2] == (422, "game_over")


def test_a_refusal_names_the_player_in_the_readers_language(pub):
    pub.add_player("Jörg")
    game = pub.game(["Jörg", "A"])
    body = {"player": pub.ids["A"], "dice": [6, 5, 4]}
    details = [
        pub.owner.post(f"games/{game.id}/rolls/", body, HTTP_ACCEPT_LANGUAGE=language).json()
        for language in ("en", "de-DE,de;q=0.9")
    ]
    english, german = (answer["errors"][0]["detail"] for answer in details)
    assert "Jörg's turn" in english
    assert "Jörg" in german
    assert "turn" not in german


@pytest.mark.parametrize(
    ("change", "attr"),
    [
        ({"dice": [6, 5]}, "dice"),
        ({"dice": [6, 5, 7]}, "dice"),
        ({"dice": [6, 5, True]}, "dice"),
        ({"dice": "654"}, "dice"),
        ({"kept": [1]}, "dice"),
        ({"stand": "yes"}, "stand"),
        ({"player": "A"}, "player"),
        ({"player": None}, "player"),
        ({"stnad": True}, "stnad"),
        ({"type": "hand"}, "type"),
        ({"id": 5}, "id"),
        ({"version": -1}, "version"),
        ({"version": True}, "version"),
    ],
)
def test_a_malformed_roll_is_a_400_that_names_the_field(pub, game, change, attr):
    body = {"player": pub.ids["A"], "dice": [6, 5, 4], **change}
    status, _code, named = refusal(pub.scorekeeper.post(f"{game}rolls/", body))
    assert (status, named.split(".")[0], Entry.objects.count()) == (400, attr, 0)


@pytest.mark.parametrize(
    "body", [b"", b"{", b"null", b"7", b"\xff", b'{"note": "\\ud800"}', b"[" * 100_000, b"NaN"]
)
@pytest.mark.parametrize("route", ["{game}entries/", "{game}rolls/", "players/", "auth/login/"])
def test_a_body_that_is_no_json_object_is_a_400(pub, game, route, body):
    answer = pub.owner.post(route.format(game=game), body, content_type="application/json")
    assert refusal(answer)[0] == 400


def test_ids_may_be_written_in_capitals(pub, game):
    body = {"player": pub.ids["A"].upper(), "dice": [6, 5, 4]}
    assert pub.member.post(f"games/{game[6:].upper()}rolls/", body).status_code == 201


def test_a_member_enters_only_the_own_turn(pub, game):
    def post(**entry):
        return pub.member.post(f"{game}entries/", entry).status_code

    assert post(type="hand", player=pub.ids["A"], dice=[6, 5, 4]) == 201
    assert post(type="hand", player=pub.ids["B"], dice=[2, 2, 1]) == 403
    assert post(type="undo") == 403
    assert post(type="leave", player=pub.ids["A"]) == 403


def test_polling_answers_304_until_something_changes(pub, game):
    def poll(tag):
        return pub.member.get(game, HTTP_IF_NONE_MATCH=tag).status_code

    tag = pub.member.get(game)["ETag"]
    assert (poll(tag), poll(f"W/{tag}")) == (304, 304)
    old, tag = tag, roll(pub, game, "A", "654")["ETag"]
    assert (poll(old), poll(tag)) == (200, 304)
    pub.owner.patch(f"clubs/{pub.id}/", {"hand_names": "hesse"})
    assert poll(tag) == 200


def test_depths_mix_within_one_game(pub):
    game = pub.game("ABC", "A 654, B hand 221, C 665\nC round 3\nB half\nC half\nC result")
    now = pub.member.read(f"games/{game.id}/")
    assert now["loser"] == pub.ids["C"]
    assert [half["final"] for half in now["halves"]] == [False, False, True]
    assert len(pub.member.read(f"games/{game.id}/rolls/")["results"]) == 2


def test_everyone_ever_seated_is_owed_a_drink(pub):
    pub.game("ABC", "C leave\nD join\nA result")
    owed = pub.member.read(f"clubs/{pub.id}/balances/")["results"]
    assert {row["creditor"] for row in owed} == {pub.ids[name] for name in "BCD"}


def test_another_clubs_player_cannot_join_and_is_not_named(pub, other_pub, game):
    stranger = str(other_pub.add_player("Geheim").id)
    for entry in ({"type": "join", "player": stranger}, {"type": "result", "loser": stranger}):
        answer = pub.owner.post(f"{game}entries/", entry)
        assert answer.status_code in (404, 422)
        assert b"Geheim" not in answer.content
    assert not Entry.objects.exists()


def test_a_state_cached_in_another_format_is_replayed(pub):
    game = pub.game("ABC", "A 654, B 221, C 665")
    expected = pub.member.read(f"games/{game.id}/")
    Game.objects.update(state='0:{"from": "another release"}')
    assert pub.member.read(f"games/{game.id}/") == expected
    assert roll(pub, f"games/{game.id}/", "B", "111").status_code == 201


def test_a_game_as_text_reads_back_to_the_same_game(pub):
    first = pub.game("ABC", "A 663 1+41 11+5, B 421, C hand 221\nD join\nC half", preset="jule")
    text = pub.member.read(f"games/{first.id}/text/")["text"]
    second = pub.scorekeeper.create("games/", evening=str(first.evening_id), text=text)
    assert second == pub.member.read(f"games/{first.id}/") | {"id": second["id"], "number": 2}

    wrong = {"evening": str(first.evening_id), "text": "players: A, B\nA 532 33+3"}
    assert refusal(pub.scorekeeper.post("games/", wrong)) == (422, "cannot_keep", "line.2")

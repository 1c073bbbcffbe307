"""Undo, amend and void, and what follows from them."""

import random
import uuid
from itertools import islice

import pytest

from games import services
from games.rebuilding import differences
from games.replay import log_of
from games.rules.entries import write_entry
from tests.games.rules.chance import accepted_entries, random_rules
from tests.pub import refusal


def post(pub, game, **entry):
    return pub.scorekeeper.post(f"games/{game.id}/entries/", entry)


def log(pub, game):
    return pub.member.read(f"games/{game.id}/entries/")["results"]


def debtors(pub):
    names = {id: name for name, id in pub.ids.items()}
    owed = pub.member.read(f"clubs/{pub.id}/balances/")["results"]
    return sorted(names[row["debtor"]] for row in owed)


def season(pub, year):
    return pub.owner.create(
        "seasons/", club=pub.id, name=str(year), starts_on=f"{year}-01-01", ends_on=f"{year}-12-31"
    )["id"]


def losses(pub, season):
    results = pub.member.read(f"seasons/{season}/standings/")["results"]
    return {row["name"]: row["games_lost"] for row in results if row["games_lost"]}


def test_standings_and_drinks_follow_every_correction(pub):
    year = season(pub, 2026)
    game = pub.game("ABC", "B result")
    assert (losses(pub, year), debtors(pub)) == ({"B": 1}, ["B", "B"])

    result = {"type": "result", "loser": pub.ids["C"]}
    post(pub, game, type="amend", entry=log(pub, game)[0]["id"], **{"with": result})
    assert (losses(pub, year), debtors(pub)) == ({"C": 1}, ["C", "C"])
    assert post(pub, game, type="void", note="a trial game").json()["status"] == "void"
    assert (losses(pub, year), debtors(pub)) == ({}, [])
    post(pub, game, type="undo")
    assert (losses(pub, year), debtors(pub)) == ({"C": 1}, ["C", "C"])
    post(pub, game, type="undo")
    assert (losses(pub, year), debtors(pub)) == ({"B": 1}, ["B", "B"])
    assert post(pub, game, type="undo").json()["status"] == "playing"
    assert (losses(pub, year), debtors(pub)) == ({}, [])
    assert refusal(post(pub, game, type="undo"))[:2] == (422, "nothing_to_undo")


def test_the_log_keeps_what_was_retracted_with_who_and_when(pub):
    game = pub.game("AB")
    pub.member.post(f"games/{game.id}/rolls/", {"player": pub.ids["A"], "dice": [4, 5, 6]})
    post(pub, game, type="undo")

    roll, undo = log(pub, game)
    assert (roll["dice"], roll["in_force"], roll["author_name"]) == ([6, 5, 4], False, "A")
    assert (undo["version"], undo["author"]) == (2, str(pub.scorekeeper.user.id))
    assert roll["created_at"] < undo["created_at"]
    assert pub.member.read(f"games/{game.id}/rolls/")["results"] == []


def test_an_undo_that_names_an_entry_needs_it_to_be_the_last(pub):
    game = pub.game("ABC", "A 654, B 221")
    first, last = (entry["id"] for entry in log(pub, game))
    assert refusal(post(pub, game, type="undo", entry=first))[0] == 409
    assert post(pub, game, type="undo", entry=last).status_code == 201


def test_an_amendment_that_breaks_a_later_entry_names_it(pub):
    game = pub.game("AB", "A 654, B 221\nB 665")
    first, _second, third = (entry["id"] for entry in log(pub, game))

    def amend(dice):
        roll = {"type": "roll", "player": pub.ids["A"], "dice": dice, "stand": True}
        return post(pub, game, type="amend", entry=first, **{"with": roll})

    pub.play(game, "A 111")
    assert amend([6, 1, 1]).status_code == 201
    assert pub.member.read(f"games/{game.id}/rolls/")["results"][0]["dice"] == [6, 1, 1]
    refused = amend([1, 1, 1])
    assert refusal(refused)[:2] == (422, "does_not_fit")
    assert third in refused.json()["errors"][0]["detail"]


def test_a_wrong_date_is_corrected_into_another_season(pub):
    this, last = season(pub, 2026), season(pub, 2025)
    game = pub.game("ABC", "B result")
    assert pub.scorekeeper.patch(f"evenings/{game.evening_id}/", {"date": "2025-12-30"}).json()
    assert (losses(pub, this), losses(pub, last), debtors(pub)) == ({}, {"B": 1}, ["B", "B"])


@pytest.mark.parametrize("seed", range(4))
def test_stored_rows_equal_those_rebuilt_from_the_log(pub, seed):
    chance, people, stored = random.Random(seed), list(pub.ids.values()), 0
    while stored < 120:
        game = pub.game("ABC", **random_rules(chance).as_json())
        entries = accepted_entries(chance, log_of(game), people, lambda: str(uuid.uuid4()))
        while batch := list(islice(entries, chance.randint(1, 6))):
            posted = [services.read_posted({"id": id, **write_entry(one)}) for id, one in batch]
            stored += services.add_entries(None, game.id, posted)[1]
            assert not list(differences([game.id]))


def test_only_a_noted_hand_is_withdrawn_and_only_once(pub):
    game = pub.game("ABC", "A tally 221\nB half\nB half")
    noted, half, _last = (entry["id"] for entry in log(pub, game))
    assert refusal(post(pub, game, type="withdraw", entry=half)) == (422, "not_in_force", "entry")
    after = post(pub, game, type="withdraw", entry=noted).json()
    assert (after["tallies"], after["loser"]) == ([], pub.ids["B"])
    assert [entry["in_force"] for entry in log(pub, game)] == [False, True, True, True]
    assert refusal(post(pub, game, type="withdraw", entry=noted)) == (422, "not_in_force", "entry")
    assert len(post(pub, game, type="undo").json()["tallies"]) == 1

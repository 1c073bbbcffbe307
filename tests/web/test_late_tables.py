"""A table's phone sends late: no game counts twice, and none is lost."""

import random
from uuid import uuid4

import pytest
from django.utils import timezone

from games.rules.entries import Result
from leagues.tournaments.services import cards, clock, late_games, rulings, tables
from tests.pub import refusal
from tests.web.reading import send, text_of, url
from tests.web.tournament import POINTS, CardPhone, drawn, names_at, planned


@pytest.fixture
def hall(pub):
    return drawn(planned(pub, [POINTS | {"games": 3, "sessions": 2}]))


def losers(table):
    games = table.games.exclude(game__status="void")
    return [table.players.index(str(one.game.loser_id)) for one in games]


def page(pub, table, name):
    return url(pub, f"tournament_{name}", table.session.tournament_id, table.pk)


def played_offline(table, seats):
    games = []
    for seat in seats:
        entry = {"id": uuid4(), "type": "result", "loser": table.players[seat], "version": 0}
        start = {"id": uuid4(), "players": table.players, "seen": [game["id"] for game in games]}
        games.append(start | {"entries": [entry]})
    return games


def test_the_desk_names_the_tables_that_it_waits_for(pub, hall, signed_in):
    phone, desk = CardPhone(hall[0]), signed_in("scorekeeper")
    early = timezone.now()
    clock.start_clock(None, hall[0].session, 0)
    address = url(pub, "tournament_desk", hall[0].session.tournament_id)
    shown = text_of(desk.get(address))
    assert "Table 1 : Waiting for its phone" in shown
    assert "Table 2 : Waiting for its paper" in shown

    game = phone.begin(begun=early)
    phone.enter(game, "result", loser=hall[0].players[0], entered_at=early)
    phone.send("all-sent/", games=[game, uuid4()])
    assert "Waiting for its phone" in text_of(desk.get(address))
    phone.send("all-sent/", games=[game])
    send(desk, page(pub, hall[1], "manage_table"), close="")
    assert "Draw for Session 2" in text_of(desk.get(address))


@pytest.mark.parametrize("seed", range(5))
def test_whatever_the_desk_typed_a_phones_game_counts_once(pub, hall, signed_in, seed):
    chance, table, desk = random.Random(seed), hall[0], signed_in("scorekeeper")
    phone, seats = CardPhone(table), chance.choices(range(3), k=3)
    typed = [chance.choice([seat, 0]) for seat in seats[: chance.randint(1, 3)]]
    tables.type_results(desk.user, table, [[Result(table.players[seat])] for seat in typed])

    games, seen = played_offline(table, seats), []
    for number, game in enumerate(games):
        stored = phone.begin(id=game["id"], seen=seen)
        entry = game["entries"][0]
        answer = phone.enter(stored, **entry)
        if number < len(typed):
            assert refusal(answer)[1] == "stale_version"
            if typed[number] != seats[number]:
                rest = [{"id": stored, "entries": [entry]}, *games[number + 1 :]]
                assert phone.send("late/", games=rest).json()["at_the_desk"]
                assert losers(table) == typed
                send(desk, page(pub, table, "manage_table"), take="")
                break
        seen.append(stored)
    assert losers(table) == seats


def test_late_dice_are_refereed_on_top_of_what_the_phone_had_seen(hall, signed_in):
    table, desk = hall[0], signed_in("scorekeeper")
    phone, (first, second, third) = CardPhone(table), table.players
    game = phone.begin()
    half = {"type": "half", "loser": third}
    desk.post(f"{phone.address}games/{game}/entries/", half, "application/json")
    cards.release(None, table)
    hands = [[1, 1, 1], [6, 5, 3], [4, 2, 2]]
    dice = [
        {"id": uuid4(), "type": "hand", "dice": hand, "throws": 1, "version": 1} for hand in hands
    ]
    stranger = {"id": uuid4(), "players": [first, hall[1].players[0]], "entries": dice}
    assert refusal(phone.send("late/", games=[stranger]))[1] == "not_at_this_table"
    # The loser of the first half leads, and throws the Schock aus.
    final = {"id": uuid4(), "type": "half", "loser": second}
    assert phone.send("late/", games=[{"id": game, "entries": [*dice, final]}]).json()[
        "at_the_desk"
    ]
    late_games.decide(None, table, take=True)
    assert losers(table) == [1]


def test_a_queue_that_names_no_games_as_seen_is_not_added_to_the_desks(hall, signed_in):
    phone, early = CardPhone(hall[0]), timezone.now()
    tables.type_results(signed_in("scorekeeper").user, hall[0], [[Result(hall[0].players[0])]])
    assert refusal(phone.start(begun=early))[1] == "ask_the_desk"


def test_games_that_come_after_the_next_draw_reach_the_desk(pub, hall, signed_in):
    table, desk = hall[0], signed_in("scorekeeper")
    phone, onlooker = CardPhone(table), CardPhone(table)
    first = phone.play(2)
    running = phone.begin()
    phone.enter(running, "half", loser=table.players[0])
    half = {"id": uuid4(), "type": "half", "loser": table.players[0]}
    games = [{"id": running, "entries": [half]}, *played_offline(table, [1])]
    assert not phone.send("late/", games=games).json()["at_the_desk"]

    desk.post(f"{phone.address}games/{running}/entries/", {"type": "void"}, "application/json")
    for each in hall:
        rulings.close_table(None, each)
    drawn(table.session.tournament)
    assert onlooker.send("late/", games=games).status_code == 404
    for _twice in range(2):
        assert phone.send("late/", games=games).json()["at_the_desk"]
    a, b, c = names_at(table)
    shown = text_of(desk.get(page(pub, table, "table")))
    assert "undecided again" in shown
    assert f"1 {c} {c} 2 – {a} 3 – {b}" in shown
    assert "undecided again" not in send(desk, page(pub, table, "manage_table"), take="")
    assert losers(table) == [2, 0, 1]
    assert str(table.games.first().game_id) == first

import random
from collections import Counter
from itertools import combinations

import pytest

from leagues.tournaments.seating import draw_tables
from tests.leagues.tournaments.organiser import LIVES, POINTS, Cup
from tests.pub import refusal


def pairs(tables):
    return [pair for table in tables for pair in combinations(sorted(table), 2)]


@pytest.mark.parametrize(("size", "tables", "team"), [(48, 12, 4), (16, 4, 1), (1000, 250, 5)])
def test_nobody_meets_twice_or_meets_a_team_mate_in_three_sessions(size, tables, team):
    players = [str(n) for n in range(size)]
    teams, earlier = {player: f"T{int(player) // team}" for player in players}, []
    for seed in range(3):
        earlier += draw_tables(players, tables, teams, earlier, seed)
    assert max(Counter(pairs(earlier)).values()) == 1
    assert all(teams[one] != teams[other] for one, other in pairs(earlier))


def test_team_mates_are_kept_apart_before_those_who_have_met():
    chance = random.Random(1)
    for seed in range(20):
        players, tables = [str(n) for n in range(chance.randint(6, 14))], chance.randint(2, 3)
        teams, earlier = {player: chance.choice("abc") for player in players}, []
        for session in range(2):
            drawn = draw_tables(players, tables, teams, earlier, seed + session)
            assert drawn == draw_tables(players, tables, teams, earlier, seed + session)
            assert sorted(player for table in drawn for player in table) == sorted(players)
            for team in "abc":
                mates = [sum(teams[player] == team for player in table) for table in drawn]
                assert max(mates) - min(mates) <= 1
            earlier += drawn


def test_a_draw_is_swapped_and_taken_back_until_its_first_entry(pub):
    cup, api = Cup(pub, [POINTS | {"sessions": 2}], "EFGHIJK"), pub.scorekeeper
    first = cup.draw(seed=5)
    cup.next_game()
    assert api.delete(f"sessions/{first['id']}/").status_code == 204
    assert cup.standings()["results"] == []
    id = "0" * 8 + "-0000" * 3 + "-" + "0" * 12
    again = cup.draw(seed=5, id=id)
    assert [t["players"] for t in again["tables"]] == [t["players"] for t in first["tables"]]
    assert cup.try_draw(seed=5, id=id).status_code == 200
    assert refusal(cup.try_draw(seed=6, id=id))[1] == "id_reused"
    assert refusal(cup.try_draw())[:2] == (409, "session_running")

    one, other = (table["players"][0] for table in again["tables"])
    swap = f"sessions/{id}/swap/"
    assert refusal(api.post(swap, {"players": [one, one]}))[0] == 400
    swapped = api.post(swap, {"players": [one, other]}).json()
    assert [table["players"][0] for table in swapped["tables"]] == [other, one]

    game = cup.next_game()
    assert game["players"] == swapped["tables"][0]["players"]
    api.create(f"games/{game['id']}/rolls/", player=other, dice=[6, 5, 4])
    assert refusal(api.post(swap, {"players": [one, other]}))[1] == "already_played"
    assert refusal(api.delete(f"sessions/{id}/"))[1] == "already_played"
    assert refusal(pub.owner.delete(cup.path))[1] == "already_drawn"


def test_the_organiser_settles_a_tie_at_the_cut(pub):
    cup = Cup(pub, [POINTS | {"games": 2, "advance": 3}, LIVES], "EFGH")
    cup.draw()
    cup.paper("EF")
    refused = cup.try_draw()
    assert refusal(refused)[:2] == (409, "tie_at_cut")
    assert refused.json()["errors"][0]["detail"].startswith("E, F are tied for the last place")
    coming = pub.member.read(f"{cup.path}next-draw/")
    assert (cup.names(coming["players"]), cup.names(coming["tied"])) == ("GH", "EF")
    assert refusal(cup.try_draw(players=[pub.ids["A"], cup.ids["G"]]))[1] == "not_entered"
    assert refusal(cup.try_draw(players=[cup.ids["G"]]))[:2] == (422, "too_few_players")
    cup.draw(players=[cup.ids[name] for name in "FGH"])
    cup.paper("GF")
    assert cup.ranks() == "1H 2F 3G 4E"
    assert cup.standings()["warnings"] == []
    assert refusal(cup.try_draw())[1] == "tournament_over"


def test_check_in_latecomers_and_withdrawals(pub):
    cup = Cup(pub, [POINTS | {"sessions": 3, "advance": 2}, LIVES], "EFGH")
    for name in "EFG":
        cup.change(name, checked_in=True)
    cup.draw()
    assert cup.seated() == "EFG"
    cup.paper("E")
    cup.change("G", withdrawn=True)
    cup.enter(name="I")
    assert refusal(pub.owner.delete(cup.entrants["G"]))[1] == "already_drawn"
    cup.draw()
    assert cup.seated() == "EFI"
    cup.paper("F")
    cup.change("H", checked_in=True)
    cup.draw()
    assert cup.seated() == "EFHI"
    late = pub.owner.post("entrants/", {"tournament": cup.id, "name": "J"})
    assert "No draw is left" in late.json()["errors"][0]["detail"]
    cup.paper("F")
    # Each missed game costs the 3 penalty points of a Durchmarsch.
    assert cup.ranks() == "1E 2F 3I 4G 4H"
    cup.change("E", withdrawn=True)
    cup.draw()
    assert cup.seated() == "FI"
    late = pub.owner.post("entrants/", {"tournament": cup.id, "name": "J"})
    assert refusal(late)[1] == "entries_closed"


def test_going_home_wins_nothing(pub):
    cup = Cup(pub, [POINTS | {"sessions": 2}], ["E; X", "F; X", "G; Y", "H; Y"])
    cup.draw()
    cup.paper("G")
    cup.change("E", withdrawn=True), cup.change("F", withdrawn=True)
    cup.draw()
    cup.paper("G")
    assert [(team["name"], team["points"]) for team in cup.standings()["teams"]] == [
        ("Y", 2),
        ("X", 6),
    ]

    cup = Cup(pub, [LIVES | {"table_size": 2}], "EFGH")
    survivors, tables = [], cup.draw()["tables"]
    for path, table in zip(cup.tables, tables, strict=True):
        cup.paper(cup.names(table["players"][:1]), path)
        survivors.append(cup.names(table["players"][1:]))
    cup.change(survivors[0], withdrawn=True)
    assert cup.ranks().startswith(f"1{survivors[1]} 2{survivors[0]} 3")


def test_lives_come_to_an_end_at_small_tables_and_with_a_bye(pub):
    for stage, names in ((LIVES | {"survivors": 3}, "EFGHI"), (LIVES | {"table_size": 2}, "EFG")):
        cup = Cup(pub, [stage], names)
        larger, _smaller = cup.draw()["tables"]
        out = cup.names(larger["players"][:1])
        assert cup.paper(out)["done"]
        cup.draw()
        assert cup.seated() == names.replace(out, "")

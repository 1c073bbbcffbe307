"""Playing less never raises a rank, and no result stands while a table is missing or undecided."""

import random
from collections import Counter

import pytest

from leagues.seasons.services.scoring import ORDER_OF_GETTING_OUT, SURVIVED_HALVES
from leagues.settlement.verifying import differences
from leagues.tournaments.models import Session
from tests.leagues.seasons.statute import line
from tests.leagues.tournaments.organiser import LIVES, POINTS, Cup
from tests.leagues.tournaments.test_templates import by_dice
from tests.pub import refusal

SCORINGS = {
    **{name: {"scoring": name} for name in ("par", "penalty_points", "loss_rate")},
    "halves": {"scoring": "formula", "formula": SURVIVED_HALVES},
    "order": {"scoring": "formula", "formula": ORDER_OF_GETTING_OUT},
    # Here the worst game is not a Durchmarsch.
    "finals": {"scoring": "formula", "formula": {"points": [line("finals", -1)]}},
}


def on_paper(game):
    return {"halves": [{"loser": o[-1], "out": [[one] for one in o[:-1]]} for o, _lucky in game]}


@pytest.mark.parametrize("scoring", SCORINGS)
def test_playing_less_never_passes_anybody_of_another_table(pub, scoring):
    chance = random.Random(scoring)
    names = [f"{name}; Team {number // 2}" for number, name in enumerate("EFGHIJKL")]
    cup = Cup(pub, [POINTS | {"games": 4} | SCORINGS[scoring]], names)
    ours, theirs = (table["players"] for table in cup.draw()["tables"])
    table = cup.tables[0]

    def play(path, games):
        pub.owner.create(f"{path}results/", games=list(map(on_paper, games)), replace=True)

    def merits():
        """Return who is ahead of each of ours, and their own points."""
        rows = {row["player"]: row for row in cup.standings()["results"]}
        sign = -1 if scoring in ("penalty_points", "loss_rate") else 1
        return {
            one: (
                {p for p in theirs if rows[p]["rank"] < rows[one]["rank"]},
                sign * rows[one]["points"],
            )
            for one in ours
        }

    def assert_no_better(players):
        now = merits()
        for one in players:
            assert now[one][0] >= whole[one][0]
            assert now[one][1] <= whole[one][1]

    play(cup.tables[1], [by_dice(theirs, chance) for _ in range(4)])
    for _attempt in range(2):
        games, stop = [by_dice(ours, chance) for _ in range(4)], chance.randint(1, 3)
        play(table, games)
        whole = merits()

        play(table, games[:stop])
        assert not cup.standings()["finished"]
        leaver = max(ours, key=lambda one: merits()[one][1])
        pub.owner.post(f"{table}close/")
        assert_no_better(ours)
        pub.owner.post(f"{table}reopen/")

        cup.change(cup.names([leaver]), withdrawn=True, left_after=stop)
        rest = [one for one in ours if one != leaver]
        play(table, games[:stop] + [by_dice(rest, chance) for _ in games[stop:]])
        assert_no_better([leaver])
        cup.change(cup.names([leaver]), left_after=4)
        cup.change(cup.names([leaver]), withdrawn=False)
    assert list(differences(pub.club.id)) == []


def test_whoever_goes_home_in_the_lead_is_not_first(pub):
    cup = Cup(pub, [POINTS | {"games": 6, "scoring": "par"}], "EFG")
    cup.draw()
    cup.change("E", withdrawn=True, left_after=1)
    cup.paper("FGFGFG")
    assert cup.ranks() == "1F 1G 3E"
    assert cup.standings()["results"][2]["stages"][0]["missed_games"] == 5


def test_a_tournament_that_an_earlier_release_drew_keeps_its_results(pub):
    cup = Cup(pub, [POINTS | {"games": 2}], ["E; Solo", "F; Duo", "G; Duo"])
    cup.draw()
    Session.objects.update(missed_games_count=False)
    cup.change("E", withdrawn=True, left_after=1)
    cup.paper("FF")
    found = cup.standings()
    assert [(row["name"], row["points"]) for row in found["results"]] == [
        ("G", 0),
        ("F", 2),
        ("E", 0),
    ]
    assert [(team["name"], team["points"]) for team in found["teams"]] == [("Duo", 2), ("Solo", 0)]


def test_whoever_is_left_alone_at_a_table_misses_nothing(pub):
    cup = Cup(pub, [POINTS | {"games": 3}], "EF")
    cup.draw()
    cup.paper("F")
    cup.change("E", withdrawn=True, left_after=1)
    assert cup.ranks() == "1F 2E"


def test_a_team_of_one_gains_nothing_by_it(pub):
    cup = Cup(pub, [POINTS | {"games": 3}], ["E; Solo", "F; Duo", "G; Duo"])
    cup.draw()
    cup.paper("EFG")
    teams = [(t["name"], t["points"], t["empty_places"]) for t in cup.standings()["teams"]]
    assert teams == [("Duo", 2, 0), ("Solo", 10, 1)]


@pytest.mark.parametrize("seed", range(6))
def test_after_any_correction_the_winner_has_outlived_all_in_games_that_he_played(pub, seed):
    chance, cup = random.Random(seed), Cup(pub, [LIVES | {"lives": 2}], "EFGH")
    cup.draw()
    table = cup.tables[0]

    def play_on():
        while not (now := pub.member.read(table))["done"]:
            assert not cup.standings()["finished"]
            if now["in_doubt"]:
                assert refusal(pub.owner.post(f"{table}games/"))[1] == "table_undecided"
                pub.owner.post(f"{table}resolve/", {"replay": True})
            else:
                cup.paper(cup.names([chance.choice(now["playing"])]))
        return [pub.member.read(f"games/{id}/") for id in now["games"]]

    game = chance.choice(play_on()[:3])
    other = chance.choice([one for one in game["players"] if one != game["loser"]])
    pub.owner.create(f"games/{game['id']}/entries/", type="undo")
    cup.lose(game, cup.names([other]))

    lives = Counter(dict.fromkeys(cup.ids.values(), 2))
    for game in play_on():
        if len(+lives) > 1:
            assert set(+lives) <= set(game["players"])
            lives[game["loser"]] -= 1
    found = cup.standings()
    assert found["finished"]
    assert [row["player"] for row in found["results"] if row["rank"] == 1] == list(+lives)


def correct(pub, cup, game, loser):
    pub.owner.create(f"games/{game}/entries/", type="undo")
    cup.lose({"id": game}, loser)


def test_the_desk_may_let_the_games_stand_that_somebody_sat_out(pub):
    cup = Cup(pub, [LIVES | {"lives": 2}], "EFG")
    cup.draw()
    correct(pub, cup, cup.paper("EEFF")["games"][0], "G")
    table = pub.member.read(cup.tables[0])
    assert (cup.names(table["sat_out"]), len(table["in_doubt"])) == ("E", 2)
    assert not cup.standings()["finished"]
    assert refusal(pub.owner.post(f"{cup.tables[0]}close/"))[1] == "table_undecided"
    assert pub.owner.post(f"{cup.tables[0]}resolve/", {"replay": False}).json()["done"]
    assert cup.ranks() == "1G 2F 3E"


def test_an_earlier_table_that_is_undecided_again_holds_up_the_result(pub):
    cup = Cup(pub, [LIVES | {"lives": 2, "survivors": 2, "sessions": 1}, LIVES], "EFGHIJ")
    first, second = ([cup.names([p]) for p in t["players"]] for t in cup.draw()["tables"])
    earlier = cup.tables[0]
    assert refusal(pub.owner.post(f"{earlier}close/"))[1] == "table_undecided"
    games = cup.paper(first[0] * 2)["games"]
    cup.paper(second[0] * 2, cup.tables[1])
    cup.draw()
    cup.paper([*first[1:], second[1]])

    correct(pub, cup, games[0], first[1])
    found = cup.standings()
    assert (found["finished"], found["warnings"], len(found["undecided"])) == (False, [], 1)
    pub.owner.post(f"{earlier}close/")
    found = cup.standings()
    assert (found["finished"], found["warnings"], found["undecided"]) == (True, [], [])


def test_when_time_is_up_the_draw_waits_for_every_table(pub):
    cup = Cup(pub, [POINTS | {"games": 2, "sessions": 2, "table_size": 2}], "EFGH")
    session = cup.draw()
    pub.owner.post(f"sessions/{session['id']}/clock/", {"minutes": 0})
    assert "the tables 1, 2 are not finished" in cup.try_draw().json()["errors"][0]["detail"]
    assert cup.paper(cup.names(session["tables"][0]["players"][:1]))["done"]
    assert pub.member.read(cup.tables[1])["awaited"]
    pub.owner.post(f"{cup.tables[1]}close/")
    cup.draw()
    assert list(differences(pub.club.id)) == []


@pytest.mark.parametrize("seed", range(4))
def test_nobody_has_a_second_bye_while_another_had_none(pub, seed):
    cup, byes = Cup(pub, [LIVES | {"table_size": 2}], "EFGHIJKLM"), []
    for session in range(3):
        *playing, resting = cup.draw(seed=seed + session % 2)["tables"]
        byes += resting["players"]
        for path, table in zip(cup.tables, playing, strict=False):
            cup.paper(cup.names([min(table["players"], key=byes.count)]), path)
    assert len(set(byes)) == len(byes) == 3


def test_whoever_is_no_longer_here_is_not_drawn_until_they_are_back(pub):
    cup = Cup(pub, [POINTS | {"sessions": 4}], "EFGH")
    cup.draw()
    for name, here, seated in (("E", True, "EFGH"), ("E", False, "FGH"), ("E", True, "EFGH")):
        cup.paper("F")
        cup.change(name, checked_in=here)
        cup.draw()
        assert cup.seated() == seated

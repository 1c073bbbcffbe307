"""Typing in a sheet, and correcting with one."""

import uuid
from datetime import timedelta

import pytest
from django.core.management import call_command

from clubs.models import Player
from clubs.people.services import merge_players
from games.models import Entry, Evening, Game, Roll
from games.rules.house_rules import HouseRules
from leagues.money.models import Fine
from leagues.seasons.presets import templates
from tests.leagues.money.till import Till, price
from tests.leagues.paper.typing_in import Paper
from tests.leagues.seasons.january import new_season
from tests.leagues.seasons.statute import fine_type, formula_season, line
from tests.pub import DAY, committed, refusal


@pytest.fixture
def paper(pub):
    return Paper(pub)


def log(row):
    return [entry.data["type"] for entry in Entry.objects.filter(game=row["id"])]


def stored():
    return [model.objects.count() for model in (Evening, Game, Entry, Fine, Player)]


def labels(sheet):
    return [column["label"] for column in sheet["columns"]["tallies"]]


def test_a_typed_evening_earns_the_points_of_a_played_one_and_counts_once(pub, paper):
    lustwurf = fine_type(pub, "Lustwurf")
    formula = templates(HouseRules(), {lustwurf: "Lustwurf"})["survived_games"].formula
    season = formula_season(pub, **formula | {"evening_places": None, "evening_rest": 0})
    games = [
        paper.row("ABCD", "C", "CD", "A 111"),
        paper.row("ABCD", "B", "BB", "A 221"),
        paper.row("ABCD", "D", "DA"),
        paper.row("ABCD", "C", "", "A 122"),
    ]
    fines = [paper.fine("B", lustwurf)]
    sheet = paper.save(*games, fines=fines)

    table = pub.member.read(f"{season}/standings/")["results"]
    assert {row["name"]: row["points"] for row in table} == {"A": 9, "B": 5, "C": 4, "D": 6}
    assert [game["number"] for game in sheet["games"]] == [1, 2, 3, 4]
    assert (sheet["columns"]["halves"], labels(sheet)) == (True, ["Schock aus", "221"])
    before = stored()
    again = paper.post(*games, fines=fines, version="")
    assert (again.status_code, again.json(), stored()) == (200, sheet, before)
    call_command("verify")


def test_the_columns_follow_the_statute(pub, paper):
    plain = {"halves": False, "order": False, "tallies": [], "host": False, "left_out": []}
    assert paper.read()["columns"] == {"format": "halves_and_final", **plain}

    till = Till(pub)
    till.tariff(price("schock_aus", 50, payers="table"), price("mat", 5), guest_fee=9, host_share=5)
    sheet = paper.read()
    assert labels(sheet) == ["Schock aus"]
    assert [sheet["columns"][key] for key in ("halves", "host")] == [False, True]
    assert sheet["columns"]["left_out"] == ["Mats taken"]

    till.tariff(price("schock_aus", 50), price("hands", 9, hand="111", throws=1))
    formula_season(pub, points=[line("out", 3, place=1)])
    sheet = paper.read()
    hands = ["Schock aus", "Schock aus with throw 1"]
    assert labels(sheet) == [*hands, *(f"{hand} in the final" for hand in hands)]
    assert [sheet["columns"][key] for key in ("halves", "order")] == [True, True]
    # Only the other finalist pays for one in the final.
    paper.save(paper.row("ABCD", "A", "AB", "B 111 final", "C 111"))
    assert paper.owed() == {"A": 100, "B": 50, "D": 50}


@pytest.mark.parametrize(
    ("scoring", "halves", "hands"),
    [
        ({"scoring": "loss_rate"}, False, []),
        ({"scoring": "penalty_points"}, True, []),
        ({"scoring": "weights", "weights": {"schock_aus": 1}}, False, ["Schock aus"]),
    ],
)
def test_a_scoring_with_a_name_gets_its_columns_too(pub, paper, scoring, halves, hands):
    new_season(pub, **scoring)
    sheet = paper.read()
    assert (sheet["columns"]["halves"], labels(sheet)) == (halves, hands)


def test_one_fault_stores_nothing_and_names_its_line(pub, paper, other_pub):
    kind, guest = fine_type(pub, "Late"), {"id": str(uuid.uuid4()), "name": "Gast"}
    good, before = paper.row("AB", "A"), stored()
    foreign = {"players": [pub.ids["A"], other_pub.ids["B"]]}
    for row, expected in [
        (paper.row("AB", "C"), (422, "not_playing", "games.1.loser")),
        (paper.row("ABC", "C", "AB"), (422, "not_playing", "games.1.loser")),
        (paper.row("AB", "B", "AA"), (422, "wrong_loser", "games.1.loser")),
        (paper.row("AB", "A", "ABA"), (422, "too_many_halves", "games.1.halves")),
        (paper.row("AB", "A", "AA", "A 111 final"), (422, "no_final", "games.1.tallies")),
        (paper.row("ABC", "A", "AB", "C 111 final"), (422, "not_playing", "games.1.tallies")),
        (paper.row("AB", None), (422, "no_loser", "games.1.loser")),
        (paper.row("A", "A"), (400, "invalid", "games.1.players")),
        (paper.row("AB", "A") | foreign, (404, "not_found", "games.1.players")),
        (good, (400, "invalid", "games")),
    ]:
        assert refusal(paper.post(good, row, guests=[guest], version="")) == expected
    late = paper.post(good, fines=[paper.fine("A", kind, quantity=3)], guests=[guest])
    assert refusal(late) == (400, "invalid", "fines.0.quantity")
    tomorrow = str(pub.club.today() + timedelta(days=1))
    assert refusal(paper.post(good, date=tomorrow)) == (400, "in_the_future", "date")
    assert "200" in paper.post(*[{}] * 201).json()["errors"][0]["detail"]
    assert stored() == before
    taken = good | {"id": str(other_pub.game().pk)}
    assert refusal(paper.post(taken)) == (409, "id_reused", "games.0.id")
    off = other_pub.owner.get(f"clubs/{other_pub.id}/sheet/", {"date": paper.day})
    assert refusal(off) == (404, "switched_off", None)


def test_guests_and_the_host_come_with_the_sheet(pub, paper):
    Till(pub).tariff(guest_fee=1500, host_share=1000)
    pub.ids |= {"G": str(uuid.uuid4()), "d": str(uuid.uuid4())}
    guests = [{"id": pub.ids["G"], "name": "Gerd"}, {"id": pub.ids["d"], "name": " d"}]
    body = {"guests": guests, "host": pub.ids["A"], "version": ""}
    game = paper.row("AGd", "d")
    sheet = paper.save(game, **body)

    assert sheet["games"][0]["players"] == [pub.ids[name] for name in "AGD"]
    debts = pub.member.read(f"clubs/{pub.id}/balances/")["results"]
    assert {row["creditor"]: row["amount"] for row in debts} == {pub.ids["A"]: 1000, None: 500}
    assert paper.post(game, **body).status_code == 200


def test_corrections_are_entries_of_the_log(pub, paper):
    Till(pub).tariff(price("lost_game", 100), price("lost_half", 10))
    kind = fine_type(pub, "Late")
    games = [paper.row("ABC", "A"), paper.row("ABC", "A", "AB"), paper.row("ABC", "C")]
    fine = paper.fine("C", kind)
    old = paper.save(*games, paper.row("AB", "B"), fines=[fine])["version"]

    games[0]["loser"] = pub.ids["B"]
    games[1] = paper.row("ABC", "A", "AA") | {"id": games[1]["id"]}
    games[2]["void"] = True
    fines = [fine | {"withdrawn": True}]
    assert len(paper.save(*games, fines=fines)["games"]) == 3
    assert list(map(log, games)) == [
        ["result", "amend"],
        ["half", "half", "result", "undo", "undo", "half"],
        ["result", "void"],
    ]
    assert {entry.author for entry in Entry.objects.all()} == {pub.scorekeeper.user}
    assert paper.owed() == {"A": 120, "B": 200}
    assert paper.post(*games, fines=fines, version=old).status_code == 200

    games[0]["loser"] = pub.ids["C"]
    for stale in (games[0], paper.row("AB", "A")):
        assert refusal(paper.post(stale, version=old)) == (409, "stale_version", "version")
    # An undo takes back an amendment first.
    paper.save(paper.row("ABC", "C", "CC") | {"id": games[0]["id"]})
    assert paper.owed() == {"A": 120, "B": 100, "C": 120}
    call_command("verify")


def test_other_players_make_a_new_game_in_the_old_ones_place(pub, paper):
    first = pub.game("ABC", "A result", mats=15)
    Game.objects.update(creates_debts=False)
    pub.game("ABC", "B result")
    old = paper.read()
    rows = [old["games"][0] | {"players": [pub.ids[name] for name in "ABD"]}, old["games"][1]]
    new = paper.save(*rows)["games"]

    assert [game["loser"] for game in new] == [pub.ids["A"], pub.ids["B"]]
    replacement = Game.objects.get(id=new[0]["id"])
    assert (replacement.house_rules, replacement.creates_debts) == (first.house_rules, False)
    assert log(rows[0]) == ["result", "void"]
    assert paper.post(*rows, version=old["version"]).status_code == 200


def test_forgotten_games_go_before_the_game_that_they_name(pub, paper):
    first, second = paper.row("ABCD", "A"), paper.row("ABCD", "A")
    paper.save(first, second)
    for losers, following in ("BC", second), ("D", second), ("D", first):
        paper.save(*(paper.row("ABCD", loser) | {"before": following["id"]} for loser in losers))
    assert [game["loser"] for game in paper.read()["games"]] == [pub.ids[n] for n in "DABCDA"]
    unknown = paper.row("AB", "A") | {"before": str(uuid.uuid4())}
    assert refusal(paper.post(unknown)) == (404, "not_found", "games.0.before")


def test_a_game_recorded_roll_by_roll_keeps_its_dice(pub, paper):
    pub.game("AB", "A 111, B 654\nB 221, A 111")
    pub.game("ABC", "A 654, B 221, C 665\nB result")
    pub.game("ABC", "A 654")
    sheet, rolls = paper.read(), Roll.objects.count()
    by_dice, by_word, running = sheet["games"]
    assert [game["editable"] for game in sheet["games"]] == ["nothing", "loser", "loser"]

    noted = paper.row("AB", "A", "", "A 221")["tallies"]
    for row, change in [
        (by_dice, {"loser": pub.ids["A"]}),
        (by_dice, {"void": True}),
        (by_word, {"tallies": noted}),
        (by_word, {"players": by_dice["players"]}),
    ]:
        assert refusal(paper.post(row | change)) == (409, "recorded_in_detail", "games.0")
    loser = {"loser": pub.ids["C"]}
    paper.save(by_dice, by_word | loser, running | loser, paper.row("AB", "A"))
    assert (log(by_word)[-2:], log(running)) == (["result", "amend"], ["roll", "result"])
    assert Roll.objects.count() == rolls


def test_a_merged_player_is_one_column(pub, paper):
    pub.game("ABC", "C half, A half, C half")
    with committed():
        merge_players(None, pub.players["C"], pub.players["D"])
    (game,) = paper.read()["games"]
    assert game["loser"] == pub.ids["D"]
    paper.save(paper.row("ABD", "D", "DD") | {"id": game["id"]})
    assert Game.objects.get().durchmarsch


def test_a_closed_evening_stays_closed_and_a_closed_season_refuses(pub, paper):
    till = Till(pub)
    till.tariff(absence="flat", absence_fee=300)
    season = formula_season(pub, points=[line("games_lost", 1)])
    game = paper.row("AB", "A")
    till.add("closings", evening=paper.save(game)["evening"])
    assert paper.owed() == {"C": 300, "D": 300}
    paper.save(paper.row("ABC", "A"))
    assert paper.owed() == {"D": 300}

    kind = fine_type(pub, "Late")
    assert pub.owner.post(f"{season}/close/").status_code == 200
    before = stored()
    for refused in [
        paper.post(game | {"loser": pub.ids["B"]}),
        paper.post(paper.row("AB", "A")),
        paper.post(paper.row("AB", "A"), date=str(DAY + timedelta(days=1)), version=""),
        paper.post(fines=[paper.fine("A", kind)]),
        paper.post(host=pub.ids["A"]),
    ]:
        assert refusal(refused)[:2] == (409, "season_closed")
    assert stored() == before

from datetime import timedelta
from uuid import uuid4

import pytest
from django.utils import timezone

from leagues.settlement.pending import is_stale
from leagues.settlement.services import rebuild, settle
from leagues.settlement.verifying import differences
from leagues.tournaments.models import Ranking, Table, TableTally, Tournament
from leagues.tournaments.services import cards
from leagues.tournaments.services.standings import version_of
from tests.leagues.seasons.statute import line
from tests.leagues.tournaments.organiser import LIVES, POINTS, Cup
from tests.pub import refusal


def test_the_last_loser_leads_or_the_next_seat_if_that_one_is_out(pub):
    cup = Cup(pub, [LIVES | {"lives": 2}], "EFG", house_rules={"mats": 15})
    seats = cup.draw()["tables"][0]["players"]
    first, second, third = (cup.names([seat]) for seat in seats)
    start = f"{cup.tables[0]}games/"

    game = cup.next_game()
    assert (game["players"], game["turn"]["player"]) == (seats, seats[0])
    assert game["house_rules"]["mats"] == 15
    assert refusal(pub.owner.post(start))[:2] == (409, "game_running")
    assert pub.owner.post(start, {"id": game["id"]}).status_code == 200
    entries = f"games/{game['id']}/entries/"
    early = pub.owner.post(entries, {"type": "roll", "player": seats[1], "dice": [1, 2, 3]})
    assert f"{first}'s turn" in early.json()["errors"][0]["detail"]
    joining = pub.owner.post(entries, {"type": "join", "player": pub.ids["A"]})
    assert refusal(joining)[1] == "not_at_table"
    cup.lose(game, second)

    game = cup.next_game()
    assert game["turn"]["player"] == seats[1]
    cup.lose(game, second)
    game = cup.next_game()
    assert (game["players"], game["turn"]["player"]) == ([seats[0], seats[2]], seats[2])
    cup.lose(game, first)
    cup.change(third, withdrawn=True, left_after=3)
    assert refusal(pub.owner.post(start))[:2] == (409, "table_finished")
    assert cup.ranks() == f"1{first} 2{third} 3{second}"
    assert cup.standings()["finished"]


def test_a_withdrawal_that_reaches_the_desk_before_the_sheet_keeps_its_games(pub):
    cup = Cup(pub, [POINTS | {"games": 3}], "EFGH")
    cup.draw()
    assert refusal(pub.owner.patch(cup.entrants["E"], {"left_after": 2}))[2] == "left_after"
    assert refusal(pub.owner.patch(cup.entrants["E"], {"withdrawn": True}))[1:] == (
        "required",
        "left_after",
    )
    cup.change("E", withdrawn=True, left_after=0)
    cup.change("E", left_after=2)
    games = cup.paper("EEF")["games"]
    seated = [cup.names(pub.member.read(f"games/{game}/")["players"]) for game in games]
    assert seated == ["EFGH", "EFGH", "FGH"]
    cup.change("E", left_after=3)
    cup.paper("EEE", replace=True)
    assert cup.ranks() == "1F 1G 1H 4E"


def test_results_from_paper_can_be_sent_again_under_their_id(pub):
    cup = Cup(pub, [POINTS | {"games": 3}], "EFG")
    cup.draw()

    def send(loser):
        return pub.owner.post(f"{cup.tables[0]}results/", {"id": id, "games": [{"loser": loser}]})

    id = str(uuid4())
    assert [send(cup.ids[name]).status_code for name in "EEF"] == [201, 200, 409]
    assert len(pub.member.read(cup.tables[0])["games"]) == 1


@pytest.mark.parametrize(
    ("event", "named"), [("games_lost", [0, 0, 0]), ("halves_lost", [1, 0, 0]), ("out", [1, 1, 0])]
)
def test_a_table_whose_games_lack_what_the_points_count_is_named(pub, event, named):
    cup = Cup(
        pub, [POINTS | {"scoring": "formula", "formula": {"points": [line(event, 1)]}}], "EFG"
    )
    cup.draw()
    e, f, g = cup.ids.values()
    found = []
    for game in (
        {"loser": e},
        {"halves": [{"loser": e}] * 2},
        {"halves": [{"loser": e, "out": [[f], [g]]}] * 2},
    ):
        pub.owner.create(f"{cup.tables[0]}results/", games=[game], replace=True)
        found.append(len(cup.standings()["incomplete"]))
    assert found == named


def test_when_time_is_up_running_games_go_to_sudden_death(pub, time_machine):
    def minutes_later(minutes):
        time_machine.move_to(timezone.now() + timedelta(minutes=minutes))

    def sudden_death(game):
        return pub.member.read(f"games/{game['id']}/")["sudden_death"]

    stages = [POINTS | {"games": 5, "minutes": 60, "advance": 3}, LIVES | {"sudden_death": "round"}]
    cup = Cup(pub, stages, "EFGH")
    assert cup.draw()["ends_at"] is None
    game, tournament = cup.next_game(), Tournament.objects.get()
    minutes_later(59)
    assert not is_stale(pub.club.id)
    version = version_of(tournament)
    minutes_later(2)
    assert is_stale(pub.club.id)
    settle(pub.club.id)
    assert sudden_death(game) == ["half"]
    assert version_of(tournament) != version
    assert refusal(cup.try_draw())[1] == "session_running"
    pub.owner.create(f"games/{game['id']}/entries/", type="half", loser=cup.ids["E"])
    assert refusal(pub.owner.post(f"{cup.tables[0]}games/"))[:2] == (409, "time_is_up")
    assert len(cup.paper("E")["games"]) == 2

    session = cup.draw()
    game = cup.next_game()
    assert pub.owner.post(f"sessions/{session['id']}/clock/", {"minutes": 0}).status_code == 200
    assert sudden_death(game) == ["round"]
    cup.lose(game, "F")
    assert cup.next_game()["sudden_death"] == ["round"]


def test_results_from_paper_are_taken_whole_or_not_at_all(pub):
    cup = Cup(pub, [POINTS | {"games": 2}], "EFG")
    cup.draw()
    opened, path = cup.next_game(), f"{cup.tables[0]}results/"
    e, f, stranger = {"loser": cup.ids["E"]}, {"loser": cup.ids["F"]}, {"loser": pub.ids["A"]}
    for games, expected in [
        ([e, e, e], (409, "table_finished", "games.2")),
        ([e, {"halves": [e]}], (422, "not_finished", "games.1")),
    ]:
        assert refusal(pub.owner.post(path, {"games": games})) == expected
    assert refusal(pub.owner.post(path, {"games": [e, stranger]}))[0] == 422
    assert pub.member.read(cup.tables[0])["games"] == [opened["id"]]
    assert not pub.owner.create(path, games=[{"halves": [e, f, f]}], after=1)["done"]
    assert refusal(pub.owner.post(path, {"games": [e], "after": 0}))[1] == "stale_version"
    assert cup.ranks() == "1G 2E 3F"
    assert pub.owner.post(f"{cup.tables[0]}close/").json()["done"]
    assert cup.standings()["finished"]


def test_a_correction_that_changes_who_went_on_is_told_and_changes_no_draw(pub):
    cup = Cup(pub, [POINTS | {"games": 3, "advance": 3}, LIVES], "EFGH")
    cup.draw()
    earlier = cup.tables[0]
    cup.paper("EEF")
    final = cup.draw()
    cup.paper("EEG", earlier, replace=True)
    assert cup.standings()["warnings"] == []

    games = cup.paper("EFF", earlier, replace=True)["games"]
    (warning,) = cup.standings()["warnings"]
    assert warning["detail"].endswith(
        "Would have gone on: E. Would have been out: F. The draw stays as it is."
    )
    assert pub.member.read(f"sessions/{final['id']}/") == final

    pub.owner.create(f"games/{games[2]}/entries/", type="void")
    assert (len(cup.standings()["undecided"]), cup.standings()["warnings"]) == (1, [])
    pub.owner.post(f"{earlier}close/")
    (warning,) = cup.standings()["warnings"]
    assert (cup.names(warning["tied"]), warning["should_not_have_played"]) == ("EF", [])
    *_, last = cup.paper("E", earlier)["games"]
    assert cup.standings()["warnings"] == []

    cup.paper("FG")
    pub.owner.create(f"games/{last}/entries/", type="undo")
    assert refusal(cup.try_draw())[1] == "session_running"


def test_verify_finds_what_differs_and_rebuild_mends_it(pub):
    cup = Cup(pub, [POINTS], "EF")
    cup.draw()
    cup.paper("E")
    before, game = cup.standings(), Tournament.objects.get().sessions.get().tables.get().games.get()
    assert list(differences(pub.club.id)) == []
    game.game.seats.filter(position=game.game.seats.last().position).update(position=9)
    TableTally.objects.update(counts={})
    Ranking.objects.update(outcome={})
    found = "\n".join(differences(pub.club.id))
    assert all(part in found for part in ("Seat rows", "tally differs", "ranking differs"))
    rebuild(pub.club.id)
    assert list(differences(pub.club.id)) == []
    assert cup.standings() == before


def test_a_series_adds_up_the_best_tournaments_by_name(pub):
    series = pub.owner.create("series/", club=pub.id, name="Cup", best=2)["id"]
    for names, losers in (("EFG", "EF"), ("EFG", "GF"), ("eFGH", "FGH"), ("EF", "")):
        cup = Cup(pub, [LIVES], names, series=series)
        cup.draw()
        if losers:
            cup.paper(losers)

    def points():
        found = pub.member.read(f"series/{series}/standings/")
        assert len(found["tournaments"]) == 3
        return [(row["rank"], row["name"], row["points"]) for row in found["results"]]

    assert points() == [(1, "e", 7), (2, "G", 5), (3, "F", 4), (4, "H", 3)]
    assert refusal(pub.owner.patch(f"series/{series}/", {"places": [1, 2]}))[2] == "places"
    pub.owner.patch(f"series/{series}/", {"places": [10, 1], "best": None})
    assert points() == [(1, "e", 20), (2, "G", 10), (3, "F", 2), (4, "H", 1)]


def test_the_export_keeps_names_as_text(pub):
    cup = Cup(pub, [POINTS | {"scoring": "par"}], ["=1+1; Rot", "Jörg"])
    cup.draw()
    cup.paper(["Jörg"])
    lines = pub.member.get(f"{cup.path}export/").content.decode().splitlines()
    assert lines[1:] == ["1;'=1+1;1;0,5;1;0;Rot;1;0,5", "2;Jörg;1;-0,5;1;0;;;"]
    assert pub.member.get(f"{cup.path}export/?kind=xlsx").content.startswith(b"PK")


def test_a_tables_card_is_freed_or_replaced(pub):
    cup = Cup(pub, [POINTS], "EF")
    cup.draw()
    path, table = f"{cup.tables[0]}card/", Table.objects.get()
    card = pub.scorekeeper.read(path)
    cards.claim(table)
    assert pub.scorekeeper.read(path) == card | {"taken": True}
    assert pub.scorekeeper.post(path).json() == card
    assert pub.scorekeeper.post(path, {"replace": True}).json()["url"] != card["url"]

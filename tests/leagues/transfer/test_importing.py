import itertools
import json
import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import date

import pytest
from django.core.management import CommandError, call_command
from django.db import connection
from django.test.utils import CaptureQueriesContext

from clubs.models import Player
from clubs.people.services import anonymise, merge_players, players_of, save_player
from games.models import Evening, Game
from leagues.money.models import LedgerEntry, Tariff
from leagues.money.services.tariffs import add_tariff
from leagues.seasons.models import Season
from leagues.seasons.services.seasons import close_season, save_season
from leagues.seasons.services.tables import standings
from leagues.transfer.importing import drafts, roster
from leagues.transfer.models import Import, ImportedGame
from tests.leagues.transfer.answering import answered, import_answered
from tests.leagues.transfer.files import GOOD_SAMPLES, RESULT, SAMPLES, as_xlsx, sample, table_of
from tests.leagues.transfer.uploads import imported, owed, record_of, upload
from tests.pub import Api, Pub, committed, refusal

GRID = {"columns": "player", "numbers": "counts"}
HEAD = "Datum;Verlierer;Mitspieler;1. Hälfte;2. Hälfte\n"
GAMES = sample("games.csv")
BALANCES = "Schuldner;Gläubiger;Betrag\nA;;1,50 €\nKim;B;3 Bier\n"


def problems(pub, content, **fields):
    report = imported(pub, content, dry_run=True, **fields)
    return [(problem["line"], problem["code"]) for problem in report["problems"]]


def close_2026(pub):
    season = Season(
        club=pub.club, name="2026", starts_on=date(2026, 1, 1), ends_on=date(2026, 6, 1)
    )
    with committed():
        save_season(None, season)
    close_season(None, season, "")


@pytest.mark.parametrize("name", GOOD_SAMPLES)
def test_a_sample_counts_in_the_standings_and_no_other_shape_adds_to_it(pub, name):
    report = import_answered(pub, sample(name), **(GRID if name == "grid.csv" else {}))
    assert (report["games"], sorted(report["new_players"])) == (6, sorted(RESULT))
    for other in GOOD_SAMPLES:
        again = import_answered(pub, sample(other), numbers="counts")
        assert (again["games"], again["already_there"], again["new_players"]) == (0, 6, [])
    assert record_of(pub) == RESULT
    assert (Import.objects.count(), Evening.objects.count(), LedgerEntry.objects.count()) == (
        1,
        3,
        0,
    )


@pytest.mark.parametrize("extra", ["Spielmodus", "Spielverlauf", "Spielmodus;Spielverlauf"])
def test_remarks_under_a_heading_of_the_export_are_extra_columns(pub, extra):
    text = f"Datum;Verlierer;Mitspieler;{extra}\n09.01.2026;A;B, C;normal;knapp\n"
    assert import_answered(pub, text, columns="ignore")["games"] == 1


def test_halves_are_recorded_and_debts_are_made_when_asked(pub):
    imported(pub, GAMES, create_debts=True)
    halves = {row.name: row.halves_lost for row in standings(pub.club.id).results}
    assert halves == {"Anna": 5, "Jörg": 1, "Cem": 1, "Käthe": 1}
    assert owed(pub) == {
        ("Anna", "Cem", "drink"): 1,
        ("Jörg", "Cem", "drink"): 1,
        ("Jörg", "Käthe", "drink"): 1,
    }


def test_a_dry_run_and_a_faulty_file_store_nothing(pub):
    response = upload(pub, GAMES, dry_run=True)
    assert (response.status_code, response.json()["games"]) == (200, 6)
    assert [line for line, _code in problems(pub, sample("faulty.csv"))] == [3, 4, 5]
    response = upload(pub, sample("faulty.csv"))
    assert response.status_code == 422
    assert [error["attr"] for error in response.json()["errors"]] == ["line.3", "line.4", "line.5"]
    assert (Player.objects.count(), Evening.objects.count(), Import.objects.count()) == (4, 0, 0)


def test_a_grown_file_adds_its_new_games_and_a_third_equal_row(pub):
    imported(pub, GAMES)
    grown = GAMES + '2026-01-09,Anna,"Jörg, Cem",,\n2026-04-10,Cem,Anna,,\n'.encode()
    assert imported(pub, grown)["games"] == 2
    assert record_of(pub)["Anna"] == (7, 3)


def test_games_from_the_table_and_from_another_sheet_are_not_added_twice(pub):
    pub.owner.create(f"games/{pub.game('AB').id}/entries/", type="result", loser=pub.ids["A"])
    assert imported(pub, HEAD + "9.1.26;A;B")["games"] == 0
    both = as_xlsx(Spiele=table_of("games.csv"), Summen=table_of("grid.csv"))
    truth = GRID | {"layout": "games", ("Summen", "layout"): "ignore", "dates": "add"}
    report, rounds = answered(pub, both, truth)
    assert report["games"] == 6
    assert [each["code"] for each in rounds[1]] == ["ambiguous_sheet"] * 2


def test_corrections_and_changes_of_name_do_not_make_the_file_new(pub):
    imported(pub, GAMES)
    pub.owner.create(f"games/{Game.objects.first().id}/entries/", type="void")
    pub.owner.patch(f"evenings/{Evening.objects.first().id}/", {"date": "2026-03-14"})
    cem, anna, jorg = (Player.objects.get(name=name) for name in ("Cem", "Anna", "Jörg"))
    cem.name = "Cemal Y."
    save_player(None, cem)
    anonymise(None, anna)
    merge_players(None, jorg, pub.players["A"])
    report = imported(pub, GAMES)
    assert (report["games"], report["new_players"]) == (0, [])
    assert "anna" not in json.dumps(Import.objects.get().spellings).lower()


def test_names_match_by_nickname_and_form_and_guests_stay_guests(pub):
    pub.add_player("Jörg Maier", nicknames=["Jogi"])
    report = imported(pub, HEAD + "9.1.26;JOGI;a, kim (Gast)\n;jo\u0308rg  maier;Kim (guest)")
    assert report["new_players"] == ["Kim"]
    assert Player.objects.get(name="Kim").guest
    assert record_of(pub)["Jörg Maier"] == (2, 2)


@pytest.mark.parametrize("slip", ["Joerg", "Jorg", "Jörk", "Jögr", "Jörg M."])
def test_a_near_miss_is_suggested_and_the_person_settles_it(pub, slip):
    pub.add_player("Jörg")
    text = f"{HEAD}9.1.26;{slip};A"
    assert imported(pub, text, dry_run=True)["suggestions"] == [{"name": slip, "like": ["Jörg"]}]
    assert refusal(upload(pub, text)) == (422, "near_miss", "line.2")
    as_new = imported(pub, text, dry_run=True, names=json.dumps({slip: slip}))
    assert (as_new["new_players"], as_new["problems"]) == ([slip], [])
    imported(pub, text, names=json.dumps({slip: "Jörg"}))
    assert record_of(pub) == {"Jörg": (1, 1), "A": (1, 0)}


def test_alike_names_at_one_table_are_two_people_and_other_new_ones_are_asked_about(pub):
    pub.add_player("Anna")
    text = HEAD + "9.1.26;Anne;Anna\n;Kathrin;A\n;Katrin;B"
    report = import_answered(pub, text, names={"Katrin": "Kathrin"})
    assert report["new_players"] == ["Anne", "Kathrin"]


def test_nobody_owes_dues_because_of_an_import(pub):
    with committed():
        add_tariff(None, Tariff(club=pub.club, starts_on=date(2020, 1, 1), monthly_dues=500))
    before = owed(pub)
    report = imported(pub, GAMES + b"2026-01-02,Cem (Gast),Anna,,\n")
    assert [note["code"] for note in report["notes"]] == ["dues"]
    assert owed(pub) == before != {}
    assert Player.objects.get(name="Anna").is_member_on(date(2026, 1, 9))


def test_an_import_past_the_quota_is_refused_before_its_games_are_prepared(
    pub, settings, monkeypatch
):
    settings.HOSTING, settings.QUOTA = True, 50
    monkeypatch.delattr(drafts.ImportDraft, "_prepare")
    for dry_run in (True, False):
        response = upload(pub, HEAD + "9.1.26;A;B\n" * 60, dry_run=dry_run)
        assert refusal(response)[:2] == (409, "quota_reached")


def test_a_misspelt_loser_does_not_become_one_more_player(pub):
    text = HEAD + "9.1.26;Jorg;Jörg, A\n;A;Jörg, A"
    assert import_answered(pub, text, rows="data", names={"Jorg": "Jörg"})["new_players"] == [
        "Jörg"
    ]


def test_rows_that_the_referee_or_a_closed_season_would_refuse_are_problems(pub):
    close_2026(pub)
    assert problems(pub, HEAD + "9.1.26;A;B") == [(2, "season_closed")]
    rows = ["9.1.25;A;B, C;B;B", ";A;B, C;B;C", ";A;B;D;A", ";A;B, b"]
    assert problems(pub, HEAD + "\n".join(rows)) == [
        (2, "halves_disagree"),
        (3, "halves_disagree"),
        (4, "not_playing"),
        (5, "seated_twice"),
    ]


def test_opening_balances_are_booked_once(pub):
    assert imported(pub, BALANCES)["balances"] == 2
    assert imported(pub, BALANCES)["balances"] == 0
    assert owed(pub) == {("A", None, "cent"): 150, ("Kim", "B", "drink"): 3}
    faulty = "Von;An;Betrag\nA;;2,50 €\nB;b;1 €\nC;;2 Kisten\nD;;999999999 €"
    assert problems(pub, faulty) == [
        (3, "same_party"),
        (4, "unknown_unit"),
        (5, "invalid_amount"),
    ]


def test_an_import_is_taken_back_as_a_whole_and_can_come_again(pub):
    ids = [imported(pub, GAMES, create_debts=True)["id"], imported(pub, BALANCES)["id"]]
    for import_id in ids * 2:
        assert pub.owner.post(f"imports/{import_id}/take-back/").json()["taken_back_at"]
    assert (record_of(pub), owed(pub)) == ({}, {})
    assert [player.name for player in pub.club.players.filter(active=True)] == list("ABCD")
    assert (imported(pub, GAMES)["games"], imported(pub, BALANCES)["balances"]) == (6, 2)
    assert record_of(pub) == RESULT
    assert not players_of(pub.id).filter(active=False).exists()


def test_a_closed_season_keeps_its_import(pub):
    import_id = imported(pub, GAMES)["id"]
    close_2026(pub)
    assert refusal(pub.owner.post(f"imports/{import_id}/take-back/"))[:2] == (409, "season_closed")
    assert record_of(pub) == RESULT


def test_the_admin_takes_back_after_asking(pub, client):
    body = {"action": "take_back", "_selected_action": imported(pub, GAMES)["id"]}
    client.force_login(pub.owner.user)
    assert b"voided" in client.post("/admin/records/import/", body).content
    assert record_of(pub) == RESULT
    client.post("/admin/records/import/", {**body, "answered": "1"})
    assert record_of(pub) == {}


def test_only_the_owner_imports_and_takes_back(pub, other_pub):
    path = f"imports/{imported(pub, GAMES)['id']}/take-back/"
    for client, status in [(pub.treasurer, 403), (other_pub.owner, 404), (Api(), 401)]:
        assert upload(pub, GAMES, client, dry_run=True).status_code == status
        assert client.post(path).status_code == status


def test_a_repeat_is_recognised_by_its_id(pub):
    own = str(uuid.uuid4())
    first, repeat = (upload(pub, GAMES, id=own) for _ in range(2))
    assert (first.status_code, repeat.status_code) == (201, 200)
    assert (repeat.json()["id"], repeat.json()["games"]) == (own, 6)
    assert sorted(repeat.json()["new_players"]) == sorted(RESULT)
    assert refusal(upload(pub, BALANCES, id=own)) == (409, "id_reused", "id")


@pytest.mark.parametrize(
    "fields",
    [
        {"dryrun": "1"},
        {"names": "[1]"},
        {"names": '{"a": ""}'},
        {"names": '{"\\ud800": "\\ud800"}'},
        {"names": "[" * 5000},
        {"names": '{"Anna": "\\u0007"}'},
        {"date_order": "year"},
        {"file": "text"},
    ],
)
def test_a_malformed_request_gets_a_400(pub, fields):
    assert upload(pub, GAMES, **fields).status_code == 400
    assert not Game.objects.exists()


def test_a_large_upload_gets_a_413(pub):
    for megabytes in (10, 12):
        assert refusal(upload(pub, bytes(megabytes * 2**20 + 1)))[:2] == (413, "too_large")


def test_queries_do_not_follow_the_rows(pub):
    with CaptureQueriesContext(connection) as queries:
        assert imported(pub, HEAD + "9.1.26;A;B, C\n" * 400)["games"] == 400
    assert len(queries) < 200


@pytest.mark.django_db(transaction=True)
def test_one_file_sent_four_times_at_once_is_imported_once():
    pub = Pub("Zum Anker")
    clients = [Api(pub.owner.user) for _ in range(4)]

    def send(client):
        try:
            return upload(pub, GAMES, client).status_code
        finally:
            connection.close()

    with ThreadPoolExecutor(4) as pool:
        assert sorted(pool.map(send, clients)) == [200, 200, 200, 201]
    assert record_of(pub) == RESULT


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("dry_run", [True, False])
@pytest.mark.parametrize("rosters_before", [0, 1])
def test_an_import_that_commits_while_a_file_is_read_does_no_harm(
    monkeypatch, dry_run, rosters_before
):
    pub = Pub("Zum Anker")
    read, calls = roster.players_by_key, itertools.count()

    def overtake():
        with closing(connection):
            return upload(pub, GAMES, Api(pub.owner.user)).status_code

    def read_while_overtaken(club_id):
        if next(calls) == rosters_before:
            with ThreadPoolExecutor(1) as pool:
                assert pool.submit(overtake).result() == 201
        return read(club_id)

    monkeypatch.setattr(roster, "players_by_key", read_while_overtaken)
    assert upload(pub, GAMES, dry_run=dry_run).status_code == 200
    assert record_of(pub) == RESULT


def test_the_commands_preview_import_and_take_back(pub, capsys):
    call_command("import_records", "zum anker", SAMPLES / "games.csv", "--dry-run")
    assert "New games: 6" in capsys.readouterr().out
    with pytest.raises(CommandError, match="Problems: 3"):
        call_command("import_records", pub.id, SAMPLES / "faulty.csv")
    with pytest.raises(CommandError, match="No such file"):
        call_command("import_records", pub.id, SAMPLES / "absent.csv")
    with pytest.raises(CommandError, match="Zum Anker"):
        call_command("import_records", "Zur Krone", SAMPLES / "grid.csv")
    assert record_of(pub) == {}
    call_command("import_records", pub.id, SAMPLES / "games.csv", "--name", "Cem=C")
    printed = capsys.readouterr()
    assert "Importing" in printed.err
    assert record_of(pub)["C"] == (6, 1)
    call_command("take_back_import", printed.out.split()[-1])
    assert record_of(pub) == {}


def test_the_command_prints_its_questions_and_takes_their_answers(pub, capsys):
    file = SAMPLES / "layouts" / "row-a-player.csv"
    with pytest.raises(CommandError, match="Questions: 1"):
        call_command("import_records", pub.id, file)
    *printed, known = capsys.readouterr().out.splitlines()
    assert "  Answer at ['sheets', '', 'numbers'] with: counts | running_totals | other" in printed
    mapping = json.loads(known)
    mapping["sheets"][""]["numbers"] = "counts"
    call_command("import_records", pub.id, file, "--mapping", json.dumps(mapping))
    assert record_of(pub)["Anna"] == (30, 6)


def test_games_past_the_prepared_ones_are_stored_alike(pub, monkeypatch):
    monkeypatch.setattr(drafts, "GAMES_AT_ONCE", 2)
    monkeypatch.setattr(drafts, "MOST_PREPARED", 2)
    played = [(2, "A"), (2, "Kim"), (2, "A"), (9, "Kim"), (9, "A")]
    imported(pub, HEAD + "".join(f"0{day}.01.2026;{loser};A, Kim;;\n" for day, loser in played))
    games = Game.objects.order_by("evening__date", "number")
    assert list(games.values_list("evening__date__day", "loser__name")) == played
    assert ImportedGame.objects.count() == len(played)

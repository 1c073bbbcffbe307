import csv
import io
from datetime import date

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from openpyxl import load_workbook

from games.models import Round
from leagues.seasons.services.tables import standings
from tests.leagues.seasons.january import new_season
from tests.leagues.transfer.files import sample
from tests.leagues.transfer.uploads import imported
from tests.pub import Pub, refusal

ODD_NAMES = [
    "=1+1",
    "'=x",
    "@home",
    "Müller, Hans",
    "Max und Moritz",
    '<b>O\'Neil "O"</b>',
    "Summe",
]
ODD_NAMES += ["007", "Mai", "#NV", "+49"]


def download(pub, name, language="en", **query):
    response = pub.member.get(
        f"clubs/{pub.id}/exports/{name}", query, HTTP_ACCEPT_LANGUAGE=language
    )
    assert response.status_code == 200, response.content
    return response.getvalue()


def lines(pub, name, **query):
    return download(pub, name, **query).decode("utf-8-sig").split("\r\n")[:-1]


def table(pub):
    rows = standings(pub.club.id).results
    return [(r.rank, r.name, r.points, r.games, r.games_lost, r.halves_lost) for r in rows]


def test_standings_open_in_a_german_excel(pub):
    imported(pub, sample("games.csv"))
    assert download(pub, "standings.csv", "de").decode().split("\r\n")[:3] == [
        "\ufeffPlatz;Name;Punkte;Spiele;Verlorene Spiele;Verlorene Hälften",
        "1;Cem;1,0000;6;1;1",
        "2;Käthe;0,0000;3;1;1",
    ]
    sheet = load_workbook(io.BytesIO(download(pub, "standings.xlsx"))).active
    assert [cell.value for cell in sheet[4]] == [3, "Anna", -0.5, 5, 2, 5]


def test_a_name_like_a_formula_stays_text(pub):
    imported(pub, "Datum;Verlierer;Spieler 1\n9.1.26;=1+1;A")
    assert lines(pub, "standings.csv")[2] == "2;'=1+1;-0,5000;1;1;0"
    cell = load_workbook(io.BytesIO(download(pub, "standings.xlsx"))).active["B3"]
    assert (cell.value, cell.data_type) == ("=1+1", "s")


@pytest.mark.parametrize(("kind", "language"), [("csv", "de"), ("xlsx", "en")])
def test_exported_games_import_again_to_the_same_standings(pub, kind, language):
    imported(pub, sample("games.csv"))
    for name in ODD_NAMES:
        pub.add_player(name)
    pub.add_player("Kim", guest=True)
    for loser in ODD_NAMES:
        game = pub.game([*ODD_NAMES, "Kim"])
        entry = {"type": "half", "loser": pub.ids[loser], "schock_aus": [pub.ids["Kim"]]}
        pub.owner.post(f"games/{game.id}/entries/", [entry, entry], format="json")
    pub.game("ABC", "A 321, B 665, C 221\nD join\nB half\nC half\nB result")
    pub.game("ABC", "A half\nB half\nC half\nB half", format="first_to_lose_two")
    pub.game("AB", "B half", format="single")
    pub.game("AB", "A half\nB result")
    pub.game("AB", "A result\nvoid")
    pub.game("AB", "A half")
    data = download(pub, f"games.{kind}", language)

    fresh = Pub("Zur Krone", players="")
    assert imported(fresh, data)["games"] == 21
    assert table(fresh) == table(pub)
    assert Round.objects.filter(game__club=fresh.club, loser__name="C", mats=2).exists()
    assert imported(pub, data)["games"] == 0


def test_games_can_be_narrowed_to_a_season(pub):
    imported(pub, sample("games.csv"))
    season = pub.owner.create(
        "seasons/", club=pub.id, name="Frühling", starts_on="2026-03-01", ends_on="2026-05-31"
    )
    assert lines(pub, "games.csv", season=season["id"])[1:] == [
        "13.03.2026;Käthe;Cem;Käthe;;;;;two halves and a final;"
    ]


def test_a_statement_and_the_cash_report_add_up(pub):
    imported(pub, "Name;Betrag;Datum\nA;12,50;1.1.26")
    payment = {"debtor": pub.ids["A"], "creditor": None, "unit": "cent", "amount": 1000}
    pub.treasurer.create("payments/", club=pub.id, date="2026-02-01", **payment)
    span = {"first": date(2026, 1, 15), "last": date(2026, 3, 1)}
    assert lines(pub, "statement.csv", player=pub.ids["A"], **span)[1:] == [
        "15.01.2026;Brought forward;;12,50;€",
        "01.02.2026;Payment;Kitty;-10,00;€",
        "01.03.2026;Closing balance;;2,50;€",
    ]
    assert len(lines(pub, "statement.csv", player=pub.ids["A"])) == 5
    report = csv.reader(lines(pub, "cash-report.csv", **span)[1:], delimiter=";")
    assert [(row[2], row[3]) for row in report] == [
        ("Brought forward", "0,00"),
        ("Payment, A", "10,00"),
        ("Closing balance", "10,00"),
        ("Brought forward", "12,50"),
        ("Payment", "-10,00"),
        ("Closing balance", "2,50"),
        ("A", "2,50"),
    ]
    assert load_workbook(io.BytesIO(download(pub, "cash-report.xlsx"))).active["D3"].value == 10


def test_exports_are_closed_to_other_clubs_and_refuse_what_makes_no_sense(pub, other_pub):
    path = f"clubs/{pub.id}/exports/statement.csv"
    assert other_pub.owner.get(path).status_code == 404
    assert refusal(pub.owner.get(path, HTTP_ACCEPT="text/csv")) == (400, "required", "player")
    assert pub.owner.get(path, {"player": other_pub.ids["A"]}).status_code == 404
    assert pub.owner.get(path, {"first": "2026-02-01", "last": "2026-01-01"}).status_code == 400
    assert pub.treasurer.get(f"clubs/{pub.id}/archive/").status_code == 403


def test_a_german_export_has_german_names_and_a_loss_rate_in_percent(pub):
    season = new_season(pub, scoring="loss_rate").split("/")[1]
    for loser in "ABBBBBBB":
        pub.game("AB", f"{loser} result")
    german = {"Accept-Language": "de"}
    file = pub.member.get(f"clubs/{pub.id}/exports/standings.csv?season={season}", headers=german)
    assert "zum-anker-tabelle-2026.csv" in file["Content-Disposition"]
    header, first, _second = file.getvalue().decode("utf-8-sig").splitlines()
    assert (header.split(";")[2], first.split(";")[2]) == ("Verlustquote", "12,5 %")


def test_german_games_have_their_format_in_words_and_german_notation(pub, other_pub):
    pub.game("AB", "A 221, B 654\nB half", format="single")
    german = download(pub, "games.csv", "de")
    *_cells, format, play = list(csv.reader(io.StringIO(german.decode()), delimiter=";"))[1]
    assert format == "eine Hälfte"
    assert play.startswith("Spieler: A, B")
    assert play.endswith("B Hälfte")
    assert imported(other_pub, german)["games"] == 1
    assert download(other_pub, "games.csv", "de") == german


def test_the_format_is_also_read_as_the_value_of_the_house_rule(pub):
    imported(pub, "Date;Loser;Player 1;Player 2;Game format;Play by play\n9.1.26;A;A;B;single;")
    assert pub.club.games.get().house_rules["format"] == "single"


def test_a_csv_file_begins_before_any_game_is_read(pub):
    pub.game("AB", "A 221, B 654\nA result")
    pieces = pub.member.get(f"clubs/{pub.id}/exports/games.csv").streaming_content
    with CaptureQueriesContext(connection) as queries:
        assert b"Loser" in next(pieces)
    assert not any("games_entry" in query["sql"] for query in queries)
    assert b"221" in b"".join(pieces)


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("kind", ["csv", "xlsx"])
def test_a_statement_is_exported_outside_a_transaction(pub, kind):
    pub.game("AB", "A result")
    assert download(pub, f"statement.{kind}", player=pub.ids["A"])
    assert connection.vendor != "sqlite" or not connection.connection.in_transaction

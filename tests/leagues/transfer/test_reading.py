import csv
import unicodedata
from collections import Counter
from datetime import date, datetime

import pytest

from clubs.names import name_key
from leagues.transfer.reading.files import read_file
from leagues.transfer.reading.findings import Hints
from leagues.transfer.reading.mapping import Column, Mapping, Numbers, SheetMapping
from tests.leagues.transfer.files import GOOD_SAMPLES, as_csv, as_ods, as_xlsx, sample, table_of

HEAD = "Datum;Verlierer;Mitspieler\n"
KNOWN = {"Müller, Hans", "Max und Moritz", "Summe"}
SIX_GAMES = Counter(
    [
        "2026-01-09 jörg: anna cem jörg",
        "2026-01-09 anna: anna cem jörg",
        "2026-01-09 anna: anna cem jörg",
        "2026-02-06 cem: anna cem jörg käthe",
        "2026-02-06 jörg: anna cem jörg käthe",
        "2026-03-13 käthe: cem käthe",
    ]
)


def read(content, players=(), sheet="", **mapping):
    """The four of the samples are the club's players, and their numbers are games lost."""
    data = content.encode() if isinstance(content, str) else content
    keys = {name_key(name) for name in (*players, "Anna", "Jörg", "Cem", "Käthe")}
    hints = Hints(Mapping(**mapping), sheet, lambda name: name_key(name) in keys)
    found = read_file(data, hints)
    for question in found.questions:
        if question.path[2:] == ("numbers",) and found.sheets[question.path[1]].all(Column.PLAYER):
            hints.mapping.sheets[question.path[1]] = SheetMapping(numbers=Numbers.COUNTS)
    return read_file(data, hints) if hints.mapping.sheets else found


def remarks(found):
    return [*(question.remark for question in found.questions), *found.problems]


def games(content, **hints):
    found = read(content, **hints)
    assert remarks(found) == []
    return Counter(
        f"{game.day} {game.loser}: {' '.join(sorted(game.players, key=name_key))}".lower()
        for game in found.games
    )


def problems(content, **hints):
    return [(problem.line, problem.code) for problem in remarks(read(content, **hints))]


SAVINGS = {
    "commas": lambda rows: as_csv(rows, ","),
    "tabs in UTF-16": lambda rows: as_csv(rows, "\t", "utf-16", "\r\n"),
    "bars, all quoted": lambda rows: as_csv(rows, "|", quoting=csv.QUOTE_ALL),
    "Windows": lambda rows: as_csv(rows, ";", "cp1252", "\r\n"),
    "old Mac": lambda rows: as_csv(rows, ";", "mac_roman", "\r"),
    "split accents": lambda rows: unicodedata.normalize("NFD", as_csv(rows).decode()).encode(),
    "separator line": lambda rows: b"sep=;\n" + as_csv(rows),
    "titles": lambda rows: as_csv([["Anker"], ["Stand:", "14.03.2026"], [], *rows, ["Ende"]]),
    "moved down and right": lambda rows: as_csv([[], *(["", *row, ""] for row in rows)]),
    "padded": lambda rows: as_csv([[f" {cell}\xa0" for cell in row] for row in rows]),
    "XLSX": as_xlsx,
    "ODS": as_ods,
}


@pytest.mark.parametrize("name", GOOD_SAMPLES)
def test_every_sample_holds_the_same_six_games_however_it_is_saved(name):
    assert games(sample(name)) == SIX_GAMES
    for saving, save in SAVINGS.items():
        assert games(save(table_of(name))) == SIX_GAMES, saving


@pytest.mark.parametrize("name", ["games.csv", "grid.csv"])
def test_columns_may_stand_in_any_order_among_others(name):
    head, *rows = table_of(name)
    rows = [["Wochentag", *map(str.upper, head[::-1])], *(["Freitag", *row[::-1]] for row in rows)]
    assert games(as_csv(rows)) == SIX_GAMES


def test_every_faulty_line_is_named():
    assert problems(sample("faulty.csv")) == [
        (3, "bad_date"),
        (4, "no_loser"),
        (5, "too_few_players"),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "Datum;Verlierer;Spieler 1;Spieler 2;Spieler 3\n9.1.26;Anna;Cem;-;Jörg",
        "Datum;Verlierer;Anna;Cem;Jörg;Käthe\n9.1.26;Anna;x;X;x;",
        "Datum;Verlierer;Mitspieler;Gäste\n9.1.26;Anna;Cem;Jörg",
        "Wochentag;Datum;Verloren;Teilnehmer\nFr;9.1.26;Anna;Cem & Jörg\n;Summe;1;",
        HEAD + '9.1.26;Anna;"Cem\nJörg"',
        HEAD + "9.1.26;;\n;Anna;Cem, and Jörg\n" + HEAD,
        "Nr;Name;9.1.26;Summe\n1;Anna;1;1\n2;Cem;0;0\n3;Jörg;0;0\n;Gesamt;1;1",
        "Datum;Nr.;Anna;Cem;Jörg\n9.1.26;7;|;0;0,0",
    ],
)
def test_players_may_be_laid_out_in_many_ways(text):
    assert games(text) == {"2026-01-09 anna: anna cem jörg": 1}


def test_a_known_name_is_never_split_or_taken_for_a_sum():
    found = read(HEAD + "9.1.26;Anna;Müller, Hans, Max und Moritz\n;Summe;Anna", players=KNOWN)
    assert [game.players for game in found.games] == [
        ("Anna", "Müller, Hans", "Max und Moritz"),
        ("Summe", "Anna"),
    ]


@pytest.mark.parametrize(
    "written",
    [
        *("3.4.26", "03. 04. 2026", "Fr, 03.04.2026", "Freitag, den 3. April 2026", "20260403"),
        *("2026-04-03T23:30:00+02:00", "03.04.2026 20:15 Uhr", "3.4.2026, 20 Uhr", "46115,8"),
        *("2.0260403E+07", "20.260.403"),
        *("April 3rd, 2026", "3-Apr-26", "2026/04/03", "Fri 4/3/2026 8:15 PM", "03.04.26 (Fr)"),
    ],
)
def test_dates_are_read_as_people_write_them(written):
    assert games(f"{HEAD}{written};Anna;Cem") == {"2026-04-03 anna: anna cem": 1}


@pytest.mark.parametrize(
    "content",
    [
        HEAD + "04.04.2026 01:30;Anna;Cem",
        HEAD + "2026-04-04T05:59:00+02:00;Anna;Cem",
        HEAD + "April 4, 2026 12:10 AM;Anna;Cem",
        HEAD + "46116,0625;Anna;Cem",
        HEAD + "03.04.2026 06:00;Anna;Cem",
        HEAD + "2026-04-03 00:00:00;Anna;Cem",
        "Datum;Uhrzeit;Verlierer;Mitspieler\n4.4.26;0:45;Anna;Cem",
        as_xlsx([HEAD.strip().split(";"), [datetime(2026, 4, 4, 1, 30), "Anna", "Cem"]]),  # noqa: DTZ001
    ],
    ids=range(8),
)
def test_a_time_before_six_belongs_to_the_evening_before(content):
    assert games(content) == {"2026-04-03 anna: anna cem": 1}


def test_a_payment_in_a_row_of_its_own_counts():
    found = read("Datum;Name;Betrag;Gezahlt\n9.1.26;Ute;5,00;\n6.2.26;Ute;;2,00")
    assert [(each.debtor, each.amount) for each in found.balances] == [("Ute", 500), (None, 200)]


@pytest.mark.parametrize("save", [as_xlsx, as_ods])
def test_workbook_dates_and_numbers(save):
    evening = datetime(2026, 4, 3, 20, 15) if save is as_xlsx else date(2026, 4, 3)  # noqa: DTZ001
    rows = [["Datum", "Anna", "Cem"], [evening, 2.0, 0]]
    assert games(save(rows)) == {"2026-04-03 anna: anna cem": 2}


def test_an_ambiguous_date_is_settled_by_another_date_or_by_the_person():
    text = HEAD + "03/04/2026;Anna;Cem\n"
    (problem,) = remarks(read(text))
    assert (problem.line, problem.code) == (2, "ambiguous_date")
    assert "03/04/2026" in problem.detail
    assert read(text, date_order="month_first").games[0].day == date(2026, 3, 4)
    assert read(text + "13/04/2026;Anna;Cem").games[0].day == date(2026, 4, 3)
    assert read(text + "4/13/2026;Anna;Cem").games[0].day == date(2026, 3, 4)
    assert problems(text + "4/13/2026;Anna;Cem\n13/4/2026;Anna;Cem")[0] == (2, "ambiguous_date")


@pytest.mark.parametrize(
    ("text", "line", "code"),
    [
        ("", 1, "nothing_found"),
        (HEAD, 1, "nothing_found"),
        ("Titel\nDatum;Gewinner;Mitspieler\n9.1.26;Anna;Cem", 2, "unknown_shape"),
        ("Datum;Verlierer\n9.1.26;Anna", 1, "missing_column"),
        ("Verlierer;Mitspieler\nAnna;Cem", 1, "no_date"),
        ("Wann;Held;Rest\n9.1.26;Anna;Cem", 1, "unknown_shape"),
        (HEAD + ";Anna;Cem", 2, "no_date"),
        (HEAD + "9.1.;Anna;Cem\n;Anna;Cem", 1, "no_year"),
        (HEAD + "9.1.26;Anna;Cem\n6. Febuar 26\n;Anna;Cem", 3, "ambiguous_row"),
        (HEAD + "0001-01-01;Anna;Cem", 2, "bad_date"),
        (HEAD + '9.1.26;Anna;"Cem\nJörg"\n9.1.26;#NV;Cem', 4, "bad_name"),
        (HEAD + f"9.1.26;{'A' * 61};Cem", 2, "bad_name"),
        (HEAD + "9.1.26;Anna, Cem;Anna, Cem", 1, "several_losers"),
        (HEAD + '9.1.26;Anna;Cem;"offen\n9.1.26;Anna;Cem\n', 2, "open_quote"),
        ("Datum;Anna;Cem;Summe\n9.1.26;1;1;3", 2, "wrong_sum"),
        ("Datum;Anna;Cem\n9.1.26;1;1\nGesamt;1;2", 3, "wrong_sum"),
        ("Datum;Anna;Cem\n9.1.26;1;1\n6.2.26;1,5;1\nGesamt;2;2", 3, "bad_count"),
        ("Datum;Anna;Cem\n9.1.26;1;0\n6.2.26;1;", 3, "too_few_players"),
        ("Datum;Anna;Cem\n9.1.26;1;1\n;3;1", 3, "ambiguous_row"),
        ("Datum;Anna;Cem", 1, "unknown_shape"),
        ("n/a;Anna;Cem\n20260109;Anna;Cem", 1, "unknown_shape"),
        (";Anna;Cem\n20260109;Anna;Cem", 1, "no_date"),
        ("Name;Betrag\nAnna;#DIV/0!", 2, "bad_amount"),
        ("Name;Saldo\nAnna;3,50 €", 1, "unknown_shape"),
        ("Name;Schulden\nAnna;3", 1, "ambiguous_unit"),
        ("Name;Betrag\nAnna;1.234", 2, "ambiguous_amount"),
        ("Name;Getränke\nAnna;1,5", 2, "bad_amount"),
        ("Datum;Anna;Cem;Ouzo\n9.1.26;1;0;2", 1, "which_players"),
        ("Datum;Anna;Cem\n9.1.26;1;0\nSchock aus\n9.1.26;2;0", 4, "ambiguous_row"),
        ("Datum;Anna;Cem\n9.1.26;1;0\n6.2.26;V;0", 3, "ambiguous_mark"),
        ("Datum;Anna;Cem\n9.1.26;1;0\n6.2.26;;", 3, "ambiguous_row"),
        ("9.1.26;Anna;Cem;Jörg", 1, "ambiguous_column"),
        ("Kasse;312,40\n" + HEAD + "9.1.26;Anna;Cem", 1, "ambiguous_row"),
        ("Stand 14.3.26\nVerlierer;Mitspieler\nAnna;Cem", 2, "no_date"),
        ("Seit 1998\n" + HEAD + "9.1.;Anna;Cem", 2, "no_year"),
        (HEAD + "Sa, 9.1.26;Anna;Cem", 2, "wrong_weekday"),
        (HEAD + "9.1.26;Anna;Cem\n6.2.16;Anna;Cem\n6.3.26;Anna;Cem", 3, "stray_date"),
        (HEAD + "9.1.26;Anna;Anna, Cem\n9.1.26;niemand;Anna, Cem", 3, "unseated_loser"),
        (HEAD + "9.1.26;Anna;Cem\n;Cem;Anna\n;Jörg;", 4, "ambiguous_mark"),
        (HEAD + "9.1.26;Anna;Cem, Uwe (ab 22 Uhr)", 2, "bad_name"),
        ("Guthaben\nName;Betrag\nAnna;5", 2, "ambiguous_column"),
        ("Name;Betrag\nAnna;5\nCem;3\nBargeld;8", 4, "ambiguous_row"),
        ("Name;Betrag\nAnna;5\nUwe schuldet noch 3 €", 3, "ambiguous_row"),
        ("Name;Betrag\nAnna;5\n2025\nAnna;3", 2, "ambiguous_row"),
        ("Name;Betrag;Offen\nAnna;5;\nCem;3;1", 2, "ambiguous_row"),
        ("Name;Betrag;Bezahlt\nAnna;5;2\nCem;3;1\nSumme;8;9", 4, "wrong_sum"),
        ("Name;Betrag\nAnna und Uwe;5", 2, "bad_name"),
        (HEAD + "9.1.26;kein Spiel;Anna, Cem", 2, "bad_name"),
        (HEAD + "9.1.26;Anna;Cem Uwe Kim", 2, "bad_name"),
        ("Datum;Anna;Cem\n9.1.26;2;0\n;0;1", 3, "ambiguous_row"),
        ("Datum;Anna;Cem;Anna\n9.1.26;1;0;3", 1, "which_players"),
        ("Verlierer;;;Runden\nDatum;Anna;Cem;Anna;Cem\n9.1.26;1;0;3;3", 2, "which_players"),
        ("Datum;Anna;Cem;Jörg\n9.1.26;V;V;x", 2, "ambiguous_row"),
        ("Datum;Anna;Cem\n9.1.26;V;x\n9.1.26;x;x", 3, "ambiguous_row"),
        ("Datum;Name;Verloren\n9.1.26;Anna;ja\n9.1.26;Cem;nein\n;Runde;nein", 4, "ambiguous_row"),
        ("Name;Betrag;Bezahlt\nAnna;5;1", 2, "ambiguous_mark"),
        ("Name;Betrag;Notiz\nAnna;5;schon bezahlt", 2, "remarked_row"),
        ("Name;Betrag\nAnna;5\nKassenstand;312", 3, "ambiguous_row"),
        ("Datum;Name;Schulden\n9.1.26;Anna;5 €\n6.2.26;Anna;8 €", 1, "ambiguous_numbers"),
    ],
)
def test_what_cannot_be_read_is_named_with_its_line(text, line, code):
    assert problems(text) == [(line, code)]


@pytest.mark.parametrize(
    ("name", "encoding"), [("Дмитрий", "cp1251"), ("Jörg", "cp850"), ("Käthe", "mac_roman")]
)
def test_another_encoding_can_be_named(name, encoding):
    data = f"{HEAD}9.1.26;{name};Cem".encode(encoding)
    assert games(data, encoding=encoding).total() == 1
    assert read(data, encoding=encoding).games[0].loser == name
    assert problems(data, encoding="rot13") == [(1, "unknown_encoding")]


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8", "utf-16"])
def test_rare_letters_are_read_as_written(encoding):
    found = read(f"{HEAD}9.1.26;Žana;Aleš, Miloš".encode(encoding))
    assert (found.games[0].players, remarks(found)) == (("Žana", "Aleš", "Miloš"), [])


def test_an_error_in_a_workbook_cell_is_not_an_absence():
    rows = [["Datum", "Anna", "Cem", "Jörg"], ["9.1.26", 1, 0, 0], ["6.2.26", 1, 0, "#REF!"]]
    assert problems(as_xlsx(rows)) == [(3, "bad_count")]


def test_a_workbook_with_a_password_says_so():
    assert problems(sample("password.xlsx")) == [(1, "locked_file")]


def test_each_sheet_of_a_workbook_is_read_and_named():
    faulty = [[cell.replace("2026", "2025") for cell in row] for row in table_of("faulty.csv")]
    data = as_xlsx(Info=[["Prost"]], Alt=table_of("games.csv"), Neu=faulty)
    found = read(data)
    assert found.problems[0].detail.startswith("Sheet “Neu”, line 3: ")
    assert [(note.sheet, note.code) for note in found.notes] == [("Info", "sheet_left_out")]
    assert games(data, sheet="Alt") == SIX_GAMES
    assert problems(data, sheet="2019") == [(1, "no_such_sheet")]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Name;Betrag\nAnna;1,50 €\nSumme;1,50 €", ("Anna", None, "cent", 150)),
        ("name,amount\nAnna,-€1.50", (None, "Anna", "cent", 150)),
        ("Spieler;Guthaben\nAnna;1.234,50 EUR\nCem;0", (None, "Anna", "cent", 123450)),
        ("Name;Schulden\nAnna;1.236,50 €", ("Anna", None, "cent", 123650)),
        ("Name;Betrag\nAnna;1.2345E+03", ("Anna", None, "cent", 123450)),
        ("Name;Schulden (€)\nAnna;12,-", ("Anna", None, "cent", 1200)),
        ("Schuldner;Gläubiger;Getränke\nAnna;Cem;3", ("Anna", "Cem", "drink", 3)),
        ("debtor,creditor,unit,amount\nKitty,Cem,cent,250", (None, "Cem", "cent", 250)),
        ("Von;An;Menge;Einheit\nAnna;Kasse;2;Kiste", ("Anna", None, "Kiste", 2)),
    ],
)
def test_opening_balances(text, expected):
    found = read(text)
    assert remarks(found) == []
    assert [(b.debtor, b.creditor, b.unit, b.amount) for b in found.balances[:1]] == [expected]

"""Rows that read like records, and that only the owner can tell from them."""

import pytest

from tests.leagues.transfer.answering import answered, import_answered
from tests.leagues.transfer.files import as_xlsx
from tests.leagues.transfer.uploads import imported, owed, record_of

GAMES = "Datum;Verlierer;Mitspieler;Bemerkung\n9.1.2026;A;B, C;\n9.1.2026;B;A, C;\n"
FIRST_GAMES = "Datum;Verlierer;Mitspieler\n9.1.2026;Ute;Max, Jo\n9.1.2026;Max;Ute, Jo\n"
NUMBERED = "Nr;Datum;Verlierer;Mitspieler\n1a;9.1.2026;A;B, C\nSpiel 2;9.1.2026;B;A, C\n"
GRID = "Datum;A;B\n9.1.2026;1;1\n"
LOSSES = "Datum;Name;Verloren\n9.1.2026;A;1\n9.1.2026;B;1\n"


def asked_rows(rounds):
    asked = (each for one in rounds for each in one if each["path"][-1] == "rows")
    return [subject["key"] for each in asked for subject in each["subjects"]]


@pytest.mark.parametrize(
    "sheet",
    [
        GAMES + "9.1.2026;C;A, B;ungültig",
        GAMES + "9.1.2026;Pause;A, B, C;",
        FIRST_GAMES + "9.1.2026;Pause;Ute, Max, Jo",
        GAMES + "Nicht gewertet:\n6.2.2026;C;A, B;",
        NUMBERED + "storno;9.1.2026;C;A, B",
        NUMBERED.replace("Nr", "Spiel") + "1. Hälfte;9.1.2026;C;A, B",
        LOSSES + "9.1.2026;Runden;7",
        "Datum;A;B;Notiz\n9.1.2026;1;1;\n16.1.2026;2;0;zählt nicht",
        GRID + "Gespielt\nDatum;A;B\n6.2.2026;5;5",
        GRID + "Gespielt\nFebruar 2026\n6.2.2026;5;5",
        GRID + "Gespielt;A;B\n6.2.2026;5;5",
    ],
)
def test_the_last_row_counts_only_if_the_owner_says_so(pub, sheet):
    games = {}
    for said in ("ignore", "data"):
        report, rounds = answered(pub, sheet.encode(), {"numbers": "counts", "rows": said})
        assert asked_rows(rounds) == [str(len(sheet.splitlines()))]
        games[said] = report["games"]
    assert games["ignore"] == 2 < games["data"]


@pytest.mark.parametrize("last", ["Pfand;9 €;", "Spende Wirt;9 €;", "C;9 €;erlassen"])
def test_a_label_or_a_remark_among_debts_is_asked_about(pub, last):
    sheet = f"Name;Betrag;Bemerkung\nA;2 €;\nB;3 €;\n{last}"
    report, rounds = answered(pub, sheet.encode(), {"rows": "ignore"})
    assert (asked_rows(rounds), report["balances"]) == (["4"], 2)


@pytest.mark.parametrize("between", ["Datum;A;B", "Februar 2026\nDatum;A;B", "2026;A;B"])
def test_a_new_page_of_the_same_grid_is_no_question(pub, between):
    sheet = f"{GRID}{between}\n6.2.2026;1;0"
    report, rounds = answered(pub, sheet.encode(), {"numbers": "counts"})
    assert (asked_rows(rounds), report["games"]) == ([], 3)


def test_debts_under_a_later_title_are_asked_about(pub):
    sheet = "Name;Betrag\nUte;2 €\nErlassen\nMax;3 €"
    report, rounds = answered(pub, sheet.encode(), {"rows": "ignore"})
    assert (asked_rows(rounds), report["balances"]) == (["4"], 1)


@pytest.mark.parametrize("title", ["Eingezahlte Beiträge", "Restguthaben"])
def test_an_amount_under_a_title_of_payments_is_not_owed_unasked(pub, title):
    imported(pub, "Deckel\nName;Betrag\nB;2 €")
    import_answered(pub, f"{title}\nName;Betrag\nA;60 €", columns="credit")
    assert owed(pub) == {("B", None, "cent"): 200, (None, "A", "cent"): 6000}


def test_what_an_unknown_heading_means_is_remembered_only_under_its_title(pub):
    import_answered(pub, "Deckel Mai\nName;Wert\nA;2 €", layout="debts", columns="amount")
    assert imported(pub, "Deckel Juni\nName;Wert\nB;2 €")["balances"] == 1
    import_answered(pub, "Einnahmen\nName;Wert\nC;2 €", columns="credit")
    assert owed(pub)[None, "C", "cent"] == 200


def test_a_word_in_a_column_of_kinds_makes_its_row_a_payment(pub):
    sheet = "Name;Art;Betrag\nA;Strafe;5,00\nA;Einzahlung;2,00"
    import_answered(pub, sheet, columns="paid", marks={"strafe": "unpaid", "einzahlung": "amount"})
    assert owed(pub) == {("A", None, "cent"): 300}


@pytest.mark.parametrize(
    "top", ["Stand der Kasse\nName;Betrag", "Anker\nName;Schulden", "Anker\nSchuldner;Betrag"]
)
def test_documented_headings_need_no_answer_under_a_title(pub, top):
    assert imported(pub, f"{top}\nUte;2 €\nHans Peter;3 €")["balances"] == 2


@pytest.mark.usefixtures("workbooks_in_process")
def test_a_sheet_of_payments_is_left_out_with_its_amounts(pub):
    games = [["Datum", "Verlierer", "Mitspieler"], ["9.1.2026", "A", "B"]]
    data = as_xlsx(Spiele=games, Einzahlungen=[["Name", "Betrag"], ["A", 5]])
    report = import_answered(pub, data, columns="ignore")
    assert (report["games"], report["balances"]) == (1, 0)


@pytest.mark.parametrize(
    "sheet",
    [
        "Name;Strafe\nUte;2 €\nPfand;9 €\nMax;3 €",
        "Datum;Name;Verloren;Bier\n9.1.26;Ute;1\n;Pfand;5;2\n;Max;1\n6.2.26;Ute;1\n;Pfand;1\n;Max;0",
        "Datum;Name;Verloren\n9.1.26;Ute;1\n;Max;1\n;Pfand;2\n6.2.26;Ute;1\n;Max;0\n;Pfand;1",
    ],
)
def test_a_label_among_the_names_of_a_first_import_is_asked_about(pub, sheet):
    columns, rows = {"Bier": "ignore", "otherwise": "amount"}, {"Pfand": "ignore"}
    truth = {"columns": columns, "rows": rows | {"otherwise": "data"}, "numbers": "counts"}
    assert import_answered(pub, sheet, layout="debts", **truth)["new_players"] == ["Ute", "Max"]


def test_a_mapping_that_gives_the_column_of_names_answers_for_its_rows(pub):
    mapping = '{"sheets": {"": {"layout": "debts", "columns": {"A": "name", "B": "amount"}}}}'
    assert imported(pub, "Name;Strafe\nUte;2 €\nMax;3 €", mapping=mapping)["balances"] == 2


def test_a_word_in_an_empty_seat_is_no_player_unasked(pub):
    sheet = "Datum;Verlierer;Spieler 1;Spieler 2\n9.1.26;A;Ute;frei\n9.1.26;A;ute;B"
    assert import_answered(pub, sheet, marks="absent")["new_players"] == ["Ute"]


@pytest.mark.usefixtures("workbooks_in_process")
def test_a_sheet_that_is_not_filled_in_yet_can_be_left_out(pub):
    rows = [row.split(";") for row in LOSSES.split()]
    data = as_xlsx(Januar=rows, Vorlage=[["Name", "Verloren"], ["A", None], ["B", "-"]])
    assert import_answered(pub, data, numbers="counts", layout="ignore")["games"] == 2


def test_the_same_amount_on_another_date_may_be_another_debt(pub):
    january = "Datum;Name;Betrag\n9.1.2026;A;5 €"
    imported(pub, january)
    assert imported(pub, january)["already_there"] == 1
    import_answered(pub, january.replace("9.1.", "6.2."), balances="add_all")
    assert owed(pub) == {("A", None, "cent"): 1000}


def test_a_date_without_a_year_is_not_moved_past_a_whole_year_unasked(pub):
    sheet = "Datum;Verlierer;Mitspieler\n10.1.;A;B\n12.9.;A;B\n7.2.;B;A"
    _report, rounds = answered(pub, sheet.encode(), {"year": 2025, "rows": "data"})
    assert asked_rows(rounds) == ["4"]


@pytest.mark.parametrize(("said", "other"), [("above", "A"), ("played", "dieselben")])
def test_a_new_word_in_place_of_a_list_of_players_is_asked_about(pub, said, other):
    import_answered(pub, GAMES + "9.1.2026;C;dieselben;", marks=said)
    assert record_of(pub)[other][0] == (3 if said == "above" else 1)


def test_initials_are_no_new_player_unasked(pub):
    pub.add_player("Ute Berg")
    import_answered(pub, GAMES + "9.1.2026;C;A, UB;", names={"UB": "Ute Berg"})
    assert record_of(pub)["Ute Berg"] == (1, 0)


@pytest.mark.usefixtures("workbooks_in_process")
@pytest.mark.parametrize(("second", "games"), [("Probespiele", 2), ("Spiele Februar 2026", 4)])
def test_sheets_of_games_with_unlike_names_are_asked_about(pub, second, games):
    texts = {"Spiele": GAMES, second: GAMES.replace("9.1.", "6.2.")}
    sheets = {name: [row.split(";") for row in text.splitlines()] for name, text in texts.items()}
    truth = {("Spiele", "layout"): "games", "layout": "ignore"}
    assert answered(pub, as_xlsx(**sheets), truth)[0]["games"] == games

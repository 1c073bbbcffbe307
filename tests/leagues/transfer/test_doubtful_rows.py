"""Rows that read like records, and that only the owner can tell from them."""

import pytest

from tests.leagues.transfer.answering import answered

GAMES = "Datum;Verlierer;Mitspieler;Bemerkung\n9.1.2026;A;B, C;\n9.1.2026;B;A, C;\n"
FIRST_GAMES = "Datum;Verlierer;Mitspieler\n9.1.2026;Ute;Max, Jo\n9.1.2026;Max;Ute, Jo\n"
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


@pytest.mark.parametrize("last", ["Pfand;9 €;", "C;9 €;erlassen"])
def test_a_label_or_a_remark_among_debts_is_asked_about(pub, last):
    sheet = f"Name;Betrag;Bemerkung\nA;2 €;\nB;3 €;\n{last}"
    report, rounds = answered(pub, sheet.encode(), {"rows": "ignore"})
    assert (asked_rows(rounds), report["balances"]) == (["4"], 2)


@pytest.mark.parametrize("between", ["Datum;A;B", "Februar 2026\nDatum;A;B", "2026;A;B"])
def test_a_new_page_of_the_same_grid_is_no_question(pub, between):
    sheet = f"{GRID}{between}\n6.2.2026;1;0"
    report, rounds = answered(pub, sheet.encode(), {"numbers": "counts"})
    assert (asked_rows(rounds), report["games"]) == ([], 3)

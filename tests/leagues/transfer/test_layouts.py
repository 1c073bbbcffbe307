"""One history and one list of debts, laid out as clubs do, through the API."""

import io
import json

import pytest
from django.urls import reverse
from openpyxl import load_workbook

from leagues.transfer.models import Import
from tests.leagues.transfer.answering import answered, import_answered
from tests.leagues.transfer.files import LAYOUTS, as_xlsx, sample, saved
from tests.leagues.transfer.uploads import imported, owed, record_of, upload

pytestmark = pytest.mark.usefixtures("workbooks_in_process")

EXPECTED = json.loads(sample("layouts/expected.json"))
GAMES = {name: (each["games"], each["lost"]) for name, each in EXPECTED["games"].items()}
DEBTS = {(name, None, "cent"): cents for name, cents in EXPECTED["debts"].items()}
PLAYERS = dict.fromkeys(GAMES, "player")
GRID = {"columns": PLAYERS, "numbers": "counts"}
# Every topic here is asked about, and no other.
ANSWERS = {
    "cross-under-the-loser.csv": {
        "columns": PLAYERS,
        "marks": {"x": "lost", "": "played", "-": "absent"},
    },
    "debts-with-footer.csv": {"rows": "ignore"},
    "empty-corner.csv": GRID,
    "everyone.csv": {"everyone": list(GAMES)},
    "excused-in-words.csv": GRID,
    "games-with-paid-column.csv": {"columns": "ignore"},
    "grid-beside-other-numbers.csv": GRID | {"columns": PLAYERS | {"Strafen": "ignore"}},
    "row-a-player.csv": {"numbers": "counts"},
    "running-totals.csv": GRID | {"numbers": "running_totals"},
    "second-header.csv": GRID,
    "sheet-a-statistic.xlsx": GRID | {("Schock aus", "numbers"): "other"},
    "sheet-a-year.xlsx": {"layout": "debts", ("2025", "layout"): "ignore"},
    "times-lost.csv": {"columns": "lost"},
    "two-columns-a-player.csv": GRID | {"columns": {"Verloren": "player", "Schock aus": "ignore"}},
    "year-in-the-title.csv": GRID | {"year": 2026},
}


def layouts(*holds):
    return [name for name, about in EXPECTED["files"].items() if about["holds"] in holds]


def previewed(report):
    games = {each["name"]: (each["games"], each["lost"]) for each in report["players"]}
    debts = {(o["debtor"], o["creditor"], o["unit"]): o["amount"] for o in report["owed"]}
    return games, debts


def test_each_layout_comes_out_right_with_one_page_of_answers(pub):
    for name in layouts("games", "debts"):
        truth = ANSWERS.get(name, {})
        report, rounds = answered(pub, (LAYOUTS / name).read_bytes(), truth)
        assert previewed(report) == ((GAMES, {}) if name in layouts("games") else ({}, DEBTS)), name
        assert (report["problems"], len(rounds)) == ([], int(bool(truth))), name
        asked = {question["path"][2] for questions in rounds for question in questions}
        assert asked == {topic for topic in truth if isinstance(topic, str)}, name


def test_sending_the_mapping_back_answers_nothing(pub):
    for name in [*ANSWERS, *layouts("nothing", "no games")]:
        data = (LAYOUTS / name).read_bytes()
        report = imported(pub, data, dry_run=True)
        assert {question["proposed"] for question in report["questions"]} == {None}, name
        assert upload(pub, data, mapping=json.dumps(report["mapping"])).status_code == 422, name
    assert not Import.objects.exists()


def test_what_holds_no_games_stores_nothing_once_answered(pub):
    for name, numbers, code in [
        ("mistyped-year.csv", "counts", "future_date"),
        ("expense-app-export.csv", "other", "nothing_found"),
    ]:
        truth = {"numbers": numbers, "columns": "player" if numbers == "counts" else "ignore"}
        report, _rounds = answered(pub, (LAYOUTS / name).read_bytes(), truth)
        assert [problem["code"] for problem in report["problems"]] == [code]


def test_a_mapping_that_says_everything_is_asked_nothing(pub):
    columns = {"A": "date", **dict.fromkeys("BCDEF", "player"), "G": "ignore"}
    said = {"layout": "grid", "header": 1, "names_down": "", "columns": columns}
    said |= {"marks": {"": "absent"}, "numbers": "counts"}
    data = sample("layouts/grid-beside-other-numbers.csv")
    notes = imported(pub, data, mapping=json.dumps({"sheets": {"": said}}))["notes"]
    assert record_of(pub) == GAMES
    assert [note["detail"] for note in notes] == ["Line 1: The column “Strafen” is left out."]


def test_answers_hold_for_the_next_file_with_these_headings(pub, other_pub):
    columns = {"Held": "loser", "Rest": "players"}
    import_answered(pub, "Wann;Held;Rest\n9.1.26;A;B, C", layout="games", columns=columns)
    later = "Rest;Wann;Held\nB, D;6.2.26;C"
    assert imported(pub, later)["games"] == 1
    assert imported(other_pub, later, dry_run=True)["questions"]
    for record in Import.objects.all():
        pub.owner.post(f"imports/{record.id}/take-back/")
    assert imported(pub, later, dry_run=True)["questions"]


def test_what_numbers_mean_is_never_remembered(pub):
    sheet = "Datum;A;B;Ouzo\n9.1.26;1;0;2\nSchnitt;1;0;2"
    import_answered(pub, sheet, columns="ignore", rows="ignore", numbers="counts")
    (question,) = imported(pub, sheet.replace("9.1.", "6.2."), dry_run=True)["questions"]
    assert question["path"] == ["sheets", "", "numbers"]


def test_equal_debts_in_two_sheets_are_both_real(pub):
    rows = [["Name", "Betrag"], ["A", "5,00 €"]]
    import_answered(pub, as_xlsx(Strafen=rows, Beiträge=rows), layout="debts", columns="amount")
    assert owed(pub) == {("A", None, "cent"): 1000}


@pytest.mark.parametrize("language", ["de", "en"])
def test_the_three_workbooks_import_once_filled_in(pub, client, language):
    client.force_login(pub.owner.user)
    for kind, cells in {
        "games": {"A2": "9.1.26", "B2": "A", "C2": "x", "D2": "x", "G2": "Kim"},
        "losses": {"A2": "6.2.26", "B2": 0, "C2": 2},
        "balances": {"B2": 3, "C3": 1.5},
    }.items():
        url = reverse("web:blank_workbook", args=[pub.id, kind])
        workbook = load_workbook(
            io.BytesIO(client.get(url, HTTP_ACCEPT_LANGUAGE=language).getvalue())
        )
        for cell, value in cells.items():
            workbook.active[cell] = value
        import_answered(pub, saved(workbook), numbers="counts")
    assert record_of(pub) == {"A": (3, 1), "B": (3, 2), "Kim": (1, 0)}
    assert owed(pub) == {("A", None, "cent"): 300, (None, "B", "cent"): 150}


@pytest.mark.parametrize(
    "mapping",
    [
        "[]",
        '{"sheet": {}}',
        '{"sheets": {"": {"layout": "poem"}}}',
        '{"sheets": {"": {"header": -1}}}',
        '{"sheets": {"": {"date": "tomorrow"}}}',
    ],
)
def test_a_malformed_mapping_gets_a_400(pub, mapping):
    assert upload(pub, sample("games.csv"), mapping=mapping).status_code == 400


def test_many_rows_of_one_fault_are_told_once_with_their_count(pub):
    text = "Datum;Verlierer;Mitspieler\n" + "9.1.26;;A, B\n" * 400 + "31.2.26;A;B"
    problems = imported(pub, text, dry_run=True)["problems"]
    assert [(each["code"], each["count"], each["lines"]) for each in problems] == [
        ("no_loser", 400, [2, 3, 4, 5, 6]),
        ("bad_date", 1, [402]),
    ]
    assert len(upload(pub, text).json()["errors"]) == 2

"""One history and one list of debts, laid out as clubs do, through the API."""

import json

import pytest

from clubs.models import Player
from leagues.transfer.models import Import
from tests.leagues.transfer.files import LAYOUTS, sample
from tests.leagues.transfer.uploads import imported, owed, record_of, upload

EXPECTED = json.loads(sample("layouts/expected.json"))
GAMES = {name: (each["games"], each["lost"]) for name, each in EXPECTED["games"].items()}
DEBTS = {(name, None, "cent"): cents for name, cents in EXPECTED["debts"].items()}


def layouts(**wanted):
    return [name for name, about in EXPECTED["files"].items() if wanted.items() <= about.items()]


def previewed(report):
    games = {each["name"]: (each["games"], each["lost"]) for each in report["players"]}
    debts = {(o["debtor"], o["creditor"], o["unit"]): o["amount"] for o in report["owed"]}
    return games, debts


def truth(name):
    return (GAMES, {}) if name in layouts(holds="games") else ({}, DEBTS)


def test_the_plain_layouts_need_no_help(pub):
    for name in layouts(expect="read"):
        report = imported(pub, (LAYOUTS / name).read_bytes(), dry_run=True)
        assert (report["problems"], previewed(report)) == ([], truth(name)), name


@pytest.mark.parametrize(
    "name", layouts(expect="ask", holds="games") + layouts(expect="ask", holds="debts")
)
def test_the_other_layouts_import_rightly_by_the_proposed_mapping(pub, name):
    data = (LAYOUTS / name).read_bytes()
    report = imported(pub, data, dry_run=True)
    if report["questions"]:
        assert upload(pub, data).status_code == 422
        assert (Import.objects.count(), Player.objects.count()) == (0, 4)
    imported(pub, data, mapping=json.dumps(report["mapping"]))
    assert (record_of(pub), owed(pub)) == truth(name)


@pytest.mark.parametrize("name", layouts(holds="nothing") + layouts(holds="no games"))
def test_what_holds_no_games_stores_nothing_even_as_proposed(pub, name):
    data = (LAYOUTS / name).read_bytes()
    mapping = json.dumps(imported(pub, data, dry_run=True)["mapping"])
    assert [upload(pub, data, **given).status_code for given in ({}, {"mapping": mapping})] == [
        422,
        422,
    ]
    assert not Import.objects.exists()


def test_a_question_says_where_the_mapping_answers_it(pub):
    data = sample("layouts/running-totals.csv")
    (question,) = imported(pub, data, dry_run=True)["questions"]
    assert (question["path"], question["proposed"]) == (["sheets", "", "numbers"], "running_totals")
    imported(pub, data, mapping='{"sheets": {"": {"numbers": "running_totals"}}}')
    assert record_of(pub) == GAMES


def test_a_clubs_last_mapping_is_proposed_for_its_next_file(pub, other_pub):
    head = "Wann;Held;Rest\n"
    said = {"layout": "games", "columns": {"A": "date", "B": "loser", "C": "players"}}
    first = imported(pub, head + "9.1.26;A;B, C", mapping=json.dumps({"sheets": {"": said}}))
    later = "Rest;Wann;Held\nB, D;6.2.26;C"
    assert imported(pub, head + "6.2.26;C;B, D")["games"] == 1
    assert imported(pub, later, dry_run=True)["already_there"] == 1
    assert imported(other_pub, later, dry_run=True)["questions"]
    for record in Import.objects.all():
        pub.owner.post(f"imports/{record.id}/take-back/")
    assert first["games"] == 1
    assert imported(pub, later, dry_run=True)["questions"]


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

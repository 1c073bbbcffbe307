"""A file that tells of dates or debts which the club has already."""

import json

import pytest

from leagues.transfer.importing import taking_back
from leagues.transfer.importing.plans import Options
from leagues.transfer.importing.services import preview, run_import
from leagues.transfer.models import Import
from leagues.transfer.reading.mapping import Mapping, Overlap
from schocken_site.hosting.arriving import restore
from tests.leagues.transfer.answering import answered, import_answered
from tests.leagues.transfer.files import SAMPLES
from tests.leagues.transfer.uploads import imported, owed, record_of, upload
from tests.pub import refusal

HEAD = "Datum;Verlierer;Mitspieler\n"
FIRST = HEAD + "9.1.26;A;B\n9.1.26;A;B\n6.2.26;C;D\n"
EDITED = FIRST.replace("A;B", "B;A", 1)
UNCHANGED = {"C": (1, 1), "D": (1, 0)}


def take_back(pub, report):
    assert pub.owner.post(f"imports/{report['id']}/take-back/").status_code == 200


@pytest.mark.parametrize(
    ("answer", "a", "b"),
    [
        ("keep", (2, 2), (2, 0)),
        ("replace", (2, 1), (2, 1)),
        ("add", (3, 2), (3, 1)),
        ("add_all", (4, 3), (4, 1)),
    ],
)
def test_an_edited_evening_does_what_the_owner_says_and_the_preview_shows(pub, answer, a, b):
    imported(pub, FIRST)
    assert refusal(upload(pub, EDITED)) == (422, "other_games", "line.2")
    report = import_answered(pub, EDITED, dates=answer)
    assert record_of(pub) == {"A": a, "B": b} | UNCHANGED
    shown = report["players"][0]
    assert (shown["games_before"], shown["lost_before"]) == (2, 2)
    assert (shown["games_after"], shown["lost_after"]) == a


def test_taking_a_replacement_back_restores_what_it_replaced(pub):
    first = imported(pub, FIRST)
    before = record_of(pub)
    second = import_answered(pub, EDITED, dates="replace")
    third = import_answered(pub, FIRST.replace("A;B", "B;A"), dates="replace")
    take_back(pub, second)
    assert record_of(pub) == {"A": (2, 0), "B": (2, 2)} | UNCHANGED
    take_back(pub, third)
    assert record_of(pub) == before
    take_back(pub, first)
    assert record_of(pub) == {}


def test_the_old_file_can_replace_its_replacement(pub):
    imported(pub, FIRST)
    before = record_of(pub)
    import_answered(pub, EDITED, dates="replace")
    import_answered(pub, FIRST, dates="replace")
    assert record_of(pub) == before


@pytest.mark.parametrize("corrected", ["8.1.26", "16.1.26"])
def test_a_corrected_date_does_not_count_twice(pub, corrected):
    imported(pub, FIRST)
    before = record_of(pub)
    import_answered(pub, FIRST.replace("9.1.26", corrected), dates="replace")
    assert record_of(pub) == before


@pytest.mark.parametrize(("answer", "games"), [("replace", 2), ("add", 4)])
@pytest.mark.parametrize("more", ["", "6.2.26;C;D", ";C;D"])
def test_a_file_of_one_evening_may_come_again_under_another_date(pub, more, answer, games):
    evening = HEAD + "9.1.26;A;B\n;B;A\n"
    imported(pub, evening)
    import_answered(pub, evening.replace("9.1.", "10.1.") + more, dates={"2026-01-09": answer})
    assert record_of(pub)["A"] == (games, games / 2)


@pytest.mark.parametrize("instead", ["20.2.26;D;C", "30.1.26;D;C"])
def test_an_evening_with_another_date_and_other_games_can_be_replaced(pub, instead):
    imported(pub, FIRST)
    report = import_answered(pub, FIRST.replace("6.2.26;C;D", instead), dates="replace")
    assert (report["games"], report["replaced"]) == (1, 1)


def test_a_part_of_an_earlier_file_is_no_question(pub):
    imported(pub, FIRST)
    assert imported(pub, HEAD + "9.1.26;A;B\n9.1.26;A;B")["already_there"] == 2
    assert imported(pub, HEAD + "6.2.26;C;D\n6.3.26;B;A")["games"] == 1


def test_a_new_evening_that_goes_like_one_of_many_is_no_question(pub):
    imported(pub, FIRST)
    assert imported(pub, HEAD + "6.3.26;C;D\n13.3.26;B;A\n;B;A")["games"] == 3


def test_games_after_midnight_that_were_stored_a_day_late_do_not_count_twice(pub):
    imported(pub, HEAD + "9.1.26;A;B\n10.1.26;B;A")
    import_answered(pub, HEAD + "9.1.26 23:00;A;B\n10.1.26 01:00;B;A", dates="replace")
    assert record_of(pub) == {"A": (2, 1), "B": (2, 1)}


def test_a_game_from_the_table_is_never_replaced(pub):
    pub.owner.create(f"games/{pub.game('CD').id}/entries/", type="result", loser=pub.ids["D"])
    (question,) = imported(pub, FIRST, dry_run=True)["questions"]
    assert question["choices"] == ["keep", "add", "add_all"]
    imported(pub, FIRST, mapping=json.dumps({"dates": {"2026-01-09": "replace"}}))
    assert record_of(pub)["D"] == (2, 1)
    assert imported(pub, FIRST)["games"] == 0


@pytest.mark.parametrize("carried", ["", "Übertrag;3;1\n"])
def test_running_totals_count_on(pub, carried):
    head, totals = "Datum;A;B\n", {"numbers": "running_totals"}
    import_answered(pub, head + "9.1.26;2;0\n16.1.26;3;1", **totals)
    start = {} if carried else {"start": "earlier_games"}
    import_answered(
        pub, f"{head}{carried}6.2.26;4;1\n13.2.26;4;3", marks="absent", **totals, **start
    )
    assert record_of(pub) == {"A": (7, 4), "B": (7, 3)}


def test_running_totals_may_begin_anew_each_year(pub):
    import_answered(pub, "Datum;A;B\n9.12.25;5;0\n9.1.26;2;0", numbers="counts")
    truth = {"numbers": "running_totals", "start": "this_year"}
    report, rounds = answered(pub, "Datum;A;B\n6.2.26;3;1", truth)
    assert rounds[-1][0]["choices"] == ["zero", "earlier_games", "this_year"]
    assert report["games"] == 2


@pytest.mark.parametrize(
    ("answer", "expected"),
    [("keep", (500, 300, 100)), ("replace", (500, 400, None)), ("add_all", (1000, 700, 100))],
)
def test_a_second_opening_balance_and_taking_it_back(pub, answer, expected):
    first = imported(pub, "Name;Betrag\nA;5\nB;3\nC;1")
    before = owed(pub)
    second = import_answered(pub, "Name;Betrag\nA;5\nB;4\nC;0\nD;2", balances=answer)
    assert tuple(owed(pub).get((name, None, "cent")) for name in "ABC") == expected
    assert {each["debtor"]: each["after"] for each in second["owed"]}["B"] == expected[1]
    take_back(pub, second)
    assert owed(pub) == before
    take_back(pub, first)
    assert owed(pub) == {}


def test_an_import_that_a_release_stored_is_known_replaced_and_taken_back(db):
    with (SAMPLES.parents[2] / "promises/releases/db16d8c-archive.jsonl.gz").open("rb") as archive:
        restore(archive)
    stored = Import.objects.get(taken_back_at=None, balances=1)
    club, voucher = stored.club, stored.imported_balances.get().voucher
    same = f"Name;Betrag\n{voucher.debtor};12,50".encode()
    assert preview(None, club, same, Options()).already_there == 1

    other, second = same.replace(b"12,50", b"9"), Import(club=club)
    (question,) = preview(None, club, other, Options()).questions
    answers = Mapping(balances=dict.fromkeys(question.keys, Overlap.REPLACE))
    (debt,) = run_import(None, second, other, Options(mapping=answers)).owed
    assert debt.after - debt.before == -350
    taking_back.take_back(None, stored)
    taking_back.take_back(None, second)
    (debt_then,) = preview(None, club, other, Options()).owed
    assert debt_then.before == debt.before - 1250


@pytest.mark.parametrize("again", ["", "9.1.2026;A;B\n30.1.2026;B;A\n"])
def test_the_next_evening_under_documented_headings_needs_no_answer(pub, again):
    head = "Datum;Verlierer;Mitspieler\n"
    imported(pub, f"{head}9.1.2026;A;B\n30.1.2026;B;A")
    assert imported(pub, f"{head}{again}6.2.2026;A;B, C")["games"] == 1

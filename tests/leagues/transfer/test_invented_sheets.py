"""Sheets that were written out one by one, as clubs might keep them."""

import re
from datetime import date

import pytest

from tests.leagues.transfer.files import sample
from tests.leagues.transfer.outcomes import STOPPED, debts_of, file_of, games_of, outcome, read

ALL = ["Uwe", "Moni", "Kalle", "Sabine"]
TRUTH = {
    "games": games_of(
        [
            (date(2025, 3, 7), ALL, ["Uwe", "Kalle", "Uwe", "Moni"]),
            (date(2025, 4, 4), ["Uwe", "Moni", "Sabine"], ["Sabine", "Moni", "Sabine"]),
            (date(2025, 5, 2), ALL, ["Kalle", "Kalle", "Uwe"]),
        ]
    ),
    "winter": games_of(
        [
            (date(2024, 11, 15), ["Hotte", "Gabi", "Schorsch", "Pit"], ["Gabi", "Pit", "Gabi"]),
            (date(2024, 12, 13), ["Hotte", "Gabi", "Schorsch", "Pit", "Änne"], ["Hotte", "Änne"]),
            (date(2025, 1, 17), ["Hotte", "Schorsch", "Pit", "Änne"], ["Schorsch"] * 2 + ["Pit"]),
            (date(2025, 2, 14), ["Hotte", "Gabi", "Änne"], ["Hotte"]),
        ]
    ),
    "debts": debts_of({"Uwe": 1250, "Moni": 400, "Kalle": 2000}),
    "nothing": STOPPED,
}


FILES = ["invented.txt", "invented-2.txt", "invented-3.txt"]


def invented(file):
    for text in sample(file).decode().split("\n== ")[1:]:
        about, _, body = text.partition("\n")
        title, kind, holds = about.split(" | ")
        first, *parts = re.split(r"^-- (.*)\n", body, flags=re.MULTILINE)
        texts = dict(zip(parts[::2], parts[1::2], strict=True)) or {"": first}
        sheets = {name: [line.split(";") for line in t.splitlines()] for name, t in texts.items()}
        yield pytest.param(sheets, kind, holds, id=title)


@pytest.mark.parametrize(
    ("sheets", "kind", "holds"), [each for file in FILES for each in invented(file)]
)
def test_a_plain_sheet_is_read_and_a_hard_one_is_never_misread(
    sheets, kind, holds, workbooks_in_process
):
    allowed = [TRUTH[holds]] if kind == "plain" else [TRUTH[holds], STOPPED]
    assert outcome(read(file_of(sheets))) in allowed

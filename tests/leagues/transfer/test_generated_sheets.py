import random

import pytest

from tests.leagues.transfer.generator import HARD, PLAIN, Club
from tests.leagues.transfer.outcomes import STOPPED, file_of, outcome, read

FILES = 30


def outcomes(kind):
    for seed in range(FILES):
        sheets, truth = kind(Club(random.Random(f"{kind.__name__} {seed}")))
        yield outcome(read(file_of(sheets))), truth, sheets


@pytest.mark.parametrize("kind", PLAIN)
def test_four_in_five_plain_sheets_need_no_help_and_none_is_misread(kind, workbooks_in_process):
    read_unaided = [each for each in outcomes(kind) if each[0] != STOPPED]
    for found, truth, sheets in read_unaided:
        assert found == truth, sheets
    assert len(read_unaided) >= FILES * 4 / 5


@pytest.mark.parametrize("kind", HARD)
def test_a_hard_sheet_gives_the_truth_or_a_question(kind, workbooks_in_process):
    for found, truth, sheets in outcomes(kind):
        assert found in (truth, STOPPED), sheets

"""Files that LibreOffice Calc wrote, with real dates, formulas and cells formatted as euros."""

import pytest
from openpyxl import Workbook

from tests.leagues.transfer.files import sample, saved
from tests.leagues.transfer.outcomes import debts_of, outcome, read

KINDS = ["xlsx", "xls", "ods", "csv"]

pytestmark = pytest.mark.usefixtures("workbooks_in_process")


def written(name, kind):
    return read(sample(f"libreoffice/{name}.{kind}"))


@pytest.mark.parametrize("kind", KINDS)
def test_a_grid_with_dates_and_sums(kind):
    assert outcome(written("grid", kind)) == outcome(read(sample("games.csv")))


@pytest.mark.parametrize("kind", KINDS)
def test_cells_formatted_as_euros_are_money(kind):
    assert outcome(written("debts", kind)) == debts_of({"Jörg": 1400, "Käthe": 123650})
    grid = written("euros", kind)
    assert grid.games == []
    assert "money" in grid.questions[-1].remark.detail


@pytest.mark.parametrize("kind", KINDS)
def test_an_error_cell_is_a_fault_and_no_absence(kind):
    assert [(p.line, p.code) for p in written("error", kind).problems] == [(3, "bad_count")]


def test_a_formula_without_a_stored_value_is_a_fault():
    workbook = Workbook()
    for row in [["Datum", "Anna", "Cem", "Jörg"], ["9.1.26", 1, 0, 0], ["6.2.26", 1, 0, "=B2"]]:
        workbook.active.append(row)
    assert [(p.line, p.code) for p in read(saved(workbook)).problems] == [(3, "bad_count")]

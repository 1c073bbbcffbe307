"""Files that LibreOffice Calc wrote, with real dates, formulas and cells formatted as euros."""

import io
import re
import zipfile

import pytest
from openpyxl import Workbook

from tests.leagues.transfer.files import sample, saved
from tests.leagues.transfer.test_reading import SIX_GAMES, games, problems, read

KINDS = ["xlsx", "xls", "ods", "csv", "prefixed"]

pytestmark = pytest.mark.usefixtures("workbooks_in_process")


def with_prefixes(data):
    """The same workbook with <x:c> for <c>, as Microsoft's Open XML SDK writes it."""
    target = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(target, "w") as package:
        for name in source.namelist():
            content = source.read(name)
            if name.startswith("xl/worksheets/sheet"):
                content = re.sub(rb"<(/?)(\w+[ />])", rb"<\1x:\2", content)
                content = content.replace(b" xmlns=", b" xmlns:x=")
            package.writestr(name, content)
    return target.getvalue()


def written(name, kind):
    if kind == "prefixed":
        return with_prefixes(written(name, "xlsx"))
    return sample(f"libreoffice/{name}.{kind}")


@pytest.mark.parametrize("kind", KINDS)
def test_a_grid_with_dates_and_sums(kind):
    assert games(written("grid", kind)) == SIX_GAMES


@pytest.mark.parametrize("kind", KINDS)
def test_cells_formatted_as_euros_are_money(kind):
    debts = {each.debtor: each.amount for each in read(written("debts", kind)).balances}
    assert debts == {"Jörg": 1400, "Käthe": 123650}
    assert {code for _line, code in problems(written("euros", kind))} == {"bad_count"}


@pytest.mark.parametrize("kind", KINDS)
def test_an_error_cell_is_a_fault_and_no_absence(kind):
    assert problems(written("error", kind)) == [(3, "bad_count")]


@pytest.mark.parametrize("save", [bytes, with_prefixes])
def test_a_formula_without_a_stored_value_is_a_fault(save):
    workbook = Workbook()
    for row in [["Datum", "Anna", "Cem", "Jörg"], ["9.1.26", 1, 0, 0], ["6.2.26", 1, 0, "=B2"]]:
        workbook.active.append(row)
    assert problems(save(saved(workbook))) == [(3, "bad_count")]

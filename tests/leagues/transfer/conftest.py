import contextlib
import io

import pytest

from clubs.sheets import limits, workbook_process, workbooks


@pytest.fixture
def workbooks_in_process(monkeypatch):
    """The same reader, without starting a process for each of hundreds of files."""

    def convert(data, only):
        with contextlib.redirect_stdout(io.StringIO()) as printed:
            assert workbook_process.convert(data, limits.MAX_ROWS, limits.MAX_CELLS, only) == 0
        return printed.getvalue()

    monkeypatch.setattr(workbooks, "_convert", convert)

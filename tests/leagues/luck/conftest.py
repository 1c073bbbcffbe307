from functools import cache

import pytest

from games.odds import tables
from leagues.luck import store

prepare_once = cache(tables.prepare)


@pytest.fixture(autouse=True)
def nothing_loaded(monkeypatch):
    """Each test begins without tables, and the engine works out each set only once."""
    monkeypatch.setattr(tables, "prepare", prepare_once)
    store._loaded.clear()
    yield
    store._loaded.clear()

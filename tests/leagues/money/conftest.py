import pytest

from tests.leagues.money.till import Till


@pytest.fixture
def till(pub):
    return Till(pub)

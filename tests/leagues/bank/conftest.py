import pytest

from tests.leagues.bank.banking import MEMBERS, Bank
from tests.pub import Pub


@pytest.fixture
def pub(db):
    return Pub("Zum Anker", MEMBERS)


@pytest.fixture
def bank(pub):
    return Bank(pub)

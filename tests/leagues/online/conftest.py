from functools import partial

import pytest

from tests.leagues.online.afar import Afar, load_dice, switch_on


@pytest.fixture
def pub(pub):
    return switch_on(pub)


@pytest.fixture
def faces(monkeypatch):
    return load_dice(monkeypatch)


@pytest.fixture
def afar(pub, faces):
    return partial(Afar, pub, faces)

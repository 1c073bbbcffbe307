import pytest
from django.core.cache import cache


@pytest.fixture(autouse=True)
def hosting(settings):
    settings.HOSTING = True
    cache.clear()

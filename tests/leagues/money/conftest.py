import pytest
from hypothesis import settings

from tests.leagues.money.till import Till

# For `--hypothesis-profile=long`, which draws other examples each time.
settings.register_profile("long", max_examples=500, stateful_step_count=60)


@pytest.fixture
def till(pub):
    return Till(pub)

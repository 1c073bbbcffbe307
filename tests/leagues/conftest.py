import pytest

from clubs.base.changes import changed
from leagues import tasks


@pytest.fixture
def messages_lost(settings):
    """As with a broker that takes no message: only the test settles."""
    settings.REDIS_URL = "redis://127.0.0.1/never-contacted"
    changed.disconnect(tasks.wake_settlement)
    yield
    changed.connect(tasks.wake_settlement)

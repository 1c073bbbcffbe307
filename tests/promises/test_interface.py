"""Addresses, error codes, commands, settings, tasks and import paths of every release remain."""

import json

import pytest

from tests.operations.processes import Install
from tests.promises.record import RELEASES, inside

pytestmark = pytest.mark.processes


def test_nothing_that_a_release_offered_is_gone():
    promised = {line for file in RELEASES.glob("*.txt") for line in file.read_text().splitlines()}
    assert {line.split()[0] for line in promised} >= {"address", "error", "command", "import"}
    with Install() as install:
        assert sorted(promised - set(inside(install, "interface", "show()"))) == []


def test_each_released_variable_still_has_its_effect():
    effects = {
        "SCHOCKEN_SECRET_KEY": ("k" * 50, "SECRET_KEY", "k" * 50),
        "SCHOCKEN_THREADS": ("3", "THREADS", 3),
        "SCHOCKEN_STALL_SECONDS": ("7", "STALL_SECONDS", 7),
        "SCHOCKEN_SWEEP_SECONDS": ("9", "CELERY_BEAT_SCHEDULE['sweep']['schedule']", 9),
        "SCHOCKEN_PROXIES": ("2", "PROXIES", 2),
        "SCHOCKEN_URL": ("https://club.example", "CSRF_TRUSTED_ORIGINS", ["https://club.example"]),
        "REDIS_URL": ("redis://127.0.0.1:1/0", "CELERY_BROKER_URL", "redis://127.0.0.1:1/0"),
        "DATABASE_URL": ("sqlite:///other.db", "DATABASES['default']['NAME']", "other.db"),
    }
    read = ", ".join(f"settings.{setting}" for _value, setting, _effect in effects.values())
    script = f"import json; from django.conf import settings; print(json.dumps([{read}]))"
    with Install(**{name: value for name, (value, *_) in effects.items()}) as install:
        found = json.loads(install.schocken("shell", "-v0", "-c", script).stdout)
    assert found == [effect for *_, effect in effects.values()]

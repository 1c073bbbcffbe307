from typing import Any

from celery import beat
from django.conf import settings


class Scheduler(beat.Scheduler):  # type: ignore[misc]
    """Keeps no schedule on disk, and touches a file for the health check at least once a minute."""

    def tick(self, *args: Any, **kwargs: Any) -> float:
        seconds_to_sleep: float = super().tick(*args, **kwargs)
        (settings.DATA_DIR / "beat-alive").touch()
        return min(seconds_to_sleep, 60)

from typing import Any

from celery import beat
from django.conf import settings


class Scheduler(beat.Scheduler):  # type: ignore[misc]
    """Keeps no schedule on disk, and touches a file for the health check with each job sent."""

    def apply_async(self, *args: Any, **kwargs: Any) -> Any:
        sent = super().apply_async(*args, **kwargs)
        (settings.DATA_DIR / "beat-alive").touch()
        return sent

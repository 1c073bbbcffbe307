"""The Celery jobs, and what wakes them."""

import logging
import threading
from typing import Any
from uuid import UUID

from celery import shared_task
from django.conf import settings

from clubs.models import Club
from leagues.settlement import services

logger = logging.getLogger(__name__)

# A message that does not get through at once is left to the sweep.
IMPATIENT = {"max_retries": 0, "socket_connect_timeout": 1, "socket_timeout": 1}
_publishers = threading.BoundedSemaphore(32)


@shared_task  # type: ignore[untyped-decorator]
def settle_club(club_id: str) -> None:
    services.settle(UUID(club_id))


@shared_task  # type: ignore[untyped-decorator]
def sweep() -> None:
    """Catch up on lost messages, and on dues that the calendar alone has made due."""
    for club_id in Club.objects.values_list("id", flat=True):
        try:
            services.settle(club_id)
        except Exception:
            logger.exception("Settling club %s failed; the next sweep tries again.", club_id)


def wake_settlement(club_id: UUID, **_signal: Any) -> None:
    """The change is committed by now, so no failure here may reach the request."""
    if not settings.REDIS_URL:
        services.settle_in_process(club_id)
        return
    # On a thread of its own, because no timeout covers looking up a host that has gone.
    if _publishers.acquire(blocking=False):
        threading.Thread(target=_publish, args=[club_id]).start()


def _publish(club_id: UUID) -> None:
    try:
        with settle_club.app.connection_for_write(transport_options=IMPATIENT) as broker:
            producer = settle_club.app.amqp.Producer(broker, auto_declare=False)
            settle_club.apply_async([str(club_id)], producer=producer, retry=False)
    except Exception as failure:
        logger.warning("No worker was woken for club %s; the sweep will: %r", club_id, failure)
    finally:
        _publishers.release()

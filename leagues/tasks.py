"""The Celery jobs, and what wakes them."""

import logging
import threading
from typing import Any
from uuid import UUID

from celery import shared_task
from django.conf import settings

from leagues.settlement import background
from leagues.settlement.pending import clubs_to_settle, should_settle
from leagues.settlement.runner import Outcome, try_turn
from leagues.settlement.services import settle_here

logger = logging.getLogger(__name__)

# A message that does not get through at once is left to the sweep.
IMPATIENT = {"max_retries": 0, "socket_connect_timeout": 1, "socket_timeout": 1}
_publishers = threading.BoundedSemaphore(32)


@shared_task  # type: ignore[untyped-decorator]
def settle_club(club_id: str) -> None:
    """Takes one turn, and queues the next behind the other clubs'."""
    outcome = try_turn(UUID(club_id))
    # A change made during the turn may have woken a worker who found the club taken.
    if outcome is not Outcome.ANOTHER_IS_SETTLING and should_settle(UUID(club_id)):
        _queue(UUID(club_id))


@shared_task  # type: ignore[untyped-decorator]
def sweep() -> None:
    """Catches up on lost messages, failures, upgrades and a new month's dues."""
    for club_id in clubs_to_settle():
        _queue(club_id)


def _queue(club_id: UUID) -> None:
    if settings.REDIS_URL:
        settle_club.delay(str(club_id))
    else:
        settle_here(club_id)


def wake_settlement(club_id: UUID, **_signal: Any) -> None:
    """The change is committed by now, so no failure here may reach the request."""
    if background.is_running():
        background.wake()
    elif not settings.REDIS_URL:
        settle_here(club_id)
    elif _publishers.acquire(blocking=False):
        # On a thread of its own, because no timeout covers looking up a host that has gone.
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

"""The Celery jobs, and what wakes them."""

import logging
from typing import Any
from uuid import UUID

from celery import shared_task
from django.conf import settings

from clubs.models import Club
from leagues import settlement

logger = logging.getLogger(__name__)


@shared_task  # type: ignore[untyped-decorator]
def settle_club(club_id: str) -> None:
    settlement.settle(UUID(club_id))


@shared_task  # type: ignore[untyped-decorator]
def sweep() -> None:
    """Catch up on lost messages, and on dues that the calendar alone has made due."""
    for club_id in Club.objects.values_list("id", flat=True):
        try:
            settlement.settle(club_id)
        except Exception:
            logger.exception("Settling club %s failed; the next sweep tries again.", club_id)


def wake_settlement(club_id: UUID, **_signal: Any) -> None:
    """The change is committed by now, so no failure here may reach the request."""
    if not settings.REDIS_URL:
        settlement.settle_in_process(club_id)
        return
    try:
        settle_club.delay(str(club_id))
    except Exception as failure:
        logger.warning("No worker was woken for club %s; the sweep will: %r", club_id, failure)

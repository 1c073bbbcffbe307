"""The Celery jobs, and what wakes them."""

from typing import Any
from uuid import UUID

from celery import shared_task
from django.conf import settings

from clubs.base.jobs import send_or_drop
from leagues.settlement import background, timer
from leagues.settlement.pending import clubs_to_settle, should_settle
from leagues.settlement.runner import RunResult, try_turn
from leagues.settlement.services import settle_here


@shared_task  # type: ignore[untyped-decorator]
def settle_club(club_id: str) -> None:
    """Takes one turn, and queues the next behind the other clubs'."""
    outcome = try_turn(UUID(club_id))
    # A change made during the turn may have woken a worker who found the club taken.
    if outcome is not RunResult.ANOTHER_IS_SETTLING and should_settle(UUID(club_id)):
        _queue(UUID(club_id))


@shared_task  # type: ignore[untyped-decorator]
def sweep() -> None:
    """Catches up on lost messages, failures, upgrades and a new month's dues."""
    for club_id in clubs_to_settle():
        _queue(club_id)


@shared_task  # type: ignore[untyped-decorator]
def start_timed_jobs() -> None:
    """Start the jobs that are due, such as notices. They run beside the worker's next tasks."""
    timer.start_due_jobs()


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
    else:
        send_or_drop(settle_club, str(club_id))

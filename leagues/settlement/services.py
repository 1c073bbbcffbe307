"""What features ask of the settlement."""

import time
from math import inf
from uuid import UUID

from django.conf import settings
from django.db import connection

from clubs.base.locks import busy, settling
from leagues.settlement import background, pending
from leagues.settlement.runner import RunResult, take_turn, try_turn


def is_settled(club_id: UUID) -> bool:
    return not pending.is_stale(club_id)


def wait_until_settled(club_id: UUID) -> bool:
    """Whether standings and balances are up to date. Only without Redis does it wait, briefly."""
    if is_settled(club_id):
        return True
    if settings.REDIS_URL:
        return False
    if not background.is_running():
        settle_here(club_id)
    elif not connection.in_atomic_block:
        # The first settlement may have begun before the change that the reader expects.
        for _settlement in range(2):
            if not (pending.should_settle(club_id) and background.settle_and_wait(club_id)):
                break
    return is_settled(club_id)


def settle_here(club_id: UUID) -> None:
    """Settle in a process without background threads, such as a command. A failure is logged."""
    while try_turn(club_id) is RunResult.UNFINISHED:
        pass


def settle(club_id: UUID, seconds: float = inf) -> None:
    """Settle now and raise any error. After `seconds`, refuse as busy."""
    deadline = time.monotonic() + seconds
    while (outcome := take_turn(club_id)) is not RunResult.DONE:
        if time.monotonic() > deadline:
            raise busy()
        if outcome is RunResult.ANOTHER_IS_SETTLING:
            time.sleep(0.05)


def rebuild(club_id: UUID) -> None:
    """Derives everything again from the log. The ledger only grows."""
    while True:
        # A settlement that is just finishing would take the rebuild for its own, and end it.
        with settling(club_id) as is_ours:
            if is_ours:
                pending.note_rebuild(club_id)
                break
        time.sleep(0.05)
    settle(club_id)

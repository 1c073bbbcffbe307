"""Does the waiting jobs. One preparer runs for the whole site, which bounds the memory it takes."""

import logging

from clubs.base.locks import preparing_odds
from leagues.luck import counting, store
from leagues.luck.models import ClubLuck, StoredTables

logger = logging.getLogger(__name__)


def work() -> None:
    with preparing_odds() as is_ours:
        while is_ours and (job := _next_job()):
            job.note_attempt()
            try:
                if isinstance(job, StoredTables):
                    store.prepare(job)
                else:
                    counting.take_turn(job)
            except Exception:
                logger.exception("Preparing the odds %s failed; it will be tried again.", job)


def _next_job() -> StoredTables | ClubLuck | None:
    """A table may be waiting for its odds, so those come first, the quickest in front."""
    tables = StoredTables.due().order_by("attempts", "players", "due_at").first()
    return tables or ClubLuck.due().order_by("due_at").first()

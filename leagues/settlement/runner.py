"""One turn of a club's settlement: short, so that a long backlog holds up no other club.

A `Change` row is deleted only after its work is stored. So a settlement that dies leaves its rows
to the next, and a change that arrives meanwhile has a row of its own.
"""

import logging
import time
from collections import defaultdict
from datetime import date, timedelta
from enum import Enum, auto
from uuid import UUID

from django.db import Error, transaction
from django.utils import timezone
from more_itertools import batched

from clubs.base.locks import settling
from clubs.models import Change
from games import rebuilding
from games.models import Game
from leagues.settlement import pending
from leagues.settlement.features import features, version
from leagues.settlement.models import SettlementState
from leagues.settlement.played import games_of

logger = logging.getLogger(__name__)

SECONDS_A_TURN = 0.2
GAMES_AT_ONCE = 40
LONGEST_BACK_OFF = timedelta(minutes=10)


class RunResult(Enum):
    DONE = auto()
    UNFINISHED = auto()
    ANOTHER_IS_SETTLING = auto()
    FAILED = auto()


def take_turn(club_id: UUID) -> RunResult:
    with settling(club_id) as is_ours:
        return _settle(club_id) if is_ours else RunResult.ANOTHER_IS_SETTLING


def try_turn(club_id: UUID) -> RunResult:
    """Take a turn and never raise. After a failure the club is left alone, longer each time."""
    try:
        return take_turn(club_id) if pending.should_settle(club_id) else RunResult.DONE
    except Exception:
        logger.exception("Settling club %s failed; it will be tried again.", club_id)
        _back_off(club_id)
        return RunResult.FAILED


def _settle(club_id: UUID) -> RunResult:
    deadline = time.monotonic() + SECONDS_A_TURN
    state = _state_of(club_id)
    if state.version != version():
        state = pending.note_rebuild(club_id)
    changes = pending.changes_by_day(club_id)
    by_day: dict[date, list[Change]] = defaultdict(list)
    for change in changes:
        if change.days and change.first:
            by_day[change.first].append(change)

    settled: list[Change] = []
    for day in sorted(by_day):
        if settled and time.monotonic() > deadline:
            return _pause(settled)
        _settle_day(club_id, day, replay=state.rebuilding)
        settled += by_day[day]
    return RunResult.DONE if _finish(state, changes) else _pause(settled)


def _pause(settled: list[Change]) -> RunResult:
    # Changed terms are settled last, so their rows stay.
    _delete([change for change in settled if not change.dues])
    Change.objects.filter(id__in=[c.pk for c in settled if c.dues]).update(days=False)
    return RunResult.UNFINISHED


def _settle_day(club_id: UUID, day: date, *, replay: bool) -> None:
    if replay:
        of_day = Game.with_tournaments.filter(evening__club_id=club_id, evening__date=day)
        for ids in batched(of_day.values_list("id", flat=True), GAMES_AT_ONCE):
            for game_id in dict(rebuilding.differences(ids)):
                rebuilding.rebuild(game_id)
    games = games_of(club_id, day)
    for feature in features():
        feature.settle_day(club_id, day, games)


def _finish(state: SettlementState, changes: list[Change]) -> bool:
    """Settle what spans days. Return False if a feature needs another turn."""
    is_due = state.due_at is not None and state.due_at <= timezone.now()
    terms_changed = is_due or any(change.dues for change in changes)
    stored = SettlementState.objects.filter(club_id=state.club_id)
    for feature in features():
        if feature.settle_club(
            state.club_id, terms_changed=terms_changed, rebuilding=state.rebuilding
        ):
            return False
    due = [feature.next_due(state.club_id) for feature in features()] if terms_changed else []
    with transaction.atomic():
        _delete(changes)
        if terms_changed:
            stored.update(due_at=min(filter(None, due), default=None))
        if state.rebuilding:
            stored.update(rebuilding=False)
        if state.failures:
            stored.update(failures=0, retry_at=None)
    return True


def _delete(changes: list[Change]) -> None:
    for ids in batched((change.pk for change in changes), 500):
        Change.objects.filter(id__in=ids).delete()


def _state_of(club_id: UUID) -> SettlementState:
    return SettlementState.objects.get_or_create(club_id=club_id, defaults={"version": version()})[
        0
    ]


def _back_off(club_id: UUID) -> None:
    try:
        failures = _state_of(club_id).failures + 1
        pause = min(timedelta(seconds=2 ** min(failures, 20)), LONGEST_BACK_OFF)
        retry_at = timezone.now() + pause
        SettlementState.objects.filter(club_id=club_id).update(failures=failures, retry_at=retry_at)
    except Error:
        logger.warning("The database is away, so club %s is left to the sweep.", club_id)

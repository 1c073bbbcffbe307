"""Sends the stored notices that are due. No transaction is open while a server is waited for."""

import logging
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

from django.conf import settings
from django.db import connections
from django.db.models import F, QuerySet
from django.utils import timezone, translation

from clubs.auth.devices import devices_of
from leagues.notices import mail, push
from leagues.notices.failures import NotSent, Rejected, Unreachable
from leagues.notices.kinds import TELLERS
from leagues.notices.models import Channel, Choice, Notice, NoticeKind
from leagues.notices.watching import members_of
from leagues.settlement.services import is_settled

logger = logging.getLogger(__name__)

State = Notice.State
SERVERS_AT_ONCE = 4
# Then the other servers' new notices have their turn.
TURN = timedelta(seconds=10)
# Each wait is four times the one before, so the last try is about a day after the first.
FIRST_WAIT, MOST_TRIES = timedelta(seconds=15), 8
# No try takes this long, so the process of one that has not ended by then was killed.
LONGEST_TRY = timedelta(minutes=10)


def due() -> QuerySet[Notice]:
    return Notice.objects.filter(state__in=Notice.UNSENT, due_at__lte=timezone.now())


def send_due() -> None:
    """Each server has a thread, so one that hangs keeps the others waiting for one timeout only."""
    hosts = list(due().order_by().values_list("host", flat=True).distinct())
    with ThreadPoolExecutor(SERVERS_AT_ONCE, "notices") as threads:
        list(threads.map(_send_on_thread, hosts))


def _send_on_thread(host: str) -> None:
    try:
        send_to(host)
    finally:
        connections.close_all()


def send_to(host: str) -> None:
    """Send the notices of one push service, or with no host those by mail."""
    until = timezone.now() + TURN
    waiting = due().filter(host=host).order_by("due_at")
    while timezone.now() < until and (notice := waiting.first()):
        # Of several processes, the one whose update finds the row still due gets it.
        row, again_at = waiting.filter(pk=notice.pk), timezone.now() + LONGEST_TRY
        if notice.tries >= MOST_TRIES:
            row.update(state=State.FAILED, failure="process ended")
        elif row.update(state=State.SENDING, tries=F("tries") + 1, due_at=again_at):
            failure = _try(Notice.objects.filter(pk=notice.pk))
            if isinstance(failure, Unreachable):
                return


def _try(row: QuerySet[Notice]) -> NotSent | None:
    notice = row.select_related("club", "user", "subscription").first()
    if notice is None:
        return None
    try:
        with translation.override(notice.language), timezone.override(notice.club.zone):
            state = _send(notice)
    except NotSent as error:
        failure = error
    except Exception as error:
        logger.exception("Notice %s could not be made.", notice.pk)
        failure = NotSent(type(error).__name__)
    else:
        row.update(state=state)
        return None
    logger.warning("Notice %s to %s failed: %s", notice.pk, notice.host or "mail", failure.reason)
    wait = max(FIRST_WAIT * 4 ** (notice.tries - 1), timedelta(seconds=failure.wait))
    again_at = timezone.now() + wait
    is_over = isinstance(failure, Rejected) or notice.tries >= MOST_TRIES
    state = State.FAILED if is_over or again_at >= notice.expires_at else State.WAITING
    row.update(state=state, failure=failure.reason[:60], due_at=again_at)
    return failure


def _send(notice: Notice) -> str:
    """Check receiver and cause again, because the notice may have waited, and send it."""
    member = members_of(notice.club, [notice.user_id]).get(notice.user_id)
    if not (member and _is_wanted(notice) and _has_address(notice)):
        return State.DROPPED
    teller = TELLERS[notice.kind]
    # A payment that is still being booked may have cleared the debt.
    if teller.NEEDS_SETTLEMENT and not is_settled(notice.club_id):
        raise NotSent("not settled yet")
    message = teller.message(notice.club, member.player, notice.cause)
    if message is None:
        return State.DROPPED
    if notice.subscription:
        push.send(notice, notice.subscription, message)
    else:
        mail.send(notice, message)
    return State.SENT


def _is_wanted(notice: Notice) -> bool:
    club = notice.club
    choices = Choice.objects.filter(club=club, user=notice.user, channel=notice.channel)
    is_chosen = notice.kind == NoticeKind.TRIAL or choices.filter(kind=notice.kind).exists()
    return is_chosen and club.notices and not club.suspended and timezone.now() < notice.expires_at


def _has_address(notice: Notice) -> bool:
    """A browser that has signed out, or was signed out, loses its subscription."""
    if notice.channel == Channel.MAIL:
        return bool(settings.SENDS_MAIL and notice.user.email)
    if notice.subscription is None:
        return False
    if notice.subscription.device in {device.id for device in devices_of(notice.user)}:
        return True
    notice.subscription.delete()
    return False

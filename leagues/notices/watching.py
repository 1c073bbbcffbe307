"""Turns causes into stored notices. It only reads the club, so no write waits for it."""

import logging
from collections.abc import Collection, Iterator
from datetime import timedelta
from typing import Any
from uuid import UUID

from django.conf import settings
from django.utils import timezone

from clubs.auth.invitations import digest_of
from clubs.models import Club, Membership, User
from leagues.notices import push
from leagues.notices.kinds import TELLERS
from leagues.notices.kinds.base import Cause
from leagues.notices.models import Channel, Choice, Notice, PushSubscription, Watch
from leagues.settlement.services import is_settled

logger = logging.getLogger(__name__)

LOOK_EVERY, KEPT_FOR = timedelta(minutes=10), timedelta(days=90)
CLUBS_AT_ONCE = 100


def look_soon_after(instance: Any, **signal: Any) -> None:
    if instance.club.notices:
        look_soon(instance.club_id)


def look_soon(club_id: UUID) -> None:
    Watch.objects.filter(club=club_id).update(look_at=timezone.now())


def look_at_clubs() -> None:
    """A club that fails holds up no other."""
    now = timezone.now()
    due = Watch.objects.filter(look_at__lte=now)
    for club_id in list(due.order_by("look_at").values_list("club", flat=True)[:CLUBS_AT_ONCE]):
        # Of several processes, one gets it.
        if due.filter(club=club_id).update(look_at=now + LOOK_EVERY):
            try:
                _look_at(Watch.objects.select_related("club").get(club=club_id))
            except Exception:
                logger.exception("Looking for notices of club %s failed.", club_id)


def _look_at(watch: Watch) -> None:
    club = watch.club
    Notice.objects.filter(club=club, created_at__lt=timezone.now() - KEPT_FOR).delete()
    is_on = club.notices and not club.suspended
    choices = list(Choice.objects.filter(club=club)) if is_on else []
    state = Notice.State.DROPPED if watch.restored else Notice.State.WAITING
    kinds = {choice.kind for choice in choices}
    put_off = {kind for kind in kinds if TELLERS[kind].NEEDS_SETTLEMENT}
    if put_off and is_settled(club.pk):
        put_off = set()
    for kind in kinds - put_off:
        if causes := list(TELLERS[kind].causes(club)):
            store(club, kind, causes, [each for each in choices if each.kind == kind], state)
    if put_off:
        look_soon(club.pk)
    elif watch.restored:
        Watch.objects.filter(club=club).update(restored=False)


def members_of(club: Club, user_ids: Collection[UUID]) -> dict[UUID, Membership]:
    """Return those of these users who have access. A superuser needs no stored membership."""
    users = User.objects.filter(pk__in=user_ids, is_active=True)
    stored = club.memberships.filter(user__in=users).select_related("user", "player")
    operators = [Membership(club=club, user=user) for user in users.filter(is_superuser=True)]
    return {member.user_id: member for member in [*operators, *stored]}


def store(club: Club, kind: str, causes: list[Cause], choices: list[Choice], state: str) -> int:
    """Store a notice for each mailbox and browser that lacks one for the cause. Count them."""
    members = members_of(club, {choice.user_id for choice in choices})
    browsers = list(PushSubscription.objects.filter(club=club))
    stored = Notice.objects.filter(club=club, kind=kind, cause__in=[cause.key for cause in causes])
    known = set(stored.values_list("cause", "user", "digest"))
    new = [
        notice
        for choice in choices
        for cause in causes
        if choice.user_id in members and cause.concerns(members[choice.user_id])
        for notice in _notices(kind, cause, choice, members[choice.user_id], browsers)
        if (notice.cause, notice.user_id, notice.digest) not in known
    ]
    for notice in new:
        notice.state = state
    Notice.objects.bulk_create(new, batch_size=200, ignore_conflicts=True)
    return len(new)


def _notices(
    kind: str, cause: Cause, choice: Choice, member: Membership, browsers: list[PushSubscription]
) -> Iterator[Notice]:
    def is_news_to(row: Choice | PushSubscription) -> bool:
        return cause.happened_at is None or row.created_at <= cause.happened_at

    def notice(**way: Any) -> Notice:
        whose = {"club_id": choice.club_id, "user_id": choice.user_id, "language": choice.language}
        what = {"kind": kind, "cause": cause.key, "expires_at": cause.expires_at}
        when = dict.fromkeys(["created_at", "due_at"], timezone.now())
        return Notice(channel=choice.channel, **whose, **what, **when, **way)

    if not is_news_to(choice):
        return
    if choice.channel == Channel.MAIL and settings.SENDS_MAIL and member.user.email:
        yield notice()
    for browser in browsers if choice.channel == Channel.PUSH else ():
        if browser.user_id == choice.user_id and is_news_to(browser):
            host = push.listed_host(browser.endpoint) or ""
            yield notice(subscription=browser, digest=digest_of(browser.endpoint), host=host)

"""What a member wants to be told, and where."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import timedelta
from uuid import UUID, uuid4

from django.conf import settings
from django.db import transaction
from django.utils import timezone
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from clubs.auth.devices import devices_of
from clubs.auth.limits import Limit
from clubs.base.access import require
from clubs.base.features import require_switched_on
from clubs.base.locks import lock_club
from clubs.base.refusals import Conflict, Invalid
from clubs.models import Club, Role, User
from leagues.notices import push, watching
from leagues.notices.kinds.base import Cause
from leagues.notices.models import (
    CHOOSABLE,
    Channel,
    Choice,
    Notice,
    NoticeKind,
    PushSubscription,
    Watch,
)

MOST_BROWSERS = 10
TRIAL_LASTS = timedelta(minutes=30)


@dataclass(frozen=True)
class Chosen:
    push: list[str]
    mail: list[str]
    language: str


def chosen_by(user: User, club: Club) -> Chosen:
    choices = list(Choice.objects.filter(user=user, club=club))
    pairs = {(choice.kind, choice.channel) for choice in choices}
    by = {way: [kind.value for kind in CHOOSABLE if (kind, way) in pairs] for way in Channel}
    return Chosen(
        by[Channel.PUSH], by[Channel.MAIL], choices[0].language if choices else get_language()
    )


def can_get_mail(user: User) -> bool:
    """An address is stored only once it is confirmed."""
    return bool(settings.SENDS_MAIL and user.email)


@transaction.atomic
def choose(
    user: User,
    club: Club,
    *,
    push: Collection[str] | None = None,
    mail: Collection[str] | None = None,
    language: str | None = None,
) -> None:
    """Store the user's choices. An argument that is None stays as it was."""
    _require_member(user, club)
    before, own = chosen_by(user, club), Choice.objects.filter(user=user, club=club)
    if set(mail or ()) - set(before.mail) and not can_get_mail(user):
        if not settings.SENDS_MAIL:
            raise Conflict("no_mail", _("This site sends no mail."), "mail")
        raise Conflict("no_address", _("Add an e-mail address to your account first."), "mail")
    for channel, kinds, had in [
        (Channel.PUSH, push, before.push),
        (Channel.MAIL, mail, before.mail),
    ]:
        if kinds is not None:
            own.filter(channel=channel).exclude(kind__in=kinds).delete()
            Choice.objects.bulk_create(
                Choice(user=user, club=club, channel=channel, kind=kind, created_at=timezone.now())
                for kind in set(kinds) - set(had)
            )
    own.update(language=language or before.language)
    Watch.objects.update_or_create(club=club, defaults={"look_at": timezone.now()})


@transaction.atomic
def subscribe(user: User, club: Club, device: UUID, endpoint: str, p256dh: str, auth: str) -> None:
    """A browser has one subscription. It is for whoever is signed in there."""
    _require_member(user, club)
    if not push.listed_host(endpoint):
        detail = _("This site sends only to the push services that its operator has listed.")
        raise Invalid("unknown_push_service", detail, "endpoint")
    if not push.are_keys(p256dh, auth):
        raise Invalid("invalid", _("These are not the keys of a push subscription."), "keys")
    rows = PushSubscription.objects.filter(club=club)
    rows.filter(endpoint=endpoint).exclude(user=user).delete()
    others = rows.filter(user=user).exclude(endpoint=endpoint)
    still_in = {each.id for each in devices_of(user)} - {device}
    others.exclude(device__in=still_in).delete()
    if others.count() >= MOST_BROWSERS:
        detail = _("Push goes to at most %(most)s devices. Sign one out first.")
        raise Conflict("too_many_subscriptions", detail % {"most": MOST_BROWSERS})
    fields = {"device": device, "p256dh": p256dh, "auth": auth}
    new = {**fields, "created_at": timezone.now()}
    _row, is_new = rows.update_or_create(fields, new, club=club, user=user, endpoint=endpoint)
    if is_new:
        watching.look_soon(club.pk)


def is_subscribed(user: User, club: Club, device: UUID) -> bool:
    return PushSubscription.objects.filter(user=user, club=club, device=device).exists()


def end_subscription(user: User, club: Club, device: UUID) -> None:
    PushSubscription.objects.filter(user=user, club=club, device=device).delete()


@transaction.atomic
def send_trial(user: User, club: Club) -> int:
    """Queue a trial for each browser, and a mail if any is chosen. Return how many."""
    _require_member(user, club)
    limit = Limit(f"trial notices for {user.pk}", 5)
    limit.check()
    limit.count()
    chosen = chosen_by(user, club)
    channels = [Channel.PUSH, Channel.MAIL] if chosen.mail else [Channel.PUSH]
    ways = [
        Choice(user=user, club=club, channel=each, language=chosen.language) for each in channels
    ]
    cause = Cause(uuid4().hex, timezone.now() + TRIAL_LASTS)
    Watch.objects.get_or_create(club=club)
    return watching.store(club, NoticeKind.TRIAL, [cause], ways, Notice.State.WAITING)


def _require_member(user: User, club: Club) -> None:
    require(user, club.pk, Role.MEMBER)
    require_switched_on(club, "notices")
    lock_club(club.pk)

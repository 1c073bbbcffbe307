"""Limits on signing in and joining. Only failures count, so a pub on one address stays open."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta
from ipaddress import IPv6Address, IPv6Network

from django.conf import settings
from django.db import transaction
from django.http import HttpRequest
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _

from clubs.base.locks import lock_limit
from clubs.base.refusals import TooMany
from clubs.models import Attempt

WINDOW, LONGEST_WINDOW = timedelta(minutes=15), timedelta(days=1)


@dataclass(frozen=True)
class Limit:
    subject: str
    most: int
    window: timedelta = WINDOW

    @property
    def key(self) -> str:
        return salted_hmac("limit", ascii(self.subject), algorithm="sha256").hexdigest()

    def check(self) -> None:
        now = timezone.now()
        recent = Attempt.objects.filter(key=self.key, at__gt=now - self.window).order_by("-at")
        for attempt in recent[self.most - 1 : self.most]:
            seconds = int((attempt.at + self.window - now).total_seconds()) + 1
            detail = _("Too many tries. Wait %(minutes)s min.") % {"minutes": seconds // 60 + 1}
            raise TooMany("throttled", detail, seconds)

    @transaction.atomic
    def take(self) -> Attempt:
        """Check and count as one step, so that requests which come at once cannot all pass."""
        lock_limit(self.key)
        self.check()
        return self.count()

    def count(self) -> Attempt:
        forget_old_attempts()
        return Attempt.objects.create(key=self.key)


def forget_old_attempts() -> None:
    Attempt.objects.filter(at__lt=timezone.now() - LONGEST_WINDOW).delete()


def address_of(request: HttpRequest) -> str:
    """One line in IPv6 has a whole /64 of addresses, which count as one."""
    address = _sender(request)
    with suppress(ValueError):
        six = IPv6Address(address)
        return str(six.ipv4_mapped or IPv6Network((int(six), 64), strict=False))
    return address


def _sender(request: HttpRequest) -> str:
    """Believes X-Forwarded-For only as far as our own proxies wrote it."""
    forwarded = [part.strip() for part in request.headers.get("X-Forwarded-For", "").split(",")]
    if 0 < settings.PROXIES <= len(forwarded) and forwarded[-settings.PROXIES]:
        return forwarded[-settings.PROXIES]
    return str(request.META.get("REMOTE_ADDR", ""))

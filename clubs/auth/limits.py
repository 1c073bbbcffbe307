"""Limits on signing in and joining. Only failures count, so a pub on one address stays open."""

import hashlib
from dataclasses import dataclass
from datetime import timedelta

from django.conf import settings
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext as _

from clubs.base.refusals import TooMany
from clubs.models import Attempt

WINDOW = timedelta(minutes=15)


@dataclass(frozen=True)
class Limit:
    subject: str
    most: int

    @property
    def key(self) -> str:
        return hashlib.sha256(ascii(self.subject).encode()).hexdigest()

    def check(self) -> None:
        now = timezone.now()
        recent = Attempt.objects.filter(key=self.key, at__gt=now - WINDOW).order_by("-at")
        for attempt in recent[self.most - 1 : self.most]:
            seconds = int((attempt.at + WINDOW - now).total_seconds()) + 1
            detail = _("Too many tries. Wait %(minutes)s min.") % {"minutes": seconds // 60 + 1}
            raise TooMany("throttled", detail, seconds)

    def count(self) -> Attempt:
        Attempt.objects.filter(at__lt=timezone.now() - WINDOW).delete()
        return Attempt.objects.create(key=self.key)


def address_of(request: HttpRequest) -> str:
    """Believes X-Forwarded-For only as far as our own proxies wrote it."""
    forwarded = [part.strip() for part in request.headers.get("X-Forwarded-For", "").split(",")]
    if 0 < settings.PROXIES <= len(forwarded) and forwarded[-settings.PROXIES]:
        return forwarded[-settings.PROXIES]
    return str(request.META.get("REMOTE_ADDR", ""))

"""Sessions and tokens last as long as they are used, and 400 days beyond."""

from contextlib import suppress
from datetime import datetime, timedelta
from typing import Any

from django.conf import settings
from django.db import DatabaseError
from django.db.models import QuerySet
from django.utils import timezone

# A sign-in is renewed once an evening, so that rolls and polls hardly ever wait for a write.
RENEW_AFTER = timedelta(hours=6)


def last_use(expiry: datetime) -> datetime:
    """Work the last use out from the expiry. It may be early by up to `RENEW_AFTER`."""
    return expiry - settings.SIGNED_IN_FOR


def is_due(expiry: datetime) -> bool:
    return last_use(expiry) < timezone.now() - RENEW_AFTER


def renew(row: QuerySet[Any], field: str) -> bool:
    # On a full disk reading goes on, and a later request renews.
    with suppress(DatabaseError):
        return bool(row.update(**{field: timezone.now() + settings.SIGNED_IN_FOR}))
    return False

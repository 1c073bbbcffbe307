"""Sessions and tokens last as long as they are used, and at least a year beyond."""

from contextlib import suppress
from datetime import datetime, timedelta
from typing import Any

from django.conf import settings
from django.db import DatabaseError
from django.db.models import QuerySet
from django.utils import timezone

# So seldom that rolls and polls hardly ever pay for the write.
RENEW_AFTER = timedelta(days=30)


def is_due(expiry: datetime) -> bool:
    return expiry < timezone.now() + settings.SIGNED_IN_FOR - RENEW_AFTER


def renew(row: QuerySet[Any], field: str) -> bool:
    # On a full disk reading goes on, and a later request renews.
    with suppress(DatabaseError):
        return bool(row.update(**{field: timezone.now() + settings.SIGNED_IN_FOR}))
    return False

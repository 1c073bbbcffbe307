"""Backups share the machine's fate, so an owner is reminded to keep an archive elsewhere."""

from contextlib import suppress
from datetime import datetime, timedelta
from typing import Any
from uuid import UUID

from django.db import OperationalError
from django.utils import timezone

from clubs.models import Club
from schocken_site.hosting.models import LastCopy

REMIND_AFTER = timedelta(days=60)


def note_copy(club_id: UUID, **signal: Any) -> None:
    # With a full disk the download matters all the more.
    with suppress(OperationalError):
        LastCopy.objects.update_or_create(club_id=club_id, defaults={"at": timezone.now()})


def last_copy_at(club: Club) -> datetime | None:
    return LastCopy.objects.filter(club=club).values_list("at", flat=True).first()


def is_copy_due(club: Club) -> bool:
    long_ago = timezone.now() - REMIND_AFTER
    return club.created_at < long_ago and (last_copy_at(club) or club.created_at) < long_ago

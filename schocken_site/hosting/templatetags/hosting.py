"""What an owner is told about backups."""

from typing import Any

from django import template
from django.conf import settings
from django.utils import timezone

from clubs.models import Club
from schocken_site.hosting import copies
from schocken_site.serving.nightly import OVERDUE, last_backup_at

register = template.Library()
register.filter(copies.is_copy_due)


@register.simple_tag
def backups_of(club: Club) -> dict[str, Any]:
    last = last_backup_at()
    return {
        "last": last,
        "is_overdue": last is None or timezone.now() - last > OVERDUE,
        "folder": settings.BACKUP_DIR,
        "last_copy": copies.last_copy_at(club),
    }

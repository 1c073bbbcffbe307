from typing import TypeVar

from django.db.models import QuerySet
from django.utils import timezone

from clubs.models import User
from leagues.money.models.tariffs import Withdrawable

W = TypeVar("W", bound=Withdrawable)


def withdraw(user: User | None, rows: QuerySet[W]) -> bool:
    """Take these rows back, and return whether any was still in force."""
    return bool(
        rows.filter(withdrawn_at=None).update(withdrawn_at=timezone.now(), withdrawn_by=user)
    )

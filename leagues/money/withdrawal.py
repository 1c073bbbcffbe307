"""Tariffs, fines and closings are taken back in one way."""

from django.db.models import QuerySet
from django.utils import timezone

from clubs.models import User
from leagues.money.models import Closing, Fine, Tariff


def withdraw(user: User | None, rows: QuerySet[Tariff | Fine | Closing]) -> bool:
    """Whether any was still in force. Doing it again changes nothing."""
    return bool(
        rows.filter(withdrawn_at=None).update(withdrawn_at=timezone.now(), withdrawn_by=user)
    )

"""Rows that a user keeps in a club, such as a calendar link. They last as long as the access."""

from typing import Any
from uuid import UUID

from django.db.models import Model

from clubs.models import User

_models: list[type[Model]] = []


def keep_personal(*models: type[Model]) -> None:
    """Register models, each with the fields `user` and `club`."""
    _models.extend(models)


def erase_personal(user: User, **where: Any) -> None:
    for model in _models:
        model._default_manager.filter(user=user, **where).delete()


def hand_over_personal(device: User, account: User, club_id: UUID) -> None:
    """Give the account the device's rows of each model in which it has none of its own."""
    for model in _models:
        rows = model._default_manager.filter(club=club_id)
        if not rows.filter(user=account).exists():
            rows.filter(user=device).update(user=account)

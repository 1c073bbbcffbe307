"""Phones send again when an answer is lost, and people tap twice. A repeat stores nothing new."""

from collections.abc import Callable
from contextlib import nullcontext
from typing import TypeVar
from uuid import UUID

from django.db import IntegrityError, transaction
from django.db.models import Model

from clubs.base.refusals import Refused, id_reused

T = TypeVar("T")
M = TypeVar("M", bound=Model)


def stored_before(model: type[M], id: UUID, **same: object) -> M | None:
    """Find the row with a client's id. Refuse if it differs in any of the fields `same`."""
    row = model._base_manager.filter(pk=id).first()
    if row and any(getattr(row, name) != value for name, value in same.items()):
        raise id_reused()
    return row


def store_once(
    find: Callable[[], T | None], store: Callable[[], T], *, atomic: bool = True
) -> tuple[T, bool]:
    """Return the row and whether this call stored it. `find` looks for an earlier sending's.

    A `store` that opens its own transactions passes `atomic=False`.
    """
    if (earlier := find()) is not None:
        return earlier, False
    try:
        with transaction.atomic() if atomic else nullcontext():
            return store(), True
    except (IntegrityError, Refused):
        # The same request may have overtaken this one.
        if (earlier := find()) is not None:
            return earlier, False
        raise

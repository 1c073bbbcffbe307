"""Phones send again when an answer is lost, and people tap twice. A repeat stores nothing new."""

from collections.abc import Callable
from typing import TypeVar

from django.db import IntegrityError, transaction

from clubs.base.refusals import Refused

T = TypeVar("T")


def store_once(find: Callable[[], T | None], store: Callable[[], T]) -> tuple[T, bool]:
    """Return the row and whether this call stored it. `find` looks for an earlier sending's."""
    if (earlier := find()) is not None:
        return earlier, False
    try:
        with transaction.atomic():
            return store(), True
    except (IntegrityError, Refused):
        # The same request may have overtaken this one.
        if (earlier := find()) is not None:
            return earlier, False
        raise

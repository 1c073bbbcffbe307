"""How an app says what a club's archive holds of it.

Its `archive.py` lists `TABLES`, in an order in which they can be restored. What it leaves out it
names under `CREDENTIALS` or `DERIVED`; a test fails for a model or field that is named nowhere.
Names of tables and fields are the archive's format: old archives must stay readable.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any
from uuid import UUID

from django.db.models import Model, QuerySet
from django.dispatch import Signal

CREATED = "id fingerprint created_at"

# It is sent with club_id, when an archive has been written for a download.
downloaded = Signal()


@dataclass(frozen=True)
class ArchivedTable:
    name: str
    model: type[Model]
    names: str
    club_path: str = "club"
    # Rows that the database numbers are numbered anew in this order.
    order: tuple[str, ...] = ("pk",)
    # For rows that are not simply inserted. It is given the club's id and the unsaved rows.
    restore: Callable[[UUID, Iterable[Any]], None] | None = None
    # For a long table: `restore` takes a short transaction for each piece, so others can write.
    in_pieces: bool = False

    @property
    def fields(self) -> list[str]:
        return self.names.split()

    @cached_property
    def model_fields(self) -> dict[str, Any]:
        return {name: self.model._meta.get_field(name) for name in self.fields}

    def rows(self, club_id: UUID) -> QuerySet[Any]:
        return self.model._base_manager.filter(**{self.club_path: club_id})

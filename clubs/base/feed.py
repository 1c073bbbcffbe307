"""How an app joins the change feed: its `feed.py` lists `KINDS`.

The database lists the changes by triggers that are made from this, so no write can slip past.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from django.db.models import Model, Q, QuerySet

from clubs.models import Change, Role


@dataclass(frozen=True)
class Source:
    """A write to `model` lists the objects whose `lookup` equals the written row's `key`."""

    model: type[Model]
    lookup: str
    key: str
    events: tuple[str, ...] = ("INSERT", "UPDATE", "DELETE")
    # An update counts only if it changes one of these. Without any, every update does.
    fields: tuple[str, ...] = ()
    # An update that sets only these runs no trigger.
    quiet: tuple[str, ...] = ()
    # What the written row's own columns must be like.
    when: Q = field(default_factory=Q)
    # Narrows the objects that are listed.
    only: Q = field(default_factory=Q)


def child(model: type[Model], key: str, **options: Any) -> Source:
    """Watch the rows that are shown as part of the object, and point to it by `key`."""
    return Source(model, "pk", key, **options)


def parent(model: type[Model], lookup: str, *fields: str) -> Source:
    """Watch the `fields` that the object shows of the row that it points to by `lookup`."""
    return Source(model, lookup, "pk", ("UPDATE",), fields)


def settlement(club: str, **options: Any) -> Source:
    """Watch for the end of each settlement in the club that this look-up points to."""
    return Source(Change, club, "club", ("DELETE",), when=Q(days=True) | Q(dues=True), **options)


@dataclass(frozen=True, eq=False)
class FeedKind:
    name: str
    # Where a client fetches it, such as `fines/{id}/`.
    route: str
    model: type[Model]
    club_path: str = "club"
    sources: Sequence[Source] = ()
    # Which of the model's rows are of this kind. That never changes for a row.
    among: Q = field(default_factory=Q)
    # Which of them its list shows. Any other is listed as removed.
    shown: Q = field(default_factory=Q)
    reader: Role = Role.MEMBER
    # For what only one user may read: the look-up of that user.
    user_path: str = ""
    # The club's flag without which it is not listed.
    switch: str = ""
    # The field that is its id in the API. It holds a UUID.
    id_field: str = "pk"
    # An update that sets only these fields of its own row is not listed.
    quiet: tuple[str, ...] = ()
    # Figures of the settlement: they are held back until the club is up to date.
    settled: bool = False

    def rows(self) -> QuerySet[Any]:
        return self.model._base_manager.filter(self.among).order_by()

    def of_club(self, name: str) -> str:
        """Return the look-up of one of the club's fields."""
        return name if self.club_path == "id" else f"{self.club_path}__{name}"

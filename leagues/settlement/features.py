"""All that the settlement knows of a feature: an app's `derived.py` fits `Feature`."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from datetime import date, datetime
from functools import cache
from typing import Protocol, cast
from uuid import UUID

from django.db import transaction

from clubs.base.features import feature_modules
from clubs.base.locks import lock_books_alone
from games import rows
from leagues.settlement.played import PlayedGame


class Feature(Protocol):
    """Each function is harmless to repeat, and writes only inside `writing`."""

    NAME: str
    # When it differs from the stored one, every club's derived data is rebuilt.
    VERSION: str

    def days(self, club_id: UUID, first: date, last: date, player: UUID | None) -> Iterable[date]:
        """The days on which it has rows of its own; with a player, rows that depend on them."""

    def settle_day(self, club_id: UUID, day: date, games: Sequence[PlayedGame]) -> None: ...

    def settle_club(self, club_id: UUID, *, terms_changed: bool, rebuilding: bool) -> bool | None:
        """After the days. Terms are people, prices and the calendar. True asks for another turn."""

    def next_due(self, club_id: UUID) -> datetime | None:
        """After `settle_club`: when it will have work although nothing has changed."""

    def differences(self, club_id: UUID) -> Iterable[str]:
        """Where what it has stored is not what it would derive."""


@cache
def features() -> list[Feature]:
    return cast(list[Feature], feature_modules("derived"))


def version() -> str:
    return " ".join([str(rows.VERSION), *(feature.VERSION for feature in features())])


@contextmanager
def writing(club_id: UUID) -> Iterator[None]:
    """Work things out before this. On SQLite every other writer waits while it lasts."""
    with transaction.atomic():
        lock_books_alone(club_id)
        yield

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
        """List the days on which the feature has rows, or only rows that depend on `player`."""

    def settle_day(self, club_id: UUID, day: date, games: Sequence[PlayedGame]) -> None: ...

    def settle_club(self, club_id: UUID, *, terms_changed: bool, rebuilding: bool) -> bool | None:
        """Settle what spans days, once each day is done. Return True to ask for another turn.

        `terms_changed` says that people, prices or the calendar have changed.
        """

    def next_due(self, club_id: UUID) -> datetime | None:
        """Say when the feature will next have work although nothing has changed."""

    def differences(self, club_id: UUID) -> Iterable[str]:
        """Describe where the stored rows differ from what the feature would derive now."""


@cache
def features() -> list[Feature]:
    return cast(list[Feature], feature_modules("derived"))


def version() -> str:
    return " ".join([str(rows.VERSION), *(feature.VERSION for feature in features())])


@contextmanager
def writing(club_id: UUID) -> Iterator[None]:
    """Lock the club's books to write. Keep it short: on SQLite every other writer waits."""
    with transaction.atomic():
        lock_books_alone(club_id)
        yield

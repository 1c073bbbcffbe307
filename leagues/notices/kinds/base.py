from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import date, datetime, time
from typing import Protocol

from segno import QRCode

from clubs.models import Club, Membership, Player

# What happens at night is told at this hour.
MORNING = time(10)


@dataclass(frozen=True)
class Cause:
    """Something to tell. Nobody is told of one `key` twice."""

    key: str
    expires_at: datetime
    # Only those who had chosen its kind by then are told. None: it is news as long as it lasts.
    happened_at: datetime | None = None
    concerns: Callable[[Membership], bool] = lambda member: True


@dataclass(frozen=True)
class Message:
    title: str
    lines: list[str]
    # The page that it opens, below the club's own.
    page: str
    bank_code: QRCode | None = None


class Teller(Protocol):
    """A module for one kind of notice."""

    # Whether it reads what the settlement derives.
    NEEDS_SETTLEMENT: bool

    def causes(self, club: Club) -> Iterable[Cause]: ...

    def message(self, club: Club, player: Player | None, key: str) -> Message | None:
        """Write the notice in the active language, or return None if nothing is left to tell."""


def morning_of(day: date, club: Club) -> datetime:
    return datetime.combine(day, MORNING, club.zone)

"""The all-time records and milestones that an evening has brought."""

from dataclasses import dataclass
from datetime import date
from typing import Literal
from uuid import UUID

from clubs.models import Club
from leagues.seasons.people import people
from leagues.seasons.services.records import Record, counted_names, milestones, notable_records
from leagues.seasons.services.tables import stored_totals

# Whoever never misses an evening would break this record every time.
NO_NEWS = {"attendance_streak"}


@dataclass
class Highlight:
    """Without a `player` it is the whole club's, and `name` is the club's.

    `key` stays the same all evening, so a new key is what the last game has just brought.
    """

    key: str
    kind: Literal["record", "milestone"]
    player: UUID | None
    name: str
    text: str
    is_money: bool


def highlights_on(club: Club, day: date) -> list[Highlight]:
    """Read what this date brought from the stored totals, as far as it has not been passed."""
    totals, who = stored_totals(club.pk, None), people(club.pk)
    found = []
    if totals.early_until and totals.last_day and totals.early_until < day <= totals.last_day:
        for record in notable_records(club, totals, who, counted_names(club, totals)):
            if record.on == day and record.key not in NO_NEWS:
                found += _of_record(club, record)
    for one in milestones(club, totals, who):
        if one.on == day:
            key = f"milestone:{one.key}:{one.player}"
            found.append(Highlight(key, "milestone", one.player, one.name, one.label, False))
    return found


def _of_record(club: Club, record: Record) -> list[Highlight]:
    setters: list[tuple[UUID | None, str]] = [
        (holder.player, holder.name) for holder in record.holders if holder.first_on == record.on
    ]
    text = f"{record.label}: {record.written}"
    return [
        Highlight(f"record:{record.key}:{player}", "record", player, name, text, bool(record.unit))
        for player, name in setters or [(None, club.name)]
    ]

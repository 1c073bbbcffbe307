"""A season's log, with its authors as the club knows them."""

from dataclasses import dataclass
from datetime import datetime

from clubs.base.access import user_names
from leagues.seasons.models import Season, SeasonEvent


@dataclass
class LogLine:
    at: datetime
    action: SeasonEvent.Action
    by: str | None  # None: the operator at the command line
    note: str


def log_of(season: Season) -> list[LogLine]:
    events = list(season.log.all())
    names = user_names(season.club_id, [event.author_id for event in events])
    return [
        LogLine(
            at=event.at,
            action=SeasonEvent.Action(event.action),
            by=names[event.author_id] if event.author_id else None,
            note=event.note,
        )
        for event in events
    ]

"""Free text that names a player, in any table of a club's archive."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from clubs.base.archive import Table
from clubs.base.features import feature_modules
from clubs.models import AppendOnly, Player

# Where people type freely. A log entry has its note inside its data, as has an amendment's entry.
FREE_TEXT = ("note", "venue", "guest_name", "file_name", "data__note", "data__with__note")


@dataclass(frozen=True)
class Mention:
    where: str
    written_at: datetime | None
    text: str
    # Logs and vouchers never change, so anonymising leaves the name in them.
    stays: bool


def mentions(player: Player) -> list[Mention]:
    return [
        Mention(f"{row._meta.verbose_name}: {row}", _written_at(row), text, _stays(row))
        for row, _field, text in _naming(player)
    ]


def blank_mentions(player: Player) -> None:
    """Takes the player's names out of all text that may change."""
    for row, field, text in _naming(player):
        if not _stays(row):
            blanked = _names(player).sub("…", text)
            type(row)._base_manager.filter(pk=row.pk).update(**{field: blanked})


def _names(player: Player) -> re.Pattern[str]:
    """Whole words only, but also as in "Jörgs Geburtstag"."""
    names = sorted([player.name, *player.nicknames], key=len, reverse=True)
    return re.compile(rf"(?<![^\W_])(?:{'|'.join(map(re.escape, names))})s?(?![^\W_])", re.I)


def _naming(player: Player) -> Iterator[tuple[Any, str, str]]:
    names = _names(player)
    for table in _tables():
        for field in FREE_TEXT:
            if field.partition("__")[0] in table.fields:
                rows = table.rows(player.club_id)
                texts = rows.filter(**{f"{field}__isnull": False}).exclude(**{field: ""})
                for pk, text in list(texts.values_list("pk", field)):
                    if names.search(str(text)):
                        yield rows.get(pk=pk), field, str(text)


def _tables() -> list[Table]:
    return [table for each in feature_modules("archive") for table in getattr(each, "TABLES", ())]


def _stays(row: object) -> bool:
    return isinstance(row, AppendOnly)


def _written_at(row: object) -> datetime | None:
    return getattr(row, "created_at", None) or getattr(row, "at", None)

"""Free text that names a player, in any of a club's tables."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django.db import IntegrityError, transaction
from django.db.models import BooleanField, Func, Q, QuerySet

from clubs.base.club_rows import paths_to_club, rows_of
from clubs.models import Merge, Player
from clubs.names import name_key

# Where people type freely. A log entry has its note inside its data, as has an amendment's entry.
NOTES = (
    "note",
    "venue",
    "guest_name",
    "file_name",
    "holder",
    "handle",
    "per",
    "announcement",
    "call_url",
)
NOTES_IN_DATA = ("data__note", "data__with__note")
# The log has an index with this condition. SQLite uses it only for SQL without parameters.
_AS_TEXT = "CAST(%(expressions)s AS text)"
_SAYS_NOTE = f"replace({_AS_TEXT}, 'note', '') <> {_AS_TEXT}"
HOLDS_A_NOTE = Q(
    Func(
        "data",
        template=_SAYS_NOTE,
        output_field=BooleanField(),
    )
)
# These tell things apart, so they get the player's new name: two teams must not become one.
TITLES = ("name", "team")
BLANK = "…"


@dataclass(frozen=True)
class Mention:
    where: str
    written_at: datetime | None
    text: str
    # It is the name of another player, who keeps it.
    stays: bool


class Names:
    """Finds a player's names as whole words, also as in "Jörgs Geburtstag"."""

    def __init__(self, player: Player) -> None:
        merged = Merge.objects.filter(player__merged_into=player).values_list("name", flat=True)
        own = [player.name, *player.nicknames, *(() if player.anonymised_at else merged)]
        self.own = re.compile(_any_of(own), re.IGNORECASE)
        others = Player.with_entrants.filter(club=player.club_id, merged_into=None, withdrawn=False)
        self.namesakes = [
            (other, name)
            for other in others.exclude(pk=player.pk)
            for name in (other.name, *other.nicknames)
            if self.own.search(name)
        ]
        # "Anna Berg" is somebody else than "Anna".
        keys = set(map(name_key, own))
        longer = [name for _other, name in self.namesakes if name_key(name) not in keys]
        self._either = re.compile(f"{_any_of(longer)}|({_any_of(own)})", re.IGNORECASE)

    def are_in(self, text: str) -> bool:
        return any(found[1] for found in self._either.finditer(_composed(text)))

    def replace(self, text: str, by: str = BLANK) -> str:
        return self._either.sub(lambda found: by if found[1] else found[0], _composed(text))


def _any_of(names: Iterable[str]) -> str:
    """File names and user names write "Anna Berg" as anna_berg or anna.berg."""
    longest_first = sorted(names, key=len, reverse=True)
    spelt = "|".join(r"[\s._-]+".join(map(re.escape, name.split())) for name in longest_first)
    return rf"(?<![^\W_])(?:{spelt or '(?!)'})s?(?![^\W_])"


def _composed(text: str) -> str:
    return unicodedata.normalize("NFC", text)


def mentions(player: Player) -> list[Mention]:
    names = Names(player)
    found = [(row, text, False) for row, _field, text in _naming(player, names)]
    found += [(other, name, True) for other, name in names.namesakes]
    return [
        Mention(f"{row._meta.verbose_name}: {row}", _written_at(row), text, stays)
        for row, text, stays in found
    ]


def blank_mentions(player: Player, names: Names, new_name: str) -> None:
    for row, field, text in _naming(player, names):
        # A plain QuerySet, because the managers of logs and vouchers refuse every update.
        stored: QuerySet[Any] = QuerySet(type(row)).filter(pk=row.pk)
        if field in NOTES_IN_DATA:
            entry = row.data["with"] if "__with__" in field else row.data
            entry["note"] = names.replace(text)
            stored.update(data=row.data)
        elif field in TITLES:
            _retitle(stored, field, names.replace(text, new_name))
        else:
            stored.update(**{field: names.replace(text)})


def _retitle(row: QuerySet[Any], field: str, title: str) -> None:
    longest = row.model._meta.get_field(field).max_length
    try:
        with transaction.atomic():
            row.update(**{field: title[:longest]})
    except IntegrityError:
        # Two titles differed only by the player's name and nickname.
        _retitle(row, field, title[: longest - 5] + f" {str(row.get().pk)[:4]}")


def _naming(player: Player, names: Names) -> Iterator[tuple[Any, str, str]]:
    # Where a member shares an entrant's name, it means the entrant only in tournaments' games.
    is_shared = player.entrant and any(
        not other.entrant and name_key(name) == player.key for other, name in names.namesakes
    )
    for model in (each for each in paths_to_club() if each not in (Player, Merge)):
        columns = {field.name for field in model._meta.fields}
        for field in (*NOTES, *NOTES_IN_DATA, *TITLES):
            if field.partition("__")[0] not in columns or (is_shared and "game" not in columns):
                continue
            rows = rows_of(model, player.club_id)
            rows = rows.filter(game__apart=True) if is_shared else rows
            if field in NOTES_IN_DATA:
                rows = rows.filter(HOLDS_A_NOTE)
            texts = rows.filter(**{f"{field}__isnull": False}).exclude(**{field: ""})
            for pk, text in list(texts.values_list("pk", field)):
                if names.are_in(str(text)):
                    yield rows.get(pk=pk), field, str(text)


def _written_at(row: object) -> datetime | None:
    return getattr(row, "created_at", None) or getattr(row, "at", None)

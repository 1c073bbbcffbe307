"""Reads an archive through before anything is stored: is it whole, and is every id its own?"""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from typing import IO, Any
from uuid import UUID

from django.db.models import JSONField, Model, UUIDField
from django.utils.translation import gettext as _
from more_itertools import consume, one

from clubs.base.archive import ArchivedTable
from clubs.base.refusals import Conflict
from clubs.models import Club, User
from leagues.transfer.archive.authors import AUTHORS
from leagues.transfer.archive.contents import BY_NAME, TABLES
from leagues.transfer.archive.envelope import damaged, read_lines
from leagues.transfer.archive.sections import Values, nonsense_is_damage, sections

IDS_AT_ONCE = 900
AS_ID = UUIDField().to_python


@dataclass
class Survey:
    club_id: UUID
    rows: Counter[type[Model]] = field(default_factory=Counter)
    # Each one's name and player.
    authors: dict[UUID, tuple[str, UUID | None]] = field(default_factory=dict)


def survey(source: IO[bytes]) -> Survey:
    # The checksum comes last, and a damaged file should say so before any row is judged.
    consume(read_lines(source))
    with nonsense_is_damage():
        tables = sections(source)
        found, references = Survey(_new_club_id(*next(tables, ("", iter(()))))), _References()
        seen = {"club"}
        for name, rows in tables:
            if name in seen:
                raise damaged(_("it holds a table twice"))
            seen.add(name)
            for row in rows:
                if name == AUTHORS:
                    author, player = AS_ID(row["id"]), AS_ID(row["player"])
                    if author not in references.users:
                        raise damaged(_("it lists an author who entered nothing"))
                    found.authors[author] = str(row["name"]), player
                    references.note(player)
                else:
                    found.rows[BY_NAME[name].model] += 1
                    references.note_row(BY_NAME[name], row)
        references.check()
    if references.users - found.authors.keys():
        raise damaged(_("it names an author whom it does not list"))
    return found


def _new_club_id(name: str, rows: Iterator[Values]) -> UUID:
    if name != "club":
        raise damaged(_("it does not begin like a club's archive"))
    club_id: UUID = AS_ID(one(rows)["id"])
    if known := Club.objects.filter(id=club_id).first():
        detail = _("The club “%(name)s” is in this install already. Restore into another one.")
        raise Conflict("club_exists", detail % {"name": known})
    return club_id


class _References:
    """The club is not stored yet, so whatever stored row it refers to is another club's."""

    def __init__(self) -> None:
        self.users: set[UUID] = set()
        self._unchecked: set[UUID] = set()

    def note_row(self, table: ArchivedTable, row: Values) -> None:
        """A row's own id is left to the database, which refuses one that is taken."""
        for name, value in row.items():
            column = table.model_fields[name]
            if value is None:
                continue
            if column.related_model is User:
                self.users.add(AS_ID(value))
            elif column.is_relation or (isinstance(column, UUIDField) and not column.primary_key):
                self.note(AS_ID(value))
            elif isinstance(column, JSONField):
                self._note_within(value)

    def _note_within(self, value: Any) -> None:
        if isinstance(value, dict | list):
            for part in [*value, *value.values()] if isinstance(value, dict) else value:
                self._note_within(part)
        elif isinstance(value, str) and len(value) >= 32:
            with suppress(ValueError):
                self.note(UUID(value))

    def note(self, id: UUID | None) -> None:
        if id:
            self._unchecked.add(id)
        if len(self._unchecked) >= IDS_AT_ONCE:
            self.check()

    def check(self) -> None:
        for table in TABLES:
            has_ids = isinstance(table.model._meta.pk, UUIDField)
            if has_ids and table.model._base_manager.filter(pk__in=self._unchecked).exists():
                reason = _("it refers to “%(table)s” of another club")
                raise damaged(reason % {"table": table.name})
        self._unchecked.clear()

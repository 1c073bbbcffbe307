"""Brings a club back from its archive."""

from collections.abc import Callable, Iterable, Iterator
from typing import IO, Any
from uuid import uuid4

from django.db import transaction
from more_itertools import batched, consume, one, side_effect

from clubs.base.archive import ArchivedTable
from clubs.models import Club, User
from games.rules.house_rules import resolve
from leagues.transfer.archive.authors import AUTHORS, create_author, link_author
from leagues.transfer.archive.contents import BY_NAME
from leagues.transfer.archive.sections import Values, nonsense_is_damage, sections
from leagues.transfer.archive.survey import Survey

ROWS_AT_ONCE = 500

Progress = Callable[[int], object]


class Restoring:
    """The steps of a restore. Outside a transaction, other clubs can write between its tables."""

    def __init__(self, source: IO[bytes], found: Survey, *, trusted: bool) -> None:
        """An author may have an account here. Only a trusted archive can speak in its name."""
        self._found, self._sections = found, sections(source)
        known = {id for id in found.authors if User.objects.filter(id=id).exists()}
        self._stand_ins = {} if trusted else {id: uuid4() for id in known}
        self.new_authors = {
            self._stand_ins.get(id, id): author
            for id, author in found.authors.items()
            if not (trusted and id in known)
        }

    def begin(self) -> Club:
        """Store the club's own row and its authors."""
        with nonsense_is_damage():
            name, rows = next(self._sections)
            club: Club = self._instance(BY_NAME[name], one(rows))
            club.full_clean()
            resolve(club.house_rules)
            club.save(force_insert=True)
            for id, (name, _player) in self.new_authors.items():
                create_author(id, name)
        return club

    def fill(self, progress: Progress = lambda rows: None) -> None:
        with nonsense_is_damage():
            for name, rows in self._sections:
                counted = side_effect(lambda row: progress(1), rows)
                if name == AUTHORS:
                    self._link_authors(counted)
                else:
                    self._insert(BY_NAME[name], counted)

    def _insert(self, table: ArchivedTable, rows: Iterable[Values]) -> None:
        instances = (self._instance(table, row) for row in rows)
        if table.restore and table.in_pieces:
            table.restore(self._found.club_id, instances)
            return
        with transaction.atomic():
            if table.restore:
                table.restore(self._found.club_id, instances)
            else:
                for batch in batched(instances, ROWS_AT_ONCE):
                    table.model._base_manager.bulk_create(batch)

    @transaction.atomic
    def _link_authors(self, rows: Iterator[Values]) -> None:
        consume(rows)
        for id, (_name, player) in self.new_authors.items():
            if player:
                link_author(self._found.club_id, id, player)

    def _instance(self, table: ArchivedTable, row: Values) -> Any:
        """A field that an older archive lacks gets its default."""
        values: dict[str, Any] = {}
        for name, written in row.items():
            field = table.model_fields[name]
            value = field.to_python(written)
            is_author = field.related_model is User
            values[field.attname] = self._stand_ins.get(value, value) if is_author else value
        return table.model(**values)
